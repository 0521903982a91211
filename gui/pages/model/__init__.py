"""The page where models are compared and looked into."""

from spanloom.gui.pages.model.page import ModelPage

__all__ = ["ModelPage"]
