"""The panel beside the pages: the library of decks and the large card."""
