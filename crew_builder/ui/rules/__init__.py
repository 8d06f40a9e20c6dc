"""The Rules page, and the links that lead to it from other pages."""
