"""Cards, the pool and the search language."""
