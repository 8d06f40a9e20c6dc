"""Importing and exporting deck lists from the window."""
