"""From search hits to judged pages, under the deadline."""
