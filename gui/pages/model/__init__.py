"""The page where models are compared and looked into."""

from gui.pages.model.page import ModelPage

__all__ = ["ModelPage"]
