"""The shortcut list and the About box."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from crew_builder import __version__
from crew_builder.cards.pool import Pool
from crew_builder.decks.formats import RULES_DATE, TOURNAMENT_RULES_DATE
from crew_builder.paths import home
from crew_builder.render import theme
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import STRETCH, ask_player, column, label, row

# Keys are in Qt's notation, with a comma and a space between alternatives.
_PAGE_KEYS = {
    "Cards": {
        "Enter": "Add, or move to the main deck",
        "Ctrl+Enter": "Add or move to the sideboard",
        "Alt+Enter": "Add or move to the maybe pile",
        "Up, Down": "Pick another search result",
        "+, -": "One more, one fewer",
        "Del": "Remove every copy",
        "Esc": "Clear the search",
    },
    "Table": {
        "Space": "Go to a card that can act",
        "Left, Right": "Go to any card",
        "Enter": "Pick it",
        "1, 2, 3": "Answer, up to 9",
        "E": "End the turn, or let an attack through",
        "P": "The pilot plays this turn",
        "R, N": "Restart, new deal",
    },
    "Hands": {
        "N": "Deal again",
        "K, M": "Keep, mulligan",
        "D": "Next turn",
        "O": "Play it out, or stop",
        "P": "Play this hand at the table",
        "G": "Next goal",
        "T": "Trainer on or off",
        "C": "Hard calls only",
        "E": "Enter a hand",
        "Esc": "Stop entering a hand",
        "Backspace": "Take back an entered card",
    },
    "Batch": {"F5": "Run", "Esc": "Cancel"},
    "Rules": {"Up, Down": "Another answer", "Enter": "Go into it", "Esc": "Back to the contents"},
}


def _key_list(title: str, keys: Mapping[str, str]) -> QFormLayout:
    """Lay out one titled list of keys and what they do."""
    form = QFormLayout(horizontalSpacing=16, verticalSpacing=4)
    form.addRow(label(title, 14, bold=True))
    for key, meaning in keys.items():
        form.addRow(label(key, color=theme.ACCENT), label(meaning, color=theme.SOFT))
    return form


def _with_key_names(keys: Mapping[str, str]) -> dict[str, str]:
    return {", ".join(map(key_name, each.split(", "))): meaning for each, meaning in keys.items()}


def show_shortcuts(parent: QWidget, actions: Mapping[str, QAction]) -> None:
    """Show the shortcuts of the menus' actions, and the keys of each page."""
    native = QKeySequence.SequenceFormat.NativeText
    menus = {
        key: text.rstrip("…") for text, each in actions.items() if (key := each.shortcut().toString(native))
    }
    dialog = QDialog(parent)
    dialog.setWindowTitle("Keyboard shortcuts")
    close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    close.rejected.connect(dialog.reject)
    groups = [_key_list(title, _with_key_names(keys)) for title, keys in _PAGE_KEYS.items()]
    pages = (column(*half, STRETCH, gap=16) for half in (groups[:2], groups[2:]))
    dialog.setLayout(
        column(row(_key_list("Everywhere", menus), *pages, gap=24), close, margins=(20, 16, 20, 16))
    )
    dialog.exec()
    dialog.deleteLater()


def show_about(parent: QWidget, pool: Pool) -> None:
    text = (
        f"Crew Builder {__version__}\n\n"
        f"{len(pool)} cards as of {pool.date}.\n"
        f"Comprehensive Rules of {RULES_DATE}; Tournament Rules of {TOURNAMENT_RULES_DATE}.\n"
        f"Your decks are in {home()}.\n\n"
        "This is an unofficial, non-commercial fan work. "
        "It is not approved or endorsed by CD PROJEKT RED or WeirdCo."
    )
    ask_player(parent, "About Crew Builder", text)
