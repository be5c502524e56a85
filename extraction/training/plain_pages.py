"""Short, plain pages written from the corpus's labels.

Saved pages are long and cluttered. Trained on those alone, the models would doubt a five-row table on a bare page.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape
from random import Random

from extraction.candidates import Survey
from extraction.training.corpus import LabelledPage

LONGEST = 25  # items
SENTENCES = (
    "It has held its place for years.",
    "Few others come close, and none of them costs less.",
    "The figures were checked again this spring, after readers wrote in.",
    "Start here if time is short.",
    "Opinions differ, but most of those we asked put it near the top of their own lists.",
    "There is more to it than first appears.",
)
LABELS = (
    "Best overall",
    "Best budget",
    "Best for beginners",
    "Our top pick",
    "Runner-up",
    "Best value",
    "Upgrade pick",
)
TAGLINES = ("great value", "the all-rounder", "small but sturdy", "worth the wait", "A safe choice", "simple and quick")
ARTICLES = ("Ten walks for a wet weekend", "How we make our lists", "A year in pictures", "Letters from readers",
            "The 7 best picnic spots", "Why old maps are wrong", "What to read next month")  # fmt: skip
MENU = ("Start", "Topics", "Guides", "Archive", "Search", "Team", "Feed", "Legal")
GROUPS = ("North", "Classics", "New this year", "For families", "Further afield", "On a budget")
ENDINGS = ("Conclusion", "See also", "Sources", "How we chose", "Notes", "Frequently asked questions", "Comments")

Layout = Callable[[Sequence[str], Random], str]


def plain_pages(page: LabelledPage, survey: Survey, seed: int) -> list[LabelledPage]:
    """Pages that share the original's site, so that they stay in its fold."""
    chance = Random(f"{seed} {page.id}")
    if not page.names:
        return [_page(page, page.title, _abridged(survey, chance), (), chance)]
    pages = []
    for _ in range(2):
        title, names = _title_and_names(page, survey, chance)
        layout = chance.choice(LAYOUTS)
        pages.append(_page(page, title, layout([escape(name) for name in names], chance), names, chance))
    if page.kind == "topk" and chance.random() < 0.4:
        pages.append(_page(page, page.title, _prose(chance, 3), (), chance))
    return pages


def _title_and_names(page: LabelledPage, survey: Survey, chance: Random) -> tuple[str, tuple[str, ...]]:
    if len(page.names) <= LONGEST and chance.random() < 0.4:
        return survey.subject.title, page.names
    parse = survey.subject.parse
    names = page.names[: chance.choice((3, 4, 5, 5, 5, 6, 7, 8, 10, 10))]
    criterion = parse.criterion if parse.criterion not in (None, "top") else "best"
    forms = ["Top {k} {criterion} {concept}", "The {k} {criterion} {concept}", "Top {k} {concept}"]
    forms += ["List of {criterion} {concept}", "The {criterion} {concept}"] * (len(names) >= 5)
    return chance.choice(forms).format(k=len(names), criterion=criterion, concept=parse.concept or "picks"), names


def _page(source: LabelledPage, title: str, content: str, names: tuple[str, ...], chance: Random) -> LabelledPage:
    def links(texts: Sequence[str]) -> str:
        items = (
            f'<li><a href="/{n}">{text}</a></li>' for n, text in enumerate(chance.sample(texts, chance.randint(3, 6)))
        )
        return f"<ul>{''.join(items)}</ul>"

    parts = [f"<div>{links(MENU)}</div>" * (chance.random() < 0.3), "<main>" * (chance.random() < 0.6)]
    parts += [f"<h1>{escape(title)}</h1>" * (chance.random() < 0.9), _prose(chance, chance.randint(0, 1)), content]
    parts += [f"<h2>{ending}</h2>{_prose(chance, 1)}" for ending in chance.sample(ENDINGS, chance.choice((0, 0, 1, 2)))]
    parts.append("</main>")
    if chance.random() < 0.35:
        tag, heading = chance.choice(("aside", "div")), chance.choice(("Related", "Popular", "More from us"))
        parts.append(f"<{tag}><h3>{heading}</h3>{links(ARTICLES)}</{tag}>")
    body = f"<title>{escape(title)}</title><body>{''.join(parts)}".encode()
    return replace(source, title=title, names=names, ranked=(), body=body, origin="written", corpus="bare pages")


def _abridged(survey: Survey, chance: Random) -> str:
    """A page with no list, cut down to some of its own headings."""
    headings = [line for line in survey.outline.lines[survey.traits.heading_line + 1 :] if line.block.level == 2]
    return "".join(f"<h2>{escape(line.label)}</h2>{_prose(chance, 1)}" for line in headings[: chance.randint(0, 7)])


