"""The page where documents are labelled."""

from gui.pages.annotate.page import AnnotatePage

__all__ = ["AnnotatePage"]
