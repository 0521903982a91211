"""The page where documents are labelled."""

from spanloom.gui.pages.annotate.page import AnnotatePage

__all__ = ["AnnotatePage"]
