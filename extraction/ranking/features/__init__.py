"""What the ranker's models see: named numbers about a page, a candidate and each of its entries."""
