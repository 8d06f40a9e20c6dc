"""The dialogs that show a deck's history and compare two decks."""
