from crew_builder.library.history import DeckHistory, DocumentVersion
from crew_builder.library.typed_edits import typing_label, with_typing_joined


def joined(*saves):
    """Each save is a time and perhaps a name. Gives the numbers and labels shown, oldest first."""
    versions, label = [DocumentVersion(1, 0, "Add Floor It")], "Add Floor It"
    for number, (time, *name) in enumerate(saves, 2):
        label = typing_label("Edit notes", label)
        versions.insert(0, DocumentVersion(number, time, label, *name))
    history = with_typing_joined(DeckHistory(versions, lambda number: None))
    return [(version.number, version.label) for version in reversed(history.versions)]


def test_a_minute_of_typing_is_one_edit():
    assert joined(*((second,) for second in range(1, 61))) == [(1, "Add Floor It"), (61, "Edit notes")]


def test_the_text_at_a_long_pause_and_a_named_version_are_kept():
    shown = joined((1,), (2,), (60,), (61, "Plan A"), (62,), (63,))
    assert [number for number, _ in shown] == [1, 3, 5, 7]
