"""Every card's behaviour: one file a colour, Legends first, then Units, Gear and Programs, each by name."""

from crew_builder.game.cards import blue, green, red, yellow

__all__ = ["blue", "green", "red", "yellow"]
