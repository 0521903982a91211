"""What all formats share: sources, recognition, offsets and reports."""
