"""The vocabularies that an admin edits."""
