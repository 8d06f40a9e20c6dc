"""Card data, sample decks and the icon."""
