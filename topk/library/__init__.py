"""The lists already extracted."""
