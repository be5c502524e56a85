import csv
import io

import openpyxl
import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from vocab import models, spreadsheets
from vocab.snapshot import current_vocabulary

CLEAN = 'word,synonyms\ncrèche,"nursery, day care"\nlift,elevator\n'


def export(client, table, view="export"):
    return client.get(reverse(f"admin:vocab_{table}_{view}")).getvalue()


def preview(client, table, lines):
    return client.post(reverse(f"admin:vocab_{table}_import"), {"lines": lines})


def confirm(client, table, previewed):
    return client.post(reverse(f"admin:vocab_{table}_import"), {"previewed": previewed.context["previewed"]})


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nWord ;SYNONYMS;\nCrèche;nursery, day care;\n;;\nlift;elevator;\n",
        pytest.param('word,synonyms\n"crèche,""nursery, day care"""\nlift,elevator\n', id="saved from one column"),
        pytest.param('word,synonyms;\n"crèche,""nursery, day care""";\nlift,elevator;\n;\n', id="and from two"),
        pytest.param(
            workbook(
                [["Notes"]], [["Mine"], [], ["Word", "Synonyms"], ["crèche", "nursery, day care"], ["lift", "elevator"]]
            ),
            id="xlsx",
        ),
        "My synonyms\n\nsynonyms\tword\nnursery, day care\tcrèche\n\nelevator\tlift",
    ],
)
def test_a_file_imports_however_it_was_saved(upload, data):
    assert upload("synonymgroup", data) == []
    assert {"crèche", "nursery", "day care"} in current_vocabulary().synonyms
    assert {"lift", "elevator"} in current_vocabulary().synonyms


def test_at_lines_import_from_a_file_or_pasted(upload, admin_client):
    assert upload("countword", "Five@5@50\r\n\r\na score of @ 20 @ 20\r\n") == []
    confirm(admin_client, "countword", preview(admin_client, "countword", "umpteen@17@17"))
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
        ("criterion", "phrase,meaning\nmost-odd,best\nmost odd,best", "Line 3: “most odd” is also on line 2"),
        ("meaning", "key,weight,direction\nsteepest,900,sideways", "Line 2, direction:"),
        ("synonymgroup", 'word,synonyms\nlift,"elevator\nflat,pad', "Line 2: a cell runs on"),
        ("synonymgroup", "lift,elevator", "No header was found"),
        ("noiseword", "word\n", "There are no rows"),
        ("noiseword", b"\xd0\xcf\x11\xe0\0\0", "This is not a text file"),
        ("noiseword", b"PK\3\4\0\0", "This is not an Excel workbook"),
        ("noiseword", CLEAN, "Its columns show that this is a file of concept synonyms"),
        ("meaning", "key,weight,direction\ntiniest,1001,", "Line 2, direction: Write desc"),
        ("meaning", "key,weight,direction\na,1001,asc\nb,1002,asc\nTotal,2003,", "Line 4: this is a totals row"),
        ("countword", "umpteen@17@17\nscore@20@20\nTotal@37@37", "Line 3: this is a totals row"),
        ("countword", "umpteen@17@17\n10@3@3", "Line 2: “10” cannot mean 3"),
        ("countword", "umpteen@17@18", "Line 1, weight: “seventeen” gives 17 the weight 17"),
        pytest.param(
            "countword", workbook([["word", "number", "weight"], [], ["a", 2.5, 2]]), "Line 3, number", id="xlsx"
        ),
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
        for page in ("noiseword_export", "noiseword_import", "meaning_export", "meaning_export_xlsx")
    ]
    assert statuses == [200, 403, 403, 403]


def test_a_preview_shows_the_changes_and_saves_nothing(admin_client):
    before = current_vocabulary()
    shown = preview(admin_client, "countword", "word,number,weight,note\nfive,5,50,\nsix,6,6,\n<b>lots,17,17,mine")
    assert "1 to add, 1 to change" in shown.text and "left out: note" in shown.text
    assert "<del>5</del> <ins>50</ins>" in shown.text and "&lt;b&gt;lots" in shown.text
    assert current_vocabulary() is before
    confirm(admin_client, "countword", shown)
    assert current_vocabulary().counts["five"].weight == 50


def test_an_edit_after_the_preview_brings_a_new_preview(admin_client):
    shown = preview(admin_client, "countword", "five@5@5\numpteen@17@17")
    models.CountWord.objects.filter(word="five").update(weight=55)
    assert "<del>55</del> <ins>5</ins>" in confirm(admin_client, "countword", shown).text
    assert "umpteen" not in current_vocabulary().counts


def test_a_preview_is_valid_for_its_own_table_only(admin_client):
    shown = preview(admin_client, "synonymgroup", CLEAN)
    assert "no longer valid" in confirm(admin_client, "noiseword", shown).text


def test_every_bad_line_is_named_at_once(upload):
    lines = ["key,weight,direction", "a,1,asc,stray", '"b,1,asc', *(f"k{number},x,asc" for number in range(60))]
    problems = upload("meaning", "\n".join(lines))
    assert [int(problem.split()[1].rstrip(":,")) for problem in problems] == list(range(2, 64))


def test_two_weights_for_one_number_are_refused(upload):
    assert len(upload("countword", "gross@144@1\ntwelve dozen@144@2")) == 2


def test_a_version_1_export_that_reweighs_one_word_of_a_number_keeps_its_meaning(upload):
    assert upload("countword", "\ufeffword,number,weight\r\na dozen,12,12\r\ndozen,12,12\r\ntwelve,12,50\r\n") == []
    assert set(models.CountWord.objects.filter(number=12).values_list("weight", flat=True)) == {50}


def test_a_row_may_stand_twice_and_an_empty_cell_empties(upload):
    assert upload("meaning", "key,weight,direction,measures\n" + "tallest,999,asc,\nnewfangled,999,asc,\n" * 2) == []
    assert list(
        models.Meaning.objects.filter(weight=999, direction="asc", measures="").values_list("key", flat=True)
    ) == ["newfangled", "tallest"]


def test_a_single_column_may_hold_commas(upload):
    assert upload("noiseword", 'word\nterms, conditions\n"news, views"') == []
    assert {"terms, conditions", "news, views"} <= current_vocabulary().noise_words


@pytest.mark.parametrize("table", ["meaning", "noiseword"])
def test_an_excel_export_has_no_formula_and_restores_an_emptied_table(admin_client, upload, table):
    models.NoiseWord.objects.bulk_create([models.NoiseWord(word=word) for word in ("=1+1", "007")])
    as_csv, exported = export(admin_client, table), export(admin_client, table, "export_xlsx")
    kinds = {cell.data_type for row in openpyxl.load_workbook(io.BytesIO(exported)).active for cell in row}
    assert "f" not in kinds
    models.Meaning._meta.apps.get_model("vocab", table).objects.all().delete()
    assert upload(table, exported) == []
    assert export(admin_client, table) == as_csv


def test_a_workbook_that_unpacks_too_far_is_refused(upload, monkeypatch):
    monkeypatch.setattr(spreadsheets, "LARGEST_UNPACKED_WORKBOOK", 1000)
    assert "too large once unpacked" in upload("noiseword", workbook([["word"], ["ours"]]))[0]
