"""Models made of rules that a person can read."""
