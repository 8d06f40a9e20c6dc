"""An offline deck builder for the Cyberpunk Trading Card Game."""

__version__ = "0.1.0"
