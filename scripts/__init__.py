"""Tools for those who work on Spanloom."""
