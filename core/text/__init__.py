"""Spans, tokens, tag schemes and folding."""
