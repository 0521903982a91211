"""The page that shows the project as a table."""

from spanloom.gui.pages.records.page import RecordsPage

__all__ = ["RecordsPage"]
