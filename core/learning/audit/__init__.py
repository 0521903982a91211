"""Finding labels that are probably mistakes."""
