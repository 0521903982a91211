"""The hidden Markov models."""
