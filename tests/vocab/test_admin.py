import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from extraction.titles.criteria import meaning_of
from vocab import models
from vocab.snapshot import current_vocabulary, note_unknown_criterion


@pytest.mark.parametrize(
    ("table", "parameters", "found"),
    [
        ("meaning", {"q": "loftiest"}, ["tallest"]),
        ("criterion", {"q": "depth", "meaning__direction__exact": "asc"}, ["shallowest"]),
        ("countword", {"q": "12"}, ["a dozen", "dozen", "twelve"]),
        ("countword", {"weighting": "other"}, []),
        ("synonymgroup", {"q": "skyscraper"}, ["building"]),
        ("noiseword", {"q": "faqs"}, ["faqs"]),
    ],
)
def test_tables_are_searched_and_filtered(admin_client, table, parameters, found):
    response = admin_client.get(reverse(f"admin:vocab_{table}_changelist"), parameters)
    assert [str(entry) for entry in response.context["cl"].result_list] == found


def test_an_edit_in_the_list_is_saved(admin_client):
    film = models.SynonymGroup.objects.get(word="film")
    form = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-id": film.pk, "form-0-synonyms": "Movie;  Talkie,"}
    admin_client.post(reverse("admin:vocab_synonymgroup_changelist"), form | {"_save": "Save"})
    assert {"film", "movie", "talkie"} in current_vocabulary().synonyms


def test_staff_who_may_only_view_see_no_add_buttons(client, django_user_model):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(viewer, backend="django.contrib.auth.backends.ModelBackend")
    note_unknown_criterion("zaniest")
    for table in ("unknowncriterion", "criterion"):
        page = client.get(reverse(f"admin:vocab_{table}_changelist"))
        assert page.context["cl"].result_list
        assert "/adopt/" not in page.text and "/add/" not in page.text


def test_a_phrase_in_other_capitals_is_a_duplicate(admin_client):
    form = {"phrase": " TALLEST ", "meaning": models.Meaning.objects.get(key="best").pk}
    assert "already exists" in admin_client.post(reverse("admin:vocab_criterion_add"), form).text


def test_an_unknown_criterion_is_added_with_the_direction_chosen(admin_client):
    note_unknown_criterion("zaniest")
    listing = reverse("admin:vocab_unknowncriterion_changelist")
    button = reverse("admin:vocab_unknowncriterion_adopt", args=[models.UnknownCriterion.objects.get().pk])
    assert button in admin_client.get(listing).text
    assert admin_client.get(button).status_code == 405

    assert admin_client.post(button).status_code == 400

    assert not admin_client.post(button, {"direction": "asc"}, follow=True).context["cl"].result_list
    meaning = meaning_of("zaniest", current_vocabulary())
    assert (meaning.key, meaning.weight, meaning.direction) == ("zaniest", models.FIRST_OWN_WEIGHT, "asc")


def test_try_it_is_in_the_index(admin_client):
    assert reverse("admin:vocab_tryit_changelist") in admin_client.get(reverse("admin:index")).text
