"""Deck lists in and out."""
