"""Trains the ranker on a corpus of labelled pages: `python -m extraction.training CORPUS`."""
