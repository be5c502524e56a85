"""The commands of `topk`, and what they print."""
