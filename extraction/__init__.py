"""Ranked lists out of HTML: bytes in, dataclasses out."""
