"""Invented pages and answers for the tests of the site."""

from extraction.records import Page, RankedList
from extraction.titles.parse import Parse
from topk.answers.answer import Answer
from topk.judging import Judgement

# Name, length in km, country.
RIVERS = [
    ("Aldwater", 1200, "Norland"),
    ("Brenna", 980, "Estmark"),
    ("Corrow", 875, "Norland"),
    ("Dunmere", 640, "Westray"),
    ("Ellin", 410, "Estmark"),
    ("Farrow", 95, "Aldia"),
    ("Glenner", 90, "Westray"),
    ("Harle", 72, "Norland"),
]
KETTLES = ["Brewmaster One", "Copper Finch", "Steamline Pro", "Tidy Boil", "Whistler Classic"]


def article(title, body):
    return (
        f"<!DOCTYPE html><html><head><meta charset='utf-8'><title>{title}</title></head><body>"
        "<nav><ul><li><a href='/'>Home</a></li><li><a href='/about'>About us</a></li>"
        "<li><a href='/login'>Log in</a></li></ul></nav>"
        f"<main><article><h1>{title}</h1>{body}</article></main></body></html>"
    )


def rivers_page(title="Top 8 Longest Rivers", rivers=RIVERS, extra_columns=0):
    extras = range(extra_columns)
    head = "".join(f"<th>Gauge {chr(65 + extra)}</th>" for extra in extras)
    rows = "".join(
        f"<tr><td>{rank}</td><td>{name}</td><td>{country}</td><td>{length:,} km</td>"
        + "".join(f"<td>{(rank * 37 + extra * 11) % 90}</td>" for extra in extras)
        + "</tr>"
        for rank, (name, length, country) in enumerate(rivers, 1)
    )
    header = f"<tr><th>Rank</th><th>River</th><th>Country</th><th>Length</th>{head}</tr>"
    return article(title, f"<table><thead>{header}</thead><tbody>{rows}</tbody></table>")


def kettles_page():
    prose = "It boils a litre quickly and pours without a drip. " * 5 + "The lid comes off for cleaning."
    entries = "".join(
        f"<h2>{rank}. {name}</h2><img src='/kettle-{rank}.svg' width='600' onerror='alert(1)'>"
        f"<p>{name} is sound. {prose}</p>"
        for rank, name in enumerate(KETTLES, 1)
    )
    return article("The 5 Best Kettles", f"<p>We boiled water for a month.</p>{entries}<script>alert(2)</script>")


def offer(server, titles):
    """Makes a test server's SearXNG reply list these {path: title} as its hits."""
    results = [{"url": server.url + path, "title": title, "content": ""} for path, title in titles.items()]
    server.reply("/search", {"results": results, "unresponsive_engines": []})


def answer_with(items, measure=None, derivation="", date=None, k=None, **fields):
    page = Page("https://atlas.example/rivers", "Longest rivers", Parse(), date=date)
    found = RankedList("Longest rivers", tuple(items), 0.9, "table")
    winner = Judgement(page, found, found.items, score=0.8, measure=measure, derivation=derivation)
    return Answer(
        "longest rivers", Parse(k=k, concept="rivers", criterion="longest"), None, winner, (winner,), **fields
    )
