"""Invented pages with and without a list."""

from extraction.training.corpus import LabelledPage

PROSE = "<p>" + "The wood was quiet and the path ran on under the leaves. " * 8 + "</p>"
TREES = ("Alder", "Birch", "Cedar", "Damson", "Elder", "Fig", "Ginkgo", "Hazel")


def listicle(names=TREES, before=10, after=10):
    title = f"Top {len(names)} best trees for a garden"
    contents = "".join(f"<li><a href='#{name}'>{name}</a></li>" for name in names)
    entries = "".join(f"<h2>{rank}. {name}</h2>{PROSE * 2}" for rank, name in enumerate(names, 1))
    body = f"<h1>{title}</h1><ul>{contents}</ul>{PROSE * before}{entries}<h2>Conclusion</h2>{PROSE * after}"
    return f"<title>{title}</title><body><article>{body}</article>".encode()


def essay(paragraphs=10):
    return f"<title>A walk in the rain</title><h1>A walk in the rain</h1>{PROSE * paragraphs}".encode()


def corpus(sites):
    return [
        page
        for site in range(sites)
        for page in (
            LabelledPage(f"l{site}", f"site{site}", "topk", "", TREES, True, listicle(before=6 + site)),
            LabelledPage(f"e{site}", f"site{site}", "none", "", (), False, essay(5 + site)),
        )
    ]
