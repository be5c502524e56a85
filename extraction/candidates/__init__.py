"""Everything on a page that might be a list. Generators propose widely; the ranker chooses."""
