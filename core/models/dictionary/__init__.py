"""Segmenters that look words up."""
