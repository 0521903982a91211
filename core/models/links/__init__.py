"""Relations and coreference chains between given spans."""
