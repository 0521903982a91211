"""What a model sees of each token."""
