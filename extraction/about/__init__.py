"""What a page says of itself: its title, date, next page and structured data."""
