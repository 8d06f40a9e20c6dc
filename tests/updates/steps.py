"""The steps of an update, with nobody watching."""

from crew_builder.cards.pool import current_pool
from crew_builder.updates.art import fetch_art
from crew_builder.updates.update import prepare_update


def fetch(url, cancelled=lambda: False):
    return prepare_update(url, lambda *_: None, cancelled)


def update(source, decks=()):
    prepared = fetch(str(source))
    prepared.apply()
    return prepared.report(decks)


def update_art(url, cancelled=lambda: False):
    return fetch_art(url, lambda *_: None, cancelled)


def cards_with_art():
    return [card for card in current_pool() if card.art]
