"""Chooses among a page's candidates, with trained models kept as plain data."""
