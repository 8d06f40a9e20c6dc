"""Whatever a player types stays text, in every view, export and command. A Qt warning fails a test."""

import csv
import html
import io
import json
import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage, QKeySequence, Qt, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLabel, QMenu, QWidget

from crew_builder.cards.card import UnknownCard
from crew_builder.cli.runner import run
from crew_builder.decks.deck import Goal, Zone
from crew_builder.library.library import Library
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.write.formats import WRITERS
from crew_builder.ui.pages import PAGES
from tests.decks_for_tests import heist
from tests.player import HISTORY_KEYS
from tests.printouts import text_of

MARKUP = '<b>Zed</b> &amp; R&Q <img src="x"> [*] %1 {0}'
TEXTS = {
    "markup": MARKUP,
    "formula and path": "=cmd|'/c calc'!A1 ../a\\b/c",
    "lines and scripts": "one\n3 Floor It\t😀 夜の街 محمد",
}
each_text = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)


def flat(text):
    return " ".join(text.split())


def awkward_deck(text):
    named = replace(heist(), name=text, notes=text, goals=(Goal(("1+ t:unit",), 1, text),))
    return named.add(UnknownCard(text), Zone.MAIN)


def shelve(library, text):
    stored = library.create(awkward_deck(text), text)
    library.name_version(stored.id, 1, text)
    return stored.id


def rendered(text):
    if not Qt.mightBeRichText(text):
        return text
    document = QTextDocument()
    document.setHtml(text)
    return document.toPlainText()


def tips(widget):
    yield widget.toolTip()
    if isinstance(widget, QAbstractItemView) and (model := widget.model()):
        yield from (model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) or "" for row in range(60))


def seen(root):
    """Paints it, and gives the words of its labels, tooltips, buttons and menus as Qt would show them."""
    assert not root.grab().isNull()
    words = []
    for widget in [root, *root.findChildren(QWidget)]:
        words += map(rendered, tips(widget))
        if isinstance(widget, QLabel):
            plain = widget.textFormat() is Qt.TextFormat.PlainText
            words.append(widget.text() if plain else rendered(widget.text()))
        keyed = (
            widget.actions() if isinstance(widget, QMenu) else [widget] * isinstance(widget, QAbstractButton)
        )
        for each in keyed:
            assert QKeySequence.mnemonic(each.text()) != QKeySequence("Alt+Q") or each.text() == "&Quit"
            words.append(re.sub("&(.)", r"\1", each.text()))
    for each in words:
        assert each.count("Zed") == each.count("<b>Zed"), f"read as HTML: {each}"
        assert not re.search("Zed</b> (& |amp;)", each), f"lost its ampersand: {each}"
        assert html.escape("<b>") not in each, f"escaped twice: {each}"
    return flat(" ".join(words))


def look_and_close(dialog):
    words = seen(dialog)
    dialog.reject()
    return words


def export(player, *entries):
    player.click(player.window.top.export)
    for entry in entries:
        player.choose(entry)


@pytest.fixture
def owner(player, text):
    player.editor.open(shelve(player.editor.library, text))
    player.window.library_panel.refresh()
    return player


def test_the_check_itself_sees_text_that_was_taken_for_markup(qapp):
    for widget in (QLabel(MARKUP), QMenu()):
        widget.addAction(MARKUP)
        with pytest.raises(AssertionError):
            seen(widget)


@each_text
def test_every_page_and_a_restart(owner, text, qtbot):
    for known_cards_only in (False, True):  # some pages refuse a deck with an unknown card
        if known_cards_only:
            owner.editor.edit(text, owner.deck.without([UnknownCard(text)], [Zone.MAIN]))
        for tab in PAGES:
            owner.window.show_page(tab)
            qtbot.wait(80)
            seen(owner.window)
    owner.restart()
    assert owner.deck == replace(awkward_deck(text), main=heist().main)
    assert owner.window.windowHandle().title() == f"{flat(text)} – Crew Builder"
    owner.click_tab(owner.panel.tabs, 3)
    assert owner.panel.notes.toPlainText() == text


