"""The field: the decks that people play, and how they do."""
