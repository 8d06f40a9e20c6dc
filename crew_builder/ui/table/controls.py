"""The row over the table: the rival's deck and pilot, the seat and the seed."""

from typing import NamedTuple

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QWidget

from crew_builder.decks.hands import new_seed
from crew_builder.pilots.roster import DEFAULT_PILOT, PASSIVE, PILOTS, PilotKind
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import label, named, number_box, row, tooltip

_FIRST_SEAT_BY_LABEL = {"Go first": 0, "Go second": 1, "Toss for it": None}
_DIFFICULTY_BY_PILOT = {"passive": "plays no cards", "greedy": "easy", "planner": "normal", "expert": "hard"}


class _DifficultyDelegate(QStyledItemDelegate):
    """Adds each pilot's difficulty in the open list. The closed box has no room for it in a small window."""

    def displayText(self, name: str, locale: QLocale | QLocale.Language) -> str:
        return f"{name} ({_DIFFICULTY_BY_PILOT[name.lower()]})"


class GameOptions(NamedTuple):
    """What the controls were set to, so that Undo can set them again."""

    rival_id: str
    rival_pilot: int
    seat: int
    seed: str


class GameControls(QWidget):
    """The boxes that choose the rival's deck and pilot, who goes first and the seed."""

    changed = Signal(str)  # the name of the change, for Undo

    def __init__(self, editor: Editor, going_second: bool) -> None:
        super().__init__()
        self._editor = editor
        self.rivals = named(QComboBox(), "Rival")
        self.rivals.setFixedWidth(170)
        self.pilots = named(QComboBox(), "Rival's pilot")
        self.pilots.setToolTip(tooltip("Who plays the rival's deck"))
        for name in _DIFFICULTY_BY_PILOT:
            self.pilots.addItem(name.capitalize(), name)
        self.pilots.setItemDelegate(_DifficultyDelegate(self))
        self.pilots.view().setMinimumWidth(self.pilots.view().sizeHintForColumn(0) + 24)
        self.pilots.setCurrentIndex(self.pilots.findData(DEFAULT_PILOT))
        self.seat = named(QComboBox(), "Who goes first")
        self.seat.addItems(list(_FIRST_SEAT_BY_LABEL))
        self.set_going_second(going_second)
        self.seed = number_box("Seed", new_seed())
        self.setLayout(
            row(self.rivals, self.pilots, self.seat, label("Seed", color=theme.MUTED), self.seed, gap=6)
        )
        self.rivals.activated.connect(lambda: self.changed.emit("Change rival"))
        self.pilots.activated.connect(lambda: self.changed.emit("Change the rival's pilot"))
        self.seat.activated.connect(lambda: self.changed.emit("Change who goes first"))
        self.seed.returnPressed.connect(lambda: self.changed.emit("Change seed"))

    @property
    def first(self) -> int | None:
        """The seat that goes first, or None for a toss."""
        return _FIRST_SEAT_BY_LABEL[self.seat.currentText()]

    @property
    def rival_id(self) -> str:
        """The id of the rival's deck in the library, or "" for a copy of the player's."""
        return self.rivals.currentData() or ""

    @property
    def rival_pilot(self) -> PilotKind:
        return PILOTS.get(self.pilots.currentData(), PASSIVE)

    @property
    def options(self) -> GameOptions:
        return GameOptions(
            self.rival_id, self.pilots.currentIndex(), self.seat.currentIndex(), self.seed.text()
        )

    def show_options(self, options: GameOptions) -> None:
        self.rivals.setCurrentIndex(max(self.rivals.findData(options.rival_id), 0))
        self.pilots.setCurrentIndex(options.rival_pilot)
        self.seat.setCurrentIndex(options.seat)
        self.seed.setText(options.seed)

    def set_going_second(self, going_second: bool) -> None:
        self.seat.setCurrentIndex(1 if going_second else 0)

    def choose_same_deck(self) -> None:
        self.rivals.setCurrentIndex(0)
        self.changed.emit("Change rival")

    def list_rivals(self) -> None:
        """Fill the rival box from the library, and keep the chosen deck if it is still there."""
        chosen = self.rival_id
        self.rivals.clear()
        self.rivals.addItem("vs the same deck", "")
        for summary in self._editor.library.listing():
            self.rivals.addItem(f"vs {' '.join(summary.name[:80].split())}", summary.id)
        self.rivals.setCurrentIndex(max(self.rivals.findData(chosen), 0))
