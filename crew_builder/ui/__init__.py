"""The window. Each page or large dialog has a folder, and the modules here are shared by them all."""
