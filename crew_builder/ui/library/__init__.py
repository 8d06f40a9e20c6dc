"""The shelf beside every page: the library of decks and the large card."""
