"""From a question to its answer: runs the stages, chooses the list, and applies the reader's selection."""
