"""The pages, the exports and the API."""
