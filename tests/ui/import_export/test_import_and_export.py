from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.decks_for_tests import card, heist, pile
from tests.lists.workbooks import ods, xlsx

LIST = "# New Deck\n1 V: Streetkid\n3 Mantis Blades\n"


def names(player):
    return sorted(listed.name for listed in player.editor.library.listing())


def export(player, entry):
    player.click(player.window.top.export)
    player.choose(entry)


def test_ctrl_v_imports_a_clean_list_with_no_dialog_even_from_the_search_box(player):
    QApplication.clipboard().setText(LIST)
    for _ in range(2):
        player.press("Ctrl+F")
        player.press("Ctrl+V")
    assert names(player).count("New Deck") == 2
    assert (player.deck.legends, player.deck.main) == (pile(["V: Streetkid"]), pile({"Mantis Blades": 3}))


def test_doubtful_lines_wait_for_a_choice(player):
    def settle(dialog):
        words = player.words(dialog)
        vague, _ = dialog.name_choices
        assert vague.box.currentIndex() == 0
        for _ in range(vague.cards.index(card("V: Streetkid"))):
            QTest.keyClick(vague.box, Qt.Key_Down)
        assert "1  V: Streetkid" in dialog.preview.toPlainText()
        player.click(dialog.accept_button)
        return words

    (words,) = player.in_dialog(lambda: player.paste("3 Floor It\n1 V\n2 Mantis Blaeds\n"), settle)
    assert "1 V" in words
    assert "Did you mean Mantis Blades?" in words
    assert "Not legal" in words
    assert player.deck.legends == pile(["V: Streetkid"])
    assert player.deck.main == pile({"Floor It": 3, "Mantis Blaeds": 2})


def test_cancelling_imports_nothing(player):
    player.in_dialog(lambda: player.paste("3 Floor It\n1 V\n"), player.answering("Cancel"))
    assert len(names(player)) == 2


def test_a_link_with_only_an_id_says_what_to_copy(player):
    link = "https://choom.gg/decks/00000000-0000-4000-8000-000000000000"
    (words,) = player.in_dialog(lambda: player.paste(link), player.answering("OK"))
    assert "export" in words.lower()


def test_many_files_open_at_once_and_a_bad_one_is_named(player, tmp_path):
    files = [tmp_path / name for name in ("a.txt", "b.txt", "c.txt")]
    for path, data in zip(files, (LIST.encode("utf-16"), b"3 Floor It", b""), strict=True):
        path.write_bytes(data)
    _, words = player.in_dialog(lambda: player.press("Ctrl+O"), player.naming(*files), player.answering("OK"))
    assert "c.txt" in words
    assert names(player) == ["Embracing Power", "New Deck", "The Heist", "b"]


def test_workbooks_are_opened_and_dropped(player, tmp_path):
    (tmp_path / "Opened.xlsx").write_bytes(xlsx({"Sheet1": [[3, "Floor It"]]}))
    (tmp_path / "Dropped.ods").write_bytes(ods({"Sheet1": [[2, "Detonate"]]}))
    player.in_dialog(lambda: player.press("Ctrl+O"), player.naming(tmp_path / "Opened.xlsx"))
    assert (player.deck.name, player.deck.main) == ("Opened", pile({"Floor It": 3}))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "Dropped.ods")])
    player.drop(player.window, data)
    assert (player.deck.name, player.deck.main) == ("Dropped", pile({"Detonate": 2}))


def test_a_dropped_file_is_imported(player, tmp_path):
    (tmp_path / "a.txt").write_text(LIST, encoding="utf-8")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.txt")])
    player.drop(player.window, data)
    assert player.deck.name == "New Deck"


def test_an_illegal_deck_says_so_before_a_tournament_export(player):
    QApplication.clipboard().setText("untouched")
    player.add("trust", keys="Ctrl+Return")
    (words,) = player.in_dialog(lambda: export(player, "Copy as Melee"), player.answering("Cancel"))
    assert "exactly 7 cards or none" in words
    assert QApplication.clipboard().text() == "untouched"
    player.in_dialog(lambda: export(player, "Copy as Melee"), player.answering("Export anyway"))
    assert "1 V | Corporate Exile" in QApplication.clipboard().text()


def test_the_decklist_remembers_the_player(player, tmp_path):
    def fill(dialog):
        QTest.keyClicks(dialog.name, "Player One")
        player.click_button("Save PDF", dialog)

    def look(dialog):
        dialog.reject()
        return dialog.name.text()

    player.in_dialog(lambda: player.press("Ctrl+P"), fill, player.naming(tmp_path / "list"))
    assert (tmp_path / "list.pdf").read_bytes().startswith(b"%PDF")
    player.restart()
    assert player.in_dialog(lambda: player.press("Ctrl+P"), look) == ["Player One"]


def test_proxies_and_pictures(player, tmp_path):
    steps = player.answering("Save PDF"), player.naming(tmp_path / "p.pdf")
    player.in_dialog(lambda: export(player, "Playtest proxies"), *steps)
    assert (tmp_path / "p.pdf").read_bytes().startswith(b"%PDF")
    export(player, "Copy a picture")
    assert QApplication.clipboard().image().width() > 800


def test_the_library_goes_to_a_folder_and_comes_back(player, tmp_path):
    mine = replace(heist().with_pile("maybe", pile(["Trust No One"])), name="Mine", notes="Two\nlines")
    player.editor.edit("Edit", mine)
    (folder := tmp_path / "out").mkdir()
    actions = player.window.menu_actions
    player.in_dialog(actions["Export every deck to a folder…"].trigger, player.naming(folder))
    player.in_dialog(actions["Import a folder…"].trigger, player.naming(folder))
    library = player.editor.library
    assert [library.load(listed.id).deck for listed in library.listing()].count(mine) == 2
