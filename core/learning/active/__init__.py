"""Learning while a person labels: the engine, the queue, and their simulation."""
