"""A deck's history, and comparing decks."""
