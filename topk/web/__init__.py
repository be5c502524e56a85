"""The site: its pages, its API and the admin's "Try it" page."""
