"""The engine that learns while people label, and the ways to measure it."""
