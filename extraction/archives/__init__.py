"""From archives to rows for the library: all that a harvest worker needs."""
