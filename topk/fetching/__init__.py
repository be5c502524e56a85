"""Turns an address into bytes, politely and safely."""
