"""Decks as values, and the rules for building them."""
