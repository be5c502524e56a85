"""Scores the shipped weights on folders of labelled pages. Pages that they were trained on flatter them."""

from extraction.pipeline import extract
from extraction.training.corpus import read_corpus
from extraction.training.figures import Result
from extraction.training.reporting import corpus_parser, exit_status, report, show_failures


def main(arguments: list[str] | None = None) -> int:
    options = corpus_parser("python -m extraction.training.score", __doc__).parse_args(arguments)
    results = [Result.of(page, extract(page.body)) for folder in options.corpus for page in read_corpus(folder)]
    if options.failures:
        show_failures(results)
    return exit_status(report(results), options.at_least)


if __name__ == "__main__":
    raise SystemExit(main())
