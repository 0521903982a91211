"""The page where labels are checked and annotators reconciled."""

from gui.pages.review.page import ReviewPage

__all__ = ["ReviewPage"]
