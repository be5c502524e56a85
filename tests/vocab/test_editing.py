import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from vocab.models import CountWord, Criterion, Meaning


class Tab:
    """An admin page that stays open while the tables change, and posts its form as a browser would."""

    def __init__(self, client, view, *arguments, query=""):
        self.client, self.address = client, reverse(f"admin:vocab_{view}", args=arguments) + query
        self._show(client.get(self.address))

    def _show(self, response):
        self.page = BeautifulSoup(response.content, "lxml")
        self.values = {
            field["name"]: (field.find(selected=True) or field).get("value", "")
            for field in self.page.select("#content form[method=post] :is(input, select)[name]")
            if field.get("type") not in ("submit", "checkbox")
        }

    def type(self, key, column, value):
        row = self.page.find(id="result_list").find("a", string=key).find_parent("tr")
        self.values[row.select_one(f".field-{column} [name]")["name"]] = value

    def save(self):
        """The errors that the page then shows."""
        self._show(self.client.post(self.address, self.values | {"_save": ""}, follow=True))
        return [error.text for error in self.page.select(".errorlist li")]


@pytest.fixture
def meanings(admin_client):
    return Tab(admin_client, "meaning_changelist", query="?q=best")


def meaning(key):
    return Meaning.objects.get(key=key)


def test_only_the_cells_that_were_changed_are_written(meanings):
    Meaning.objects.filter(key__in=["best", "best-rated"]).update(measures="theirs")
    meanings.type("best", "weight", 77)
    assert meanings.save() == []
    assert (meaning("best").weight, meaning("best").measures, meaning("best-rated").measures) == (
        77,
        "theirs",
        "theirs",
    )


def test_a_conflict_is_reported_in_its_own_row_and_a_second_save_settles_it(meanings):
    Meaning.objects.filter(key="best").update(weight=55)
    Meaning.objects.create(key="a-best", weight=1, direction="desc")
    meanings.type("best", "weight", 77)
    [error] = meanings.save()
    assert "changed this to “55”" in error and meaning("best").weight == 55
    assert meanings.page.select_one(".errorlist").find_parent("tr").a.text == "best"
    assert (meanings.save(), meaning("best").weight) == ([], 77)


@pytest.mark.parametrize("also_edited", [False, True])
def test_a_row_that_was_deleted_stays_deleted_and_the_others_are_saved(meanings, also_edited):
    meanings.type("best", "weight", 77)
    if also_edited:
        meanings.type("best-rated", "weight", 78)
    meaning("best-rated").delete()
    if also_edited:
        assert "deleted" in meanings.save()[0]
    assert (meanings.save(), meaning("best").weight) == ([], 77)
    assert not Meaning.objects.filter(key="best-rated").exists()


def test_a_criterion_that_was_moved_is_not_moved_back(admin_client):
    tab = Tab(admin_client, "criterion_changelist", query="?q=tallest")
    Criterion.objects.filter(phrase="tallest").update(meaning=meaning("best"))
    tab.type("loftiest", "meaning", meaning("worst").pk)
    assert tab.save() == []
    assert [str(Criterion.objects.get(phrase=phrase).meaning) for phrase in ("tallest", "loftiest")] == [
        "best",
        "worst",
    ]


def test_a_meaning_s_own_page_merges_too(admin_client):
    tab = Tab(admin_client, "meaning_change", meaning("tallest").pk)
    Meaning.objects.filter(key="tallest").update(measures="theirs")
    Criterion.objects.filter(phrase="tallest").update(phrase="very tallest")
    Criterion.objects.filter(phrase="loftiest").delete()
    tab.values["weight"] = 77
    assert tab.save() == []
    assert (meaning("tallest").weight, meaning("tallest").measures) == (77, "theirs")
    assert not Criterion.objects.filter(phrase__in=["tallest", "loftiest"]).exists()


def test_the_words_for_a_number_change_their_weight_together(admin_client):
    tab = Tab(admin_client, "countword_changelist", query="?q=12")
    tab.type("twelve", "weight", 50)
    assert "A number has one weight" in tab.save()[0]
    tab.type("dozen", "weight", 50)
    tab.type("a dozen", "weight", 50)
    assert tab.save() == []
    assert CountWord.objects.filter(number=12, weight=50).count() == 3


@pytest.mark.parametrize(
    ("word", "number", "weight", "error"),
    [("a tenner", 10, 99, "“ten” gives 10 the weight 10"), ("10", 3, 3, "cannot mean 3")],
)
def test_a_contradictory_k_word_is_refused(admin_client, word, number, weight, error):
    tab = Tab(admin_client, "countword_add")
    tab.values |= {"word": word, "number": number, "weight": weight}
    assert error in tab.save()[0]


def test_the_only_word_for_a_number_may_be_renamed_and_reweighed(admin_client):
    tab = Tab(admin_client, "countword_change", CountWord.objects.get(word="five").pk)
    tab.values |= {"word": "a fiver", "weight": 50}
    assert (tab.save(), CountWord.objects.get(word="a fiver").weight) == ([], 50)


def test_a_new_meaning_needs_a_direction(admin_client):
    tab = Tab(admin_client, "meaning_add")
    tab.values["key"] = "tiniest-of-all"
    assert tab.save() == ["This field is required."]
