"""The site: search, fetching, answers, library and views."""
