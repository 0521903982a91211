"""The project file: its tables, queries and migrations."""
