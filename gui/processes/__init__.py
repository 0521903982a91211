"""The window's child processes: the worker, and long jobs."""
