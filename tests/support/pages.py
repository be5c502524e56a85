"""Small invented pages for the extraction tests."""

from extraction import extract
from extraction.candidates.survey import survey_page
from extraction.titles.defaults import default_vocabulary

URL = "https://almanac.example/guides/falls"
TITLE = "Top 5 waterfalls in the Arrowmere Hills"
NAMES = ["Veilmist Falls", "Hartleap Force", "Drummond Stair", "Otterglass Cascade", "Pewter Spout"]
PROSE = "<p>The river drops in one sheet behind a stand of birches, a short walk from the road.</p>"


def each(form, names=NAMES):
    """`form` once for each name, with {name}, its number {n} and a paragraph of {prose}."""
    return "".join(form.format(name=name, n=n, prose=PROSE) for n, name in enumerate(names, start=1))


def page(content, title=TITLE, head=""):
    return (
        f"<!DOCTYPE html><html><head><title>{title} | Almanac</title>{head}</head><body>"
        '<nav><a href="/">Home</a> <a href="/about">About</a></nav>'
        f"<main><h1>{title}</h1>{content}</main><footer>All rights reserved</footer></body></html>"
    ).encode()


def items_of(content, **options):
    main = extract(page(content, **options), url=URL).main
    return list(main.items) if main else []


def names_of(content, **options):
    return [item.name for item in items_of(content, **options)]


def survey_of(content, **options):
    return survey_page(page(content, **options), URL, None, default_vocabulary())
