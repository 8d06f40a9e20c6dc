"""Reading and writing deck lists.

`read` and `write` never import each other. What they must agree on is in `conventions.py`.
"""
