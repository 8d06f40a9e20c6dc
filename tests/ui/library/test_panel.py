from dataclasses import replace

from crew_builder.library.library import Library, LibraryError
from tests.decks_for_tests import card, heist


def library_panel(player):
    model = player.window.library_panel.model
    return [model.row_info(row).name for row in range(model.rowCount())]


def open_deck(player, name):
    player.click_row(player.window.library_panel.list, library_panel(player).index(name))


def test_the_first_start_holds_the_starter_decks(player):
    model = player.window.library_panel.model
    assert [(model.row_info(row).name, model.row_info(row).state) for row in range(2)] == [
        ("The Heist", "legal"),
        ("Embracing Power", "legal"),
    ]
    assert model.row_info(0).colors == ("Blue", "Yellow", "Blue")


def test_a_new_deck_starts_empty_and_leaves_the_old_one(player):
    player.press("Ctrl+N")
    player.press("Esc")
    player.add("floor it")
    assert player.deck.main == {card("Floor It"): 1}
    open_deck(player, "The Heist")
    assert player.deck == heist()


def test_each_deck_keeps_its_edits_and_its_undo(player):
    player.add("trust")
    open_deck(player, "Embracing Power")
    assert not player.window.top.undo.isEnabled()
    open_deck(player, "The Heist")
    assert card("Trust No One") in player.deck.main
    player.press("Ctrl+Z")
    assert player.deck == heist()


def test_duplicate_rename_search_delete_and_bring_back(player):
    player.press("Ctrl+D")
    player.add("trust")
    player.press("F2")
    player.type("A & <b>B</b> [*]")
    name = "A & <b>B</b> [*]"
    player.press("Ctrl+Shift+F")
    player.type("trust no")
    assert library_panel(player) == [name]
    open_deck(player, name)
    player.press("Del")
    assert player.toast_text == f"Deleted “{name}”."
    player.restart()
    assert name not in library_panel(player)
    player.click(player.window.library_panel.deleted)
    player.click(player.window.library_panel.restore)
    assert (player.deck.name, player.deck.main[card("Trust No One")]) == (name, 1)


def test_with_every_deck_deleted_the_next_edit_makes_one(player):
    for name in ("The Heist", "Embracing Power"):
        open_deck(player, name)
        player.press("Del")
    player.add("saburo")
    player.restart()
    assert library_panel(player) == ["New deck"]


def test_a_failed_save_is_shown_kept_and_tried_again(player, monkeypatch):
    def full(*_):
        raise LibraryError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Library, "save", full)
        player.add("trust")
        assert player.window.top.saved.text() == "Not saved"
        assert "The disk is full." in player.words(player.window.failure_banner)
        (words,) = player.in_dialog(player.window.close, player.answering("Keep working"))
        assert "“The Heist” are not saved" in words
        open_deck(player, "Embracing Power")
    player.editor.saver.sync_with_library()
    assert player.window.top.saved.text() == "Saved"
    assert not player.window.failure_banner.isVisible()
    assert card("Trust No One") in player.editor.library.find("The Heist").deck.main


def test_another_copys_edit_is_followed_and_never_overwritten(player, pool):
    with Library.open(pool) as other:
        stored = other.save(other.find("The Heist"), replace(heist(), notes="one"), "Notes")
        player.editor.saver.sync_with_library()
        assert player.deck.notes == "one"
        other.save(stored, replace(heist(), notes="two"), "Notes")
        player.add("trust")
        assert "changed elsewhere" in player.words(player.window.warning_banner)
        assert other.load(stored.id).deck.notes == "two"
    assert player.panel.name.text() == "The Heist (conflicting copy)"
    assert len(library_panel(player)) == 3


def test_bad_settings_and_a_damaged_library_are_reported(player, home):
    player.add("trust")
    player.quit()
    (home / "settings.json").write_text("{", encoding="utf-8")
    next(home.glob("*.sqlite*")).write_bytes(b"rubbish" * 999)
    player.start()
    assert "settings file was damaged" in player.words(player.window.warning_banner)
    assert player.words(player.window.warning_banner).count("damaged") > 1
    assert card("Trust No One") in player.deck.main


def test_with_no_usable_folder_the_window_never_says_saved(player, home, monkeypatch):
    player.quit()
    (home / "file").touch()
    monkeypatch.setenv("CREW_BUILDER_HOME", str(home / "file"))
    player.start()
    player.add("trust")
    assert "unless you export it" in player.words(player.window.warning_banner)
    assert player.window.top.saved.text() == "Not saved"
    player.in_dialog(player.window.close, player.answering("Quit and lose"))
