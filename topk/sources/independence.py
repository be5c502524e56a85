"""Who stands behind a list, and which of its entries that publisher has a stake in."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from extraction.items import says_sponsored
from extraction.language import words
from extraction.records import Item, Page, RankedList
from extraction.titles.words import lemmas, readings, split_words
from topk.fetching.urls import canonical, site_of
from topk.judging import Judgement
from topk.sources.citations import PRICE
from topk.sources.names import same_item, topic_of

if TYPE_CHECKING:
    from tldextract import TLDExtract

_TITLE_PARTS = re.compile(r" [-–—|·:] ")
_SAMPLES = "sample.invalid"  # each sample page stands for a site of its own under this name
_MOST = 0.8  # of a list's entries
_MOST_PICKS = 100  # a longer table is a matter of record
_LONGEST_BRAND = 4  # words
_NAME_WORDS_READ = 12
_SHORTEST_BRAND = 3  # letters


def registrable_domain(url: str) -> str:
    """The part of the host that one owner holds: "https://blog.acme.co.uk/a" gives "acme.co.uk"."""
    host = site_of(url)
    if host.count(".") <= 1:
        return host
    if host.endswith(f".{_SAMPLES}"):
        return ".".join(host.split(".")[-3:])
    parts = _suffix_list()(host)
    if parts.ipv4 or ":" in host:
        return host
    return parts.top_domain_under_public_suffix or ".".join(host.split(".")[-2:])


def publisher_of(page: Page) -> str:
    """What counts as one voter. A saved page with no address goes by the address that it declares."""
    return registrable_domain(page.url) or registrable_domain(f"//{page.publisher.host}") or page.url


def own_entries(page: Page, ranked: RankedList) -> list[Item]:
    """The entries that are the publisher itself or its products: "Acme CRM" in a list on acme.com."""
    brands, domains, topic = _brands(page), _domains(page), topic_of([page.parse])
    at_home = [item for item in ranked.items if item.url and registrable_domain(item.url) in domains]
    links_single_out = 2 * len(at_home) < len(ranked.items)

    def is_own(item: Item) -> bool:
        links_home = links_single_out and item in at_home
        if links_home and "/" not in canonical(item.url or ""):  # the front page; any other may be a review
            return True
        name = [word for word in split_words(item.name)[:_NAME_WORDS_READ] if word != "the"]
        for start, stop in combinations(range(len(name) + 1), 2):
            if stop - start <= _LONGEST_BRAND and (brand := "".join(name[start:stop])) in brands:
                # A brand that is an ordinary word needs more evidence: "Time Bandits" is not time.com's.
                is_coined = not readings(brand)
                if is_coined or (start == 0 and (links_home or item.rank == 1 or same_item(brand, item.name, topic))):
                    return True
        return False

    return [item for item in ranked.items if is_own(item)]


def own_names(judged: Judgement) -> tuple[str, ...]:
    """The publisher's entries. Figures are no opinion, so in a page's own ranking by them only first place counts."""
    ranked = judged.extracted
    is_by_figures = ranked.layout == "table" and (ranked.sorted_by or len(ranked.items) > _MOST_PICKS)
    read = replace(ranked, items=ranked.items[: 1 if is_by_figures else _MOST_PICKS])
    return tuple(item.name for item in own_entries(judged.page, read))


def is_paid_for(item: Item) -> bool:
    return item.sponsored or any(map(says_sponsored, (item.name, *item.attributes.values())))


def is_catalogue(page: Page, ranked: RankedList) -> bool:
    """Whether the list is a shop's own stock: not counted or numbered, for sale, and linked to the shop's pages."""
    if ranked.numbered or page.parse.k:
        return False
    items = ranked.items[:_MOST_PICKS]
    domains, most = _domains(page), _MOST * len(items)
    priced = sum(PRICE in item.attributes for item in items) >= most
    # A table of figures may link each row to its site's own article, under a menu with a cart.
    is_for_sale = (priced and page.publisher.sells) if ranked.layout == "table" else (priced or page.publisher.sells)
    return is_for_sale and sum(registrable_domain(item.url or "") in domains for item in items) >= most


@cache
def _suffix_list() -> "TLDExtract":
    """The copy that comes with the package: nothing is downloaded or written. Slow to load, and often not needed."""
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def _domains(page: Page) -> set[str]:
    return {registrable_domain(page.url), registrable_domain(f"//{page.publisher.host}")} - {""}


def _brands(page: Page) -> set[str]:
    """The publisher's names, each as one word. A name that is the page's subject is none: headphones.com."""
    extras = words("sources/site_words")
    labels = {"".join(split_words(domain.partition(".")[0])) for domain in _domains(page)}
    labels = {label for label in labels if not label.isdigit()}  # an IP address is no name
    stated = {_as_brand(_TITLE_PARTS.split(page.publisher.name)[0])}
    # The end of a title is often the site's name, but may be anything: the domain must bear it out, if there is one.
    endings = map(_as_brand, _TITLE_PARTS.split(page.title)[1:][-1:])
    stated |= {ending for ending in endings if not labels or any(ending in label for label in labels)}
    bare = {cut(label, extra) for label in labels for extra in extras for cut in (str.removeprefix, str.removesuffix)}
    brands = labels | stated | {cut for cut in bare if not readings(cut)}
    subject = page.parse.concept or ""
    of_subject = {word for word in (*split_words(subject), *lemmas(subject)) if readings(word)}
    return {brand for brand in brands - of_subject if len(brand) >= _SHORTEST_BRAND}


def _as_brand(name: str) -> str:
    return "".join(word for word in split_words(name) if word not in words("sources/site_words"))
