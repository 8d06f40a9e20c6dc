"""Wildcards in file names, which Windows' shells leave for the program to expand."""

import glob


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Replace each pattern, such as `*.txt`, with the files that it matches. Keep one that matches none."""
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern:
        return []
    # On Windows a square bracket is an ordinary part of a name.
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207 (Path.glob refuses a whole path)
