"""Text to numbers, units and dates."""
