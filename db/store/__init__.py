"""The project file: its connection, tables, journal and backups."""
