"""Data that ships with the program: presets, demo projects, icons and translations."""

from pathlib import Path

FOLDER = Path(__file__).parent
