"""Small widgets that the pages and dialogs share, so that they look and behave alike."""
