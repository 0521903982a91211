"""Scoring models, and the agreement of annotators."""