def _sentences(chance: Random) -> str:
    return " ".join(chance.sample(SENTENCES, chance.randint(1, 3)))


def _prose(chance: Random, paragraphs: int) -> str:
    return "".join(f"<p>{_sentences(chance)}</p>" for _ in range(paragraphs))


def _titles(names: Sequence[str], chance: Random, numbered: float = 0.6) -> list[str]:
    """Names as a page might head its items: numbered, labelled, followed by a tagline, or counting down."""
    form = chance.choice(
        ("{name}",) * 6
        + ("{label}: {name}", "{name} – {tagline}", "{label}: {name} – {tagline}", "{name} ({year})", "{name}: {label}")
    )
    titles = [
        form.format(
            name=name, label=LABELS[n % len(LABELS)], tagline=chance.choice(TAGLINES), year=chance.randint(1950, 2020)
        )
        for n, name in enumerate(names)
    ]
    if chance.random() > numbered:
        return titles
    number = chance.choice(("{}. ", "{}. ", "#{} ", "{}) "))
    return [number.format(n) + title for n, title in enumerate(titles, start=1)][:: chance.choice((1, 1, 1, -1))]


def _headings(names: Sequence[str], chance: Random) -> str:
    tag, wrapper = chance.choice(("h2", "h2", "h3")), chance.choice(("{}", "{}", "<section>{}</section>"))
    picture, paragraphs = '<img src="/a.jpg">' * (chance.random() < 0.3), chance.choice((0, 1, 1, 1, 2))
    items = [
        wrapper.format(f"<{tag}>{title}</{tag}>{picture}{_prose(chance, paragraphs)}")
        for title in _titles(names, chance)
    ]
    if chance.random() < 0.4:  # as editors do, by accident
        odd = chance.choice((0, chance.randrange(len(items))))
        items[odd] = f"<div>{items[odd]}</div>"
    if tag == "h3" and len(items) > 5:
        for group, start in zip(GROUPS, range(0, len(items), chance.randint(2, 4)), strict=False):
            items[start] = f"<h2>{group}</h2>{items[start]}"
    return "".join(items)


def _list(names: Sequence[str], chance: Random) -> str:
    tag = chance.choice(("ol", "ol", "ul"))
    form = chance.choice(
        ("{0}", "{0}", '<a href="/x">{0}</a>', "<b>{0}</b> {1}", "<strong>{0}</strong>: {1}", "<h3>{0}</h3><p>{1}</p>")
    )
    items = (f"<li>{form.format(title, _sentences(chance))}</li>" for title in _titles(names, chance, numbered=0))
    return f"<{tag}>{''.join(items)}</{tag}>"


def _paragraphs(names: Sequence[str], chance: Random) -> str:
    form = chance.choice(
        (
            "<p><b>{}</b> {}</p>",
            "<p><strong>{}</strong></p><p>{}</p>",
            "<p><b>{}</b><br>{}</p>",
            "<dt>{}</dt><dd>{}</dd>",
        )
    )
    return "".join(form.format(title, _sentences(chance)) for title in _titles(names, chance))


def _lines(names: Sequence[str], chance: Random) -> str:
    return f"<p>{chance.choice(('<br>', '<br>', '</p><p>')).join(_titles(names, chance, numbered=0.85))}</p>"


def _cards(names: Sequence[str], chance: Random) -> str:
    badge = chance.choice(("", '<div class="n">{}</div>'))
    return "".join(
        f'<div class="box">{badge.format(n)}<div class="t">{name}</div>'
        f'<div class="v">{chance.randint(10, 999)}</div>{_prose(chance, len(names) % 2)}</div>'
        for n, name in enumerate(names, start=1)
    )


def _table(names: Sequence[str], chance: Random) -> str:
    start, stop = chance.choice((0, 0, 1)), chance.choice((3, 4))
    rows = [("Rank", "Name", "Total", "Since")]
    rows += [(str(n), name, f"{9000 // (n + 1):,}", str(chance.randint(1900, 2020))) for n, name in enumerate(names, 1)]
    tags = ["th"] + ["td"] * len(names)
    cells = ("".join(f"<{tag}>{cell}</{tag}>" for cell in row[start:stop]) for tag, row in zip(tags, rows, strict=True))
    return f"<table><tr>{'</tr><tr>'.join(cells)}</tr></table>"


def _declared(names: Sequence[str], chance: Random) -> str:
    items = [{"@type": "ListItem", "position": n, "name": name} for n, name in enumerate(names, start=1)]
    return f'<script type="application/ld+json">{json.dumps({"@type": "ItemList", "itemListElement": items})}</script>'


LAYOUTS: tuple[Layout, ...] = (*[_headings, _list, _table] * 3, _paragraphs, _paragraphs, _lines, _cards, _declared)
