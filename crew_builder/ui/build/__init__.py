"""The Build page: the pool beside the open deck."""
