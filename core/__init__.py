"""Text, models and file formats: everything that needs neither Qt nor SQL."""
