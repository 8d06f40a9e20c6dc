"""Painting shared by the window and exported files."""
