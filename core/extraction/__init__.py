"""Rules, value parsers and the records made from spans."""
