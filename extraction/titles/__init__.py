"""Queries and titles, read as (k, concept, criterion, time, location)."""
