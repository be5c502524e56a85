"""The arithmetic of trained models, read from JSON."""
