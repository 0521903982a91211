"""The window around the pages: its menus, keys, theme and open project."""
