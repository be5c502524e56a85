"""Trains the judge on a labelled corpus. docs/answers.md has the method."""
