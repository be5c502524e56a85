"""The lists already extracted: stored, indexed, moderated and found again."""
