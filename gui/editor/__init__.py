"""The painted text with its spans, and the editor built on it."""
