import csv
import io

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from vocab import models, spreadsheets
from vocab.snapshot import current_vocabulary

CLEAN = 'word,synonyms\ncrèche,"nursery, day care"\nlift,elevator\n'


def export(client, table):
    return client.get(reverse(f"admin:vocab_{table}_export")).content


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nWord ;SYNONYMS;\nCrèche;nursery, day care;\n;;\nlift;elevator;\n",
        "My synonyms\n\nsynonyms\tword\nnursery, day care\tcrèche\n\nelevator\tlift",
    ],
)
def test_a_file_imports_however_it_was_saved(upload, data):
    assert upload("synonymgroup", data) == []
    assert {"crèche", "nursery", "day care"} in current_vocabulary().synonyms
    assert {"lift", "elevator"} in current_vocabulary().synonyms


def test_at_lines_import_from_a_file_or_pasted(upload, admin_client):
    assert upload("countword", "Five@5@50\r\n\r\na score of @ 20 @ 20\r\n") == []
    admin_client.post(reverse("admin:vocab_countword_import"), {"lines": "umpteen@17@17"})
    counts = current_vocabulary().counts
    assert (counts["five"].weight, counts["a score of"].number, counts["umpteen"].number) == (50, 20, 17)


@pytest.mark.parametrize(
    ("table", "data", "problem"),
    [
        ("countword", "umpteen@17@17\n\nfive@x@5", "Line 3, number: “x” is not a whole number"),
        ("countword", "umpteen@17@17\nfive@5", "Line 2, weight: It is missing."),
        ("countword", "umpteen@17@17\nfive@5@5@5", "Line 2: “5” is under no column"),
        ("countword", "umpteen@17@17\nfive@0@5", "Line 2, number: Ensure this value is greater"),
        ("countword", "umpteen@17@17\n@5@5", "Line 2, word:"),
        ("countword", "Counts\n\nword;number;weight\numpteen;17;17\n;;\nfive;2,5;5", "Line 6, number: “2,5”"),
        ("countword", "umpteen@17@17\numpteen@18@18", "Line 2: “umpteen” is also on line 1"),
        ("criterion", "phrase,meaning\nmost lofty,tallest\nsteepest,steep", "Line 3, meaning: No meaning has the key"),
        ("criterion", "phrase,meaning\nbest-selling,best", "Line 2: “best selling” is already listed"),
        ("meaning", "key,weight,direction\nsteepest,900,sideways", "Line 2, direction:"),
        ("synonymgroup", 'word,synonyms\nlift,"elevator\nflat,pad', "Line 2: a cell runs on"),
        ("synonymgroup", "lift,elevator", "No header was found"),
        ("noiseword", "word\n", "There are no rows"),
        ("noiseword", b"PK\3\4\0\0", "This is not a text file"),
        ("noiseword", b"", "The submitted file is empty"),
        pytest.param("noiseword", "word\n" + "x\n" * (spreadsheets.MOST_ROWS + 1), "The file has more", id="rows"),
        pytest.param("noiseword", "x" * (spreadsheets.LARGEST_FILE + 1), "The file is larger", id="bytes"),
    ],
)
def test_a_bad_file_says_why_and_imports_nothing(upload, table, data, problem):
    before = current_vocabulary()
    [reported] = upload(table, data)
    assert reported.startswith(problem)
    assert current_vocabulary() is before
    assert not models.CountWord.objects.filter(word="umpteen").exists()


@pytest.mark.parametrize("table", ["meaning", "countword", "noiseword"])
def test_an_export_restores_an_emptied_table(admin_client, upload, table):
    exported = export(admin_client, table)
    models.Meaning._meta.apps.get_model("vocab", table).objects.all().delete()
    assert upload(table, exported) == []
    assert export(admin_client, table) == exported


@pytest.mark.parametrize("table", ["criterion", "synonymgroup"])
def test_importing_an_export_changes_nothing(admin_client, upload, table):
    before = current_vocabulary()
    assert upload(table, export(admin_client, table)) == []
    assert current_vocabulary() is before


def test_no_exported_cell_is_a_formula_and_each_comes_back(admin_client, upload):
    words = {"=1+1", "+1 this", "-20% off", "@mention", "'=quoted", "'tis"}
    models.NoiseWord.objects.all().delete()
    models.NoiseWord.objects.bulk_create([models.NoiseWord(word=word) for word in words])
    exported = export(admin_client, "noiseword")
    assert not any(row[0].startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(exported.decode("utf-8-sig"))))
    models.NoiseWord.objects.all().delete()
    assert upload("noiseword", exported) == []
    assert current_vocabulary().noise_words == words


def test_staff_who_may_only_view_can_export_but_not_import(client, django_user_model):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_noiseword"))
    client.force_login(viewer, backend="django.contrib.auth.backends.ModelBackend")
    statuses = [
        client.get(reverse(f"admin:vocab_{page}")).status_code
        for page in ("noiseword_export", "noiseword_import", "meaning_export")
    ]
    assert statuses == [200, 403, 403]
