"""The one kind of error that is meant for players."""


class CrewError(Exception):
    """Something could not be done. The message is a plain sentence that names the cause."""
