import pytest

from extraction import extract
from tests.support.invented_web import article
from tests.support.tables import table
from topk.answers.asking import answer_from_page
from topk.answers.follow_ups import follow_ups
from topk.answers.selecting import select
from topk.judging import CautionCode, RefusalCode
from topk.public.errors import InvalidQuestion
from topk.public.options import Selection

pytestmark = pytest.mark.django_db

TOWERS = table(
    "!Rank|Tower|Country|Height|Roof height|Floors|Opened|Cost (USD millions)",
    "1|Aldwater|Peru|500 m|300 m|80|May 2010|900",
    "2|Brenna|Chile|450 m|440 m|95|June 1998|1,200",
    "3|Corrow|Peru|400 m|390 m|60|March 2015|N/A",
    "4|Évian|Bolivia|350 m|340 m|99|April 2011|300",
    "5|Farrow|Peru|300 m|290 m|70|July 2003|450",
)


def refine(question="3 tallest towers", title="The 5 Tallest Towers", **selection):
    return select(answer_from_page(extract(article(title, TOWERS).encode()), question), Selection(**selection))


def rows(answer):
    return [(item.rank, item.name) for item in answer.items]


def cut_off(answer):
    return [warning.text for warning in answer.warnings if warning.code is CautionCode.CUT_OFF]


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ("Country=peru", "Aldwater Corrow Farrow"),
        (["Country=Chile", "Country=Bolivia"], "Brenna Évian"),
        ("Country!=Peru", "Brenna Évian"),
        (["Height>=350", "Height<450 m"], "Corrow Évian"),
        ("Height>1,400 ft", "Aldwater Brenna"),
        ("Roof height>=350", "Brenna Corrow"),
        ("Opened<=2010", "Aldwater Brenna Farrow"),
        ("Opened>2010", "Corrow Évian"),
        (["Cost (USD millions)<500", "Cost (USD millions)=*"], "Évian Farrow"),
    ],
)
def test_a_filter_takes_in_the_whole_list_and_numbers_its_rows_anew(where, names):
    assert rows(refine(where=where)) == list(enumerate(names.split(), 1))


@pytest.mark.parametrize("title", ["The 5 Tallest Towers", "The 5 Worst Towers", "Towers over 80 m"])
def test_a_page_s_title_does_not_bear_on_a_filter(title):
    assert [name for _, name in rows(refine("", title, where="Floors>80"))] == ["Brenna", "Évian"]


def test_a_row_that_may_belong_among_those_shown_is_not_dropped_in_silence():
    refused = refine(where="Cost (USD millions)<500")
    assert (refused.items, refused.refusal.code) == ((), RefusalCode.UNKNOWN_ROWS)
    assert "Corrow" in refused.reason


def test_another_ranking_says_that_the_source_is_cut_off():
    answer = refine(by="-Floors")
    assert rows(answer) == [(1, "Évian"), (2, "Brenna"), (3, "Aldwater")]
    assert (answer.winner.measure, answer.winner.page_ranks[:3]) == ("Floors", (4, 2, 1))
    assert "the 5 tallest" in cut_off(answer)[0]
    assert cut_off(refine(by="Height"))
    assert not cut_off(refine("", "List of towers", by="-Floors"))


def test_the_warning_names_the_source_s_rows_and_not_those_that_the_question_left():
    [warning] = cut_off(refine("tallest towers in Peru", by="Floors"))
    assert "the 5 tallest" in warning


def test_sorting_keeps_the_rows_and_their_ranks():
    assert rows(refine(sort="-Floors")) == [(2, "Brenna"), (1, "Aldwater"), (3, "Corrow")]
    assert [name for _, name in rows(refine(sort="-Name", rows=5))][:3] == ["Farrow", "Évian", "Corrow"]
    assert rows(refine(sort="Cost (USD millions)"))[-1] == (3, "Corrow")


def test_units_are_added_and_hidden_columns_go():
    first = refine(units="imperial", hide=["Country", "Opened"]).items[0].attributes
    assert (first["Height"], first["Height in ft"]) == ("500 m", "1,640 ft")
    assert "Country" not in first


def test_one_fact_outlasts_a_sort_but_not_a_filter():
    assert refine("second tallest tower", sort="Name", units="imperial").direct.name == "Brenna"
    assert refine("second tallest tower", where="Country=Peru").direct is None


@pytest.mark.parametrize(
    ("selection", "cause"),
    [
        ({"where": "Colour=red"}, "has the columns Country"),
        ({"where": "Floors>many"}, "such as 80"),
        ({"where": "Floors>1 or 2"}, "not a figure"),
        ({"where": "Country>3"}, "holds no figures"),
        ({"sort": "-Colour"}, "no column “Colour”"),
        ({"units": "cubits of joy"}, "metric, imperial"),
    ],
)
def test_a_mistaken_parameter_is_named(selection, cause):
    with pytest.raises(InvalidQuestion, match=cause):
        refine(**selection)


def test_every_follow_up_has_rows():
    offers = follow_ups(refine().winner, 3)
    assert offers[0].text == "Which are in Peru?"
    assert len(offers) > 1
    assert all(refine(where=[offer.where] if offer.where else [], by=offer.by).items for offer in offers)
