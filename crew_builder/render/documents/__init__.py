"""A deck as a file to print or share."""
