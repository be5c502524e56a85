"""Invented pages and archives of them."""

import datetime
import gzip
import random

from extraction.records import Item, Page, RankedList
from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_title

MARCH = datetime.datetime(2026, 3, 1, tzinfo=datetime.UTC)


def invented_names(seed, count=10):
    chance = random.Random(seed)
    syllables = [consonant + vowel for consonant in "bdklmnrtvz" for vowel in "aeiou"]
    return [f"{''.join(chance.choices(syllables, k=4)).title()} Tower" for _ in range(count)]


def list_html(seed, title="Top 10 Tallest Towers", head=""):
    """Pages of one seed hold the same list."""
    sections = "".join(
        f"<h2>{rank}. {name}</h2><p>{name} stands {900 - 20 * rank} metres tall, and its roof is open to visitors.</p>"
        for rank, name in enumerate(invented_names(seed), 1)
    )
    body = f"<article><h1>{title}</h1><p>These are the ones that rise above all others.</p>{sections}</article>"
    return f"<!DOCTYPE html><html><head><title>{title}</title>{head}</head><body>{body}</body></html>".encode()


def warc_record(block, url="http://example.test/", kind="response", fields=(), date="2026-03-01T00:00:00Z"):
    lines = ["WARC/1.0", f"WARC-Type: {kind}", f"WARC-Date: {date}", f"WARC-Target-URI: {url}", *fields]
    return "\r\n".join([*lines, f"Content-Length: {len(block)}", "", ""]).encode() + block + b"\r\n\r\n"


def warc_reply(body, url="http://example.test/", headers=("Content-Type: text/html",), status="200 OK", **record):
    return warc_record("\r\n".join([f"HTTP/1.1 {status}", *headers, "", ""]).encode() + body, url, **record)


def list_replies(count):
    return [warc_reply(list_html(seed), f"http://example.test/{seed}") for seed in range(count)]


def write_warc(path, records):
    """A name that ends in .gz gets one gzip member a record."""
    path.write_bytes(b"".join(gzip.compress(record, mtime=0) if path.suffix == ".gz" else record for record in records))
    return path


def stored_page(title, names=None, url=None, **fields):
    """A page as extraction would return it."""
    items = tuple(Item(rank, name) for rank, name in enumerate(names or invented_names(title), 1))
    url = url or f"http://example.test/{'-'.join(title.lower().split())}"
    main = RankedList(title, items, confidence=0.9, layout="headings", numbered=True)
    return Page(url, title, parse_title(title, default_vocabulary()), main=main, **fields)
