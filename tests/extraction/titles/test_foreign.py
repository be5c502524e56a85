import pytest

from extraction.titles.defaults import default_vocabulary
from extraction.titles.languages import foreign_grammar
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_title


def parse(title):
    return parse_title(title, default_vocabulary())


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Las 10 ciudades más grandes de España en 2024", Parse(10, "ciudades", "más grandes", "2024", "España")),
        ("Os dez melhores filmes de terror de 2019", Parse(10, "filmes de terror", "melhores", "2019")),
        ("Les 7 villes les plus peuplées du monde", Parse(7, "villes", "plus peuplées", None, "monde")),
        ("Die zwölf höchsten Berge in Europa | Bergwelt", Parse(12, "Berge", "höchsten", None, "Europa")),
        ("Meilleurs aspirateurs 2025 : notre top 5", Parse(5, "aspirateurs", "Meilleurs", "2025")),
    ],
)
def test_the_slots_are_read(title, expected):
    assert parse(title) == expected


@pytest.mark.parametrize(
    ("title", "k"),
    [
        ("Descubre los 8 pueblos con más encanto", 8),
        ("15 consejos para dormir bien", 15),
        ("Confira 9 dicas para economizar energia", 9),
        ("Voici 12 recettes d'été à tester", 12),
        ("5 Tipps zum Sparen", 5),
        ("Die besten 20 Serien", 20),
        ("5 muertos en un accidente en la autopista", None),
        ("El Betis entra en el top 10 de los clubes", None),
        ("30 años de la caída del muro", None),
        ("Qué hacer el 5 de mayo", None),
        ("Polícia prende 4 homens após assalto", None),
        ("Saison 3 : les nouveaux personnages", None),
        ("14 Tage Urlaub für wenig Geld", None),
    ],
)
def test_a_count_is_told_from_other_numbers(title, k):
    assert parse(title).k == k


@pytest.mark.parametrize(
    "title",
    [
        "7 Leonardo da Vinci Paintings",
        "10 Best Cirque du Soleil Shows",
        "La Liga top scorers",
        "top 10 los angeles restaurants",
        "Top 10 Robert De Niro Movies",
        "12 Crème Brûlée Recipes",
        "10 Films Like Die Hard",
        "20 Cinco de Mayo Recipes",
        "Top 10 Pokémon",
        "9 Sous Vide Recipes",
        "Top 10 Sans Serif Fonts",
        "Top 10 MIT Alumni",
        "Top 10 Au Pair Agencies",
        "Top 10 UNO Variants",
        "Top 5 Como Hotels",
    ],
)
def test_borrowed_words_leave_a_title_english(title):
    assert foreign_grammar(title) is None
