"""The Table page: playing a game."""
