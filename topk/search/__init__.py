"""Links for a query, from several providers side by side."""
