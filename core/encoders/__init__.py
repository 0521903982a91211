"""Fetching, preparing and running a pretrained encoder, and the cache of its vectors."""
