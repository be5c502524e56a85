"""What the admin's "Try it" page shows: the judge's verdict on a title, a page or a stored list."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.conf import settings

from extraction.records import Page, PageError
from extraction.titles.criteria import meaning_of
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.weights import difference_of_weights, weights_of
from extraction.titles.words import lemmas
from topk.deadline import Deadline
from topk.judging import Judge, Judgement
from topk.library.copies import with_pages
from topk.library.models import StoredList
from topk.questions import MAX_QUERY_LENGTH, Plan, read_plan
from topk.reading.addresses import read_address


class TrialForm(forms.Form):
    query = forms.CharField(max_length=MAX_QUERY_LENGTH)
    title = forms.CharField(label="Page title", max_length=MAX_QUERY_LENGTH, required=False)
    url = forms.CharField(label="Or a page's address", max_length=2000, required=False, help_text="It is fetched.")
    stored = forms.IntegerField(
        label="Or a stored list",
        required=False,
        min_value=1,
        max_value=2**31 - 1,
        help_text="The number in its address in the library.",
    )
    synonyms = forms.CharField(
        max_length=MAX_QUERY_LENGTH,
        required=False,
        help_text="Words between commas, to see the verdict with and without them as synonyms. Nothing is saved.",
    )
    strict = forms.BooleanField(required=False, label="Strict: accept a list only if the difference is zero")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["page"] = None
        if given.get("stored"):
            found = with_pages(StoredList.objects.browsable().filter(pk=given["stored"]))
            if not found:
                raise forms.ValidationError({"stored": "The library shows no list with that number."})
            given["page"] = found[0][1]
        elif given.get("url"):
            try:
                given["page"] = read_address(given["url"], Deadline(settings.TOPK.deadline))
            except PageError as error:
                raise forms.ValidationError({"url": str(error)}) from error
        if given["page"] and not given["page"].lists:
            raise forms.ValidationError("That page has no list.")
        return given


@dataclass(frozen=True, slots=True)
class Trial:
    plan: Plan
    rows: list[tuple[str, object, object]]  # label, the query's value, the title's
    difference: int
    verdicts: list[tuple[str, Judgement]]  # each under its heading
    is_title_alone: bool


def try_out(vocabulary: Vocabulary, given: dict[str, Any]) -> Trial:
    page: Page | None = given["page"]

    def judge(words: Vocabulary) -> Judgement:
        asked = Judge(read_plan(given["query"], words, given["strict"]), words)
        return asked.lists_of(page)[0] if page else asked.title(given["title"])

    group = frozenset(filter(None, (" ".join(lemmas(word)) for word in given["synonyms"].split(","))))
    verdicts = [("", judge(vocabulary))]
    if len(group) > 1:
        others = tuple(own for own in vocabulary.synonyms if not group <= own)
        verdicts += [
            ("With these synonyms", judge(replace(vocabulary, synonyms=(*vocabulary.synonyms, group)))),
            ("Without them", judge(replace(vocabulary, synonyms=others))),
        ]
    plan, offered = read_plan(given["query"], vocabulary), verdicts[0][1].page.parse
    left, right = _describe(plan.parse, vocabulary), _describe(offered, vocabulary)
    rows = [(label, left[label], right[label]) for label in left]
    has_subject = bool(page or given["title"])
    return Trial(plan, rows, difference_of_weights(plan.parse, offered, vocabulary), verdicts * has_subject, not page)


def _describe(parse: Parse, vocabulary: Vocabulary) -> dict[str, object]:
    meaning, weights = meaning_of(parse.criterion, vocabulary), weights_of(parse, vocabulary)
    return {
        "k": parse.k,
        "Concept": parse.concept,
        "Criterion": parse.criterion,
        "Time": parse.time,
        "Location": parse.location,
        "Qualifiers": "; ".join(parse.qualifiers) or None,
        "Meaning": meaning.key if meaning else parse.criterion and "not in the vocabulary",
        "Ranks by": ", ".join(meaning.measures) if meaning and meaning.measures else None,
        "Weight of k": weights.k,
        "Weight of the criterion": weights.criterion,
    }
