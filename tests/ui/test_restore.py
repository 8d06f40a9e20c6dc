import pytest
from PySide6.QtCore import Qt

from crew_builder.decks.deck import Deck
from crew_builder.library import backups
from crew_builder.trials.mulligans.record import TrainerRound
from tests.decks_for_tests import card
from tests.ui.hands.helpers import open_hands, record_rows


def restore(player, step):
    def choose_from_menu():
        bar = player.window.menuBar()
        player.click(bar, bar.actionGeometry(bar.actions()[0]).center())
        player.choose("Restore")

    return player.in_dialog(choose_from_menu, step)[0]


def rows(view):
    items = map(view.item, range(view.count()))
    return [(item.text(), item.data(Qt.ItemDataRole.AccessibleDescriptionRole)) for item in items]


def listed(player):
    return [deck.name for deck in player.window.library_panel.model.decks]


@pytest.fixture
def edited(player, monkeypatch):
    """Backup 1 holds the starter decks. Backup 2 is the library as it is now."""
    monkeypatch.setattr(backups, "SECONDS_APART", 0)
    library = player.editor.library
    library.back_up()
    library.delete(library.find("Embracing Power").id)
    library.create_all([Deck("Late"), Deck("Later")], "Import")
    player.editor.edit("Add Chrome Fang", player.deck.add(card("Chrome Fang"), copies=2))
    library.back_up()
    return player


def test_restoring_shows_the_change_first_and_the_window_follows(edited):
    assert edited.deck.copies(card("Chrome Fang")) == 2

    def step(dialog):
        assert [caption for _, caption in rows(dialog.backups)] == [
            "Backup 2 · 3 decks",
            "Backup 1 · 2 decks",
        ]
        assert "Nothing to restore" in edited.words(dialog) and not dialog.restore.isEnabled()
        edited.click_row(dialog.backups, 1)
        assert rows(dialog.decks) == [("The Heist", "0 in, 2 out"), ("Embracing Power", "Comes back")]
        assert dialog.changes.accessibleDescription() == "Main deck\n-2 Chrome Fang"
        edited.click_row(dialog.decks, 1)
        assert dialog.changes.accessibleDescription().startswith("Legends\n+1 ")
        edited.click_button("&Restore 2 decks", dialog)

    restore(edited, step)
    assert edited.deck.copies(card("Chrome Fang")) == 0
    assert listed(edited) == ["The Heist", "Embracing Power", "Late", "Later"]
    assert edited.toast_text.startswith("Restored 2 decks.")
    edited.editor.edit("Add Chrome Fang", edited.deck.add(card("Chrome Fang")))
    assert edited.editor.library.find("The Heist").deck.copies(card("Chrome Fang")) == 1
    assert len(edited.editor.library.listing()) == 4  # the next edit makes no conflicting copy


def test_restoring_brings_back_the_trainers_record(player, qtbot):
    library = player.editor.library
    rounds = library.documents(TrainerRound)
    lost = rounds.create(TrainerRound(name="Old", answers=[("keep", "keep", 0.1)]), "Train")
    library.back_up()
    rounds.delete(lost.id)
    page = open_hands(player)
    player.press("T")
    assert "Old" not in record_rows(page)
    assert "would change 1 trainer round" in restore(player, player.answering("&Restore 1 trainer round"))
    qtbot.waitUntil(lambda: record_rows(page).get("Old") == ["1", "0", "0", "0.0"])
    assert player.toast_text.startswith("Restored 1 trainer round.")


def test_cancel_changes_nothing(edited):
    before = edited.editor.library.listing()

    def step(dialog):
        edited.click_row(dialog.backups, 1)
        edited.click_button("Cancel", dialog)

    restore(edited, step)
    assert edited.editor.library.listing() == before


@pytest.mark.parametrize("while_open", [True, False])
def test_a_damaged_backup_says_so(edited, home, while_open):
    path = next(home.glob("backups/000001-*.sqlite"))
    if not while_open:
        path.write_bytes(b"garbage")

    def step(dialog):
        edited.click_row(dialog.backups, 1)
        if while_open:
            path.write_bytes(b"garbage")
            edited.click(dialog.restore)
        assert not dialog.restore.isEnabled()
        return edited.answering("Cancel")(dialog)

    assert "Backup 1 is damaged" in restore(edited, step)


def test_before_any_backup(player, monkeypatch):
    monkeypatch.setattr(backups, "is_due", lambda files: False)
    assert "No backup has been made yet" in restore(player, player.answering("OK"))
