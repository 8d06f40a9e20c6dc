"""Expanding wildcards in file names, which Windows' shells leave to the program."""

import glob


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Replace each pattern, such as `*.txt`, with the files that it matches. Keep one that matches none."""
    expanded = []
    for argument in arguments:
        expanded += _matching_files(argument) or [argument]
    return expanded


def _matching_files(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern:
        return []
    # On Windows a square bracket is an ordinary part of a name.
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207 (Path.glob refuses a whole path)
