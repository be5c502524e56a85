"""One small class for each source of links."""
