"""Bytes to a cleaned tree and its outline."""
