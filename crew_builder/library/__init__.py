"""Stored decks, their history and the settings."""