@each_text
def test_dialogs_menus_and_toasts(owner, text):
    def press(keys, *steps):
        return owner.in_dialog(lambda: owner.press(keys), *steps)[0]

    assert flat(text) in flat(owner.verdict)
    for keys in (HISTORY_KEYS, "Ctrl+P", "Ctrl+Shift+G"):
        assert flat(text) in press(keys, look_and_close)
    press("Ctrl+K", look_and_close)
    (words,) = owner.in_dialog(lambda: owner.click_button("Choose", owner.panel.verdict), look_and_close)
    assert flat(text) in words

    owner.press("Ctrl+Shift+C")
    assert flat(text) in flat(owner.toast_text)
    cards = [line.card for line in owner.panel.list.zone_model.lines]
    owner.click_row(owner.panel.list, cards.index(UnknownCard(text)))
    owner.press("Del")
    assert flat(text) in seen(owner.window.menuBar())
    owner.press("Ctrl+Z")
    owner.in_dialog(lambda: owner.paste(WRITERS["json"].write(owner.deck)), look_and_close)
    owner.window.library_panel.delete()
    assert flat(text) in seen(owner.window.toast)
    owner.click_button("Bring back", owner.window.toast)
    assert owner.deck == awkward_deck(text)


@each_text
def test_every_file_that_the_window_saves(owner, text, tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    owner.window.settings.export_folder = str(folder)
    owner.window.settings.player_name = text
    exporter, anyway = owner.window.exporter, owner.answering("Export anyway")

    def accept(dialog):
        seen(dialog)
        dialog.accept()

    def saved(opener, *steps):
        owner.in_dialog(opener, *steps, accept)
        (path,) = folder.iterdir()
        data = path.read_bytes()
        path.unlink()
        return data

    for writer in WRITERS.values():
        data = saved(lambda writer=writer: exporter.save(writer), *[anyway] * writer.is_for_registration)
        assert data == writer.encode(awkward_deck(text))
    start = text.split()[0]
    assert text_of(saved(exporter.save_sheet, anyway, accept)).count(start) >= 3  # deck, player and card
    assert start in text_of(saved(exporter.save_proxies, accept))
    assert not QImage.fromData(saved(exporter.save_picture)).isNull()
    export(owner, "Copy a picture")
    assert not QApplication.clipboard().image().isNull()


@each_text
@pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)
def test_no_list_gains_a_card_from_a_name(writer, text, pool):
    written = writer.write(replace(awkward_deck(text), main=heist().main))
    (reading,) = read_text(written, pool, "Unnamed")
    assert (reading.deck.main, reading.deck.legends) == (heist().main, heist().legends)


@each_text
def test_json_keeps_every_letter_and_csv_holds_no_formula(text, pool):
    deck = awkward_deck(text)
    assert read_text(WRITERS["json"].write(deck), pool, "Unnamed")[0].deck == deck
    cells = [cell for row in csv.reader(io.StringIO(WRITERS["csv"].write(deck))) for cell in row]
    assert any(flat(text) in flat(cell) for cell in cells)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@each_text
def test_every_command(text, pool, capsys, tmp_path, qapp):
    with Library.open(pool) as library:
        id = shelve(library, text)
        known = library.create(replace(awkward_deck(text), main=heist().main)).id

    def said(*arguments):
        status = run(list(arguments))
        printed = capsys.readouterr()
        assert status in (0, 1), printed.err
        assert "\n3 Floor It\t" not in printed.out, "a name began a line of its own"
        return printed.out

    for command in (["check", id], ["decks"], ["history", id], ["diff", known, id], ["legends", id]):
        assert flat(text) in flat(said(*command))
        assert json.loads(said(*command, "--json"))
    for command in (["hand"], ["odds", "--need", "1+ t:unit"], ["economy"], ["goldfish", "--games", "2"]):
        assert said(*command, known)
    assert said("cards", "--deck", id, "indeck")
    assert said("diff", f"{id}@1", known)
    for target in [*WRITERS, "sheet", "proxies", "image"]:
        said("export", id, "--to", target, "-o", str(tmp_path / target))
        assert (tmp_path / target).stat().st_size
    said("decks", "--export", str(tmp_path / "all"))
    assert [path.suffix for path in (tmp_path / "all").iterdir()] == [".json"] * 4
    assert flat(text) in flat(said("import", str(tmp_path / "all")))
