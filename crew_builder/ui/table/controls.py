"""The row over the table: who the rival is, the seat and the seed."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from crew_builder.decks.hands import new_seed
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import label, named, number_box, row

_SEATS = {"Go first": 0, "Go second": 1, "Toss for it": None}


class Options(NamedTuple):
    rival_id: str
    seat: int
    seed: str


class Controls(QWidget):
    changed = Signal(str)  # the name of the change, for Undo

    def __init__(self, editor: Editor, second: bool) -> None:
        super().__init__()
        self._editor = editor
        self.rivals = named(QComboBox(), "Rival")
        self.rivals.setFixedWidth(170)
        self.seat = named(QComboBox(), "Who goes first")
        self.seat.addItems(list(_SEATS))
        self.seat.setCurrentIndex(second)
        self.seed = number_box("Seed", new_seed())
        self.setLayout(row(self.rivals, self.seat, label("Seed", color=theme.MUTED), self.seed, gap=6))
        self.rivals.activated.connect(lambda: self.changed.emit("Change rival"))
        self.seat.activated.connect(lambda: self.changed.emit("Change who goes first"))
        self.seed.returnPressed.connect(lambda: self.changed.emit("Change seed"))

    @property
    def first(self) -> int | None:
        return _SEATS[self.seat.currentText()]

    @property
    def rival_id(self) -> str:
        """Empty for the passive rival."""
        return self.rivals.currentData() or ""

    @property
    def options(self) -> Options:
        return Options(self.rival_id, self.seat.currentIndex(), self.seed.text())

    def show_options(self, options: Options) -> None:
        self.rivals.setCurrentIndex(max(self.rivals.findData(options.rival_id), 0))
        self.seat.setCurrentIndex(options.seat)
        self.seed.setText(options.seed)

    def choose_passive(self) -> None:
        self.rivals.setCurrentIndex(0)
        self.changed.emit("Change rival")

    def list_rivals(self) -> None:
        chosen = self.rival_id
        self.rivals.clear()
        self.rivals.addItem("Passive rival", "")
        for listed in self._editor.library.listing():
            self.rivals.addItem(f"vs {' '.join(listed.name[:80].split())}", listed.id)
        self.rivals.setCurrentIndex(max(self.rivals.findData(chosen), 0))
