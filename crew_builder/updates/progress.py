"""How a caller follows and stops a long job."""

from collections.abc import Callable

# Takes what is being done, how many are done, and of how many (0 while that is unknown).
ProgressCallback = Callable[[str, int, int], None]


class Cancelled(Exception):
    """The player stopped the job."""
