"""Whether a column's header names a measure: in full, cut short ("Pop.", "Yds", "HR"), or through the table's title."""

import re
from collections.abc import Sequence
from functools import cached_property

from extraction.titles.words import readings, split_words, word_set
from extraction.values import is_unit_word
from topk.answers.columns import Column
from topk.answers.listing import Listing
from topk.answers.wording import SYNONYM, Word

# A header with one of these is about the measure, not the measure itself: "Population density", "Revenue growth".
DERIVATIVES = word_set("density change growth increase rank ranking position capita share percent percentage ratio")
# A measure is the same without these: "surface area", "seating capacity", "goals scored".
FILLERS = word_set("""
    surface land floor seating spectator installed generating traffic volume figure level rate size career league time
    average mean maximum max main roof structural official estimated current yearly daily weekly student ticket unit
    copy scored won played sold made served carried handled held taken received earned produced worldwide global gross
    race match international native collection net above sea drainage system network route line transfer sale box office
""")
_SAYS_NOTHING = word_set("""
    total number count amount value figure estimate est census all overall both sq us
    january february march april may june july august september october november december
""")
_OF_ANY_PART = word_set("area population expectancy income rate")  # "forest area" is never a plain "Area"
_CLIPPED = word_set("pop app apps mag cap")  # short forms that are also words
_ASIDE = re.compile(r"\(.*?\)")


def best_column(listing: Listing, words: list[Word], columns: Sequence[Column] | None = None) -> Column | None:
    """The column, of these or of all, whose header names `words` best."""
    headers = (Header(column, listing) for column in (listing.columns if columns is None else columns))
    fitting = [(fit, header.column) for header in headers if (fit := header.fit(words))]
    return max(fitting, key=lambda entry: entry[0])[1] if fitting else None


class Header:
    def __init__(self, column: Column, listing: Listing) -> None:
        self.column, self._listing, self._intent = column, listing, listing.intent
        self._text = _ASIDE.sub(" ", column.header)
        self._wording = self._intent.wording(column.header)

    @cached_property
    def words(self) -> list[Word]:
        """Those that say what is measured, so not the unit or the year."""
        words = self._intent.wording(self._text).content
        words = [word for word in words if not is_unit_word(word.lemma)]
        return [word for word in words if word.lemma not in _SAYS_NOTHING and not word.lemma[0].isdigit()]

    @property
    def is_bare(self) -> bool:
        """“Total”, "2010" or "km²" holds whatever the table is about."""
        is_placed = self.column.year or self.column.order == "desc" or "total" in self._text.casefold()
        return not self.words and self.column.dimension != "date" and bool(is_placed or self.column.dimension)

    @property
    def hinted(self) -> float:
        return self._intent.wording(self._text).share_of(self._intent.words("qualifier"))

    def is_just(self, words: list[Word]) -> bool:
        """It names the last of these words, and nothing that the query does not."""
        in_full = self._wording.says(words[-1]) >= SYNONYM and not self._unasked(self.words)
        return in_full or self._is_short_for(words[-1], words)

    def fit(self, words: list[Word]) -> tuple[float, ...] | None:
        """How well it names these words, as a key to compare by; None if it does not."""
        named = [word for word in words if self._wording.says(word) or self._is_short_for(word, words)]
        needed = [word for word in words if word.lemma not in FILLERS] or words
        if not words or self.is_derivative(words) or not (self._names(needed, named) or self._stands_for(needed)):
            return None
        asked, year = self._intent.years, self.column.year
        return (
            bool(asked and year and asked[0] <= year <= asked[1]),
            round(len(named) / len(words), 1),
            needed[-1] in named,
            self._wording.share_of(self._intent.words("qualifier")),
            (self.column.dimension == "percent") == any(word.lemma in DERIVATIVES for word in words),
            self.column.order == "desc",
            year or 0,
            -len(self._unasked(self._wording.content)),
        )

    def _names(self, needed: list[Word], named: list[Word]) -> bool:
        """Under the title "Countries by GDP", the header "Per capita" is GDP per capita."""
        titled = [word for word in needed if self._listing.title_wording.says(word)]
        missing = [word for word in needed if word not in named and word not in titled]
        if not set(needed) & set(named) or (missing and not self._is_implied(missing, needed)):
            return False
        # Under "Countries by wine production", "Wine exports" still is not that.
        return needed[-1] in named or len(titled) < len(needed) or not self._unasked(self.words)

    def _is_implied(self, missing: list[Word], needed: list[Word]) -> bool:
        """The page's text may supply one word: "Test" wickets, Eastern Orthodox "Christians"."""
        if len(missing) > 1 or missing[0].lemma in DERIVATIVES or not self._listing.mentions(missing[0]):
            return False
        return len(needed) > 2 if missing[0] == needed[-1] else needed[-1].lemma not in _OF_ANY_PART

    def _stands_for(self, needed: list[Word]) -> bool:
        if not self.is_bare:
            return False
        listing, dimension = self._listing, self.column.dimension
        if dimension not in ("", "length", "time") and all(map(self._intent.wording(dimension).says, needed)):
            return True
        if dimension != "area" and any("census" in column.header.casefold() for column in listing.columns):
            return all(map(self._intent.wording("population").says, needed))
        if any(self._is_unasked_derivative(word, needed) for word in self._intent.wording(listing.ranked_by).content):
            return False
        titled = listing.meaning.measures if listing.meaning and listing.meaning.key != "largest" else ()
        return all(map(self._intent.wording(*listing.titles, *titled).says, needed))

    def is_derivative(self, words: list[Word]) -> bool:
        """A percentage sign may be only the unit: "Literacy (%)"."""
        header = self._intent.wording(self.column.header.replace("(%)", "").removesuffix("%"))
        return any(self._is_unasked_derivative(word, words) for word in header.content)

    def _is_unasked_derivative(self, word: Word, words: list[Word]) -> bool:
        asked = self._intent.whole.says(word) or any(word.stem == other.stem for other in words)
        return word.lemma in DERIVATIVES and not asked

    def _unasked(self, words: list[Word]) -> list[Word]:
        return [word for word in words if not (self._intent.whole.says(word) or word.lemma.isdigit())]

    def _is_short_for(self, word: Word, phrase: list[Word]) -> bool:
        initials, letters = "".join(part.lemma[0] for part in phrase).upper(), self._text.strip(" .s")
        if letters and initials.endswith(letters) and word in phrase[-len(letters) :]:
            return len(letters) > 1 or not self.column.dimension  # "M" may be metres
        return any(form.match(word.lemma) for form in self._short_forms)

    @cached_property
    def _short_forms(self) -> list[re.Pattern[str]]:
        """What each word may be short for: "Elev." a word that starts so, "Pts" one with these letters, "Won" wins."""
        tokens = split_words(self._text)
        forms = []
        for token in tokens:
            if not token.isalpha() or (token in _SAYS_NOTHING and len(tokens) > 1):
                continue
            if token in _CLIPPED or (len(token) > 2 and f"{token}." in self._text.casefold()):
                forms.append(token.removesuffix("s"))
            elif not readings(token) and 2 < len(token) <= 4:
                forms.append(".*".join(token.removesuffix("s")))
            forms += [f"{base}$" for base in readings(token).get("VERB", ()) if not token.startswith(base[:3])]
        return [re.compile(form) for form in forms]
