"""Showing typing, which is saved about once a second, as one edit in a deck's history."""

from crew_builder.library.history import DeckHistory, DocumentVersion

_CONTINUED = " (continued)"  # stored: it ends the label of every save but the first
_PAUSE_SECONDS = 10  # the text as it stood at a longer pause is a version worth showing


def typing_label(label: str, last_label: str) -> str:
    """Return the label to store for typing, given the label of the save before it."""
    return label + _CONTINUED if last_label.removesuffix(_CONTINUED) == label else label


def with_typing_joined(history: DeckHistory) -> DeckHistory:
    """Return the history with only the last version of each spell of typing, and any named version."""
    kept = [
        version._replace(label=version.label.removesuffix(_CONTINUED))
        for later, version in zip([None, *history.versions], history.versions, strict=False)
        if version.name or not (later and _continues(later, version))
    ]
    return DeckHistory(kept, history.deck)


def _continues(later: DocumentVersion, earlier: DocumentVersion) -> bool:
    same_edit = later.label == earlier.label.removesuffix(_CONTINUED) + _CONTINUED
    return same_edit and abs(later.time - earlier.time) <= _PAUSE_SECONDS
