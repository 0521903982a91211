"""How an import is matched, staged and merged."""
