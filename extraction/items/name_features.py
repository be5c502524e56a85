"""Features of each way to cut an entry down to its name. The entries of one list are cut alike, so they vote."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import itemgetter

from extraction.candidates import Entry, Survey
from extraction.clock import check_time
from extraction.items.cuts import KINDS, Cut
from extraction.markup import regions
from extraction.titles import phrases

BODY_LINES = 12
BODY_SIZE = 2500
YEAR = re.compile(r"\W*(?:19|20)\d\d\b")
_OPENING_COMPARED = 20  # characters
_ENDS_AT_NOTHING = {f"ends_at_{kind}": False for kind in KINDS}
_HOLDS_NOTHING = {f"holds_{kind}": False for kind in KINDS[1:]}


def cut_features(survey: Survey, entries: Sequence[Entry], options: Sequence[Sequence[Cut]]) -> list[dict[str, float]]:
    """One row for each cut of each entry, in order."""
    size = len(entries)
    lefts = Counter(kind for cuts in options for kind in {cut.left.kind for cut in cuts})
    rights = Counter(kind for cuts in options for kind in {cut.right.kind for cut in cuts})
    names = Counter(cut.name for cuts in options for cut in cuts)
    rows, alike = [], defaultdict(list)
    for entry, cuts in zip(entries, options, strict=True):
        check_time()
        following = survey.outline.lines[entry.line.index + 1 : entry.line.index + BODY_LINES]
        body = " ".join(line.text[:BODY_SIZE] for line in following)[:BODY_SIZE].lower()
        for cut in cuts:
            row = _own(survey, entry, cut, body)
            row["left_shared"] = lefts[cut.left.kind] / size
            row["right_shared"] = rights[cut.right.kind] / size
            row["inner_shared"] = max((rights[kind] for kind in cut.inner), default=0) / size
            row["name_repeats"] = (names[cut.name] - 1) / size
            row["options"] = len(cuts)
            row["entries"] = size
            rows.append(row)
            alike[cut.form].append(row)
    for group in alike.values():
        votes = {f"all_{name}": sum(map(itemgetter(name), group)) / len(group) for name in VOTED}
        for row in group:
            row |= votes
            row["cut_alike"] = len(group) / size
    return rows


VOTED = ("words", "capitals", "award", "in_body", "first_word_in_body", "elsewhere", "before_award", "before_in_body",
         "after_in_body", "after_award", "function_words", "concept")  # fmt: skip


def _own(survey: Survey, entry: Entry, cut: Cut, body: str) -> dict[str, float]:
    lower, before, after = cut.name.lower(), cut.before.lower().strip(" :–—-|,"), cut.after.lower().strip(" :–—-|,()")
    words = lower.split()
    return {
        "left": KINDS.index(cut.left.kind),
        "right": KINDS.index(cut.right.kind),
        **_ENDS_AT_NOTHING,
        f"ends_at_{cut.right.kind}": True,
        **_HOLDS_NOTHING,
        **{f"holds_{kind}": True for kind in cut.inner},
        "left_marked": cut.left.marked,
        "right_marked": cut.right.marked,
        "skipped": cut.skipped,
        "inner_gaps": len(cut.inner),
        "is_lead": cut.name == entry.text.strip(" :–—-"),
        "is_heading": entry.line.block.level > 0,
        "words": len(words),
        "capitals": _capitals(cut.name),
        "function_words": sum(map(phrases.FUNCTION_WORDS.__contains__, words)) / (len(words) or 1),
        "digits": sum(map(str.isdigit, lower)) / (len(lower) or 1),
        "award": bool(phrases.AWARD.match(lower)),
        "holds_best": "best" in words,
        "concept": any(map(lower.__contains__, survey.subject.concept_heads)),
        "in_body": min(3, body.count(lower)),
        "first_word_in_body": min(3, body.count(words[0])) if words else 0,
        "last_word_in_body": min(3, body.count(words[-1])) if words else 0,
        "elsewhere": min(3, survey.names_elsewhere[lower] - (cut.name == entry.line.label)),
        "before_words": len(before.split()),
        "before_award": bool(phrases.AWARD.match(before)),
        "before_in_body": bool(before) and before in body,
        "after_words": len(after.split()),
        "after_capitals": _capitals(cut.after[:80]),
        "after_award": bool(phrases.AWARD.match(after)),
        "after_in_body": bool(after) and after[:_OPENING_COMPARED] in body,
        "after_year": bool(YEAR.match(after)),
        "after_price": bool(phrases.PRICE.search(after, 0, 20)),
        "advice_concept": survey.features["advice_concept"],
        "is_linked": entry.line.link is not None,
        "in_product": bool(entry.line.block.regions & regions.PRODUCT),
        "listing_controls": survey.features["listing_controls"],
        "is_whole": not before and not after,
        "title_best": survey.features["title_best"],
    }


def _capitals(text: str) -> float:
    words = phrases.WORD.findall(text)
    return sum(word[0].isupper() for word in words) / len(words) if words else -1
