"""The page where labels are checked and annotators reconciled."""

from spanloom.gui.pages.review.page import ReviewPage

__all__ = ["ReviewPage"]
