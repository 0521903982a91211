"""Measurements beside the peers; run `python -m benchmarks --help`."""
