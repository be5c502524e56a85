"""Cross-validation by site: no page is ever judged by a model that saw its site."""

from collections.abc import Mapping, Sequence

from sklearn.model_selection import StratifiedGroupKFold

from extraction.candidates import survey_page
from extraction.pipeline import read_page
from extraction.ranking import Models
from extraction.titles.defaults import default_vocabulary
from extraction.training.altered_pages import recounted, without_its_list
from extraction.training.corpus import LabelledPage
from extraction.training.examples import Example
from extraction.training.figures import Result
from extraction.training.plain_pages import plain_pages

FOLDS = 5


def examples_from(pages: Sequence[LabelledPage], seed: int) -> list[Example]:
    def example(page: LabelledPage, fold: int) -> Example:
        return Example(page, survey_page(page.body, "", None, default_vocabulary()), fold)

    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    splits = splitter.split(
        pages, [page.kind if page.names else "none" for page in pages], [page.site for page in pages]
    )
    folds = {place: fold for fold, (_, held_out) in enumerate(splits) for place in held_out}
    saved = [example(page, folds[place]) for place, page in enumerate(pages)]
    made = [
        example(page, each.fold)
        for each in saved
        for page in (*plain_pages(each.page, each.survey, seed), *recounted(each.page, each.survey, seed))
    ]
    return [*saved, *made, *(without_its_list(each) for each in saved if each.holders)]


def out_of_fold(examples: Sequence[Example], models: Mapping[int, Models], origin: str = "saved") -> list[Result]:
    """What extraction makes of each page of this origin, with the models that never saw its site."""
    scored = (each for each in examples if each.page.origin == origin)
    return [Result.of(each.page, read_page(each.survey, models[each.fold], each.page.body)) for each in scored]
