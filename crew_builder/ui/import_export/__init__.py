"""Lists into and out of the window."""
