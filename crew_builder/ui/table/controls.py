"""The row over the table: who the rival is, the seat and the seed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from crew_builder.decks.dealing import new_seed
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import label, named, number_box, row

_SEATS = {"Go first": 0, "Go second": 1, "Toss for it": None}


class Controls(QWidget):
    changed = Signal()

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
        self.rivals.activated.connect(self.changed)
        self.seat.activated.connect(self.changed)
        self.seed.returnPressed.connect(self.changed)

    @property
    def first(self) -> int | None:
        return _SEATS[self.seat.currentText()]

    @property
    def rival_id(self) -> str:
        """Empty for the passive rival."""
        return self.rivals.currentData() or ""

    def choose_passive(self) -> None:
        self.rivals.setCurrentIndex(0)
        self.changed.emit()

    def list_rivals(self) -> None:
        chosen = self.rival_id
        self.rivals.clear()
        self.rivals.addItem("Passive rival", "")
        for listed in self._editor.library.listing():
            self.rivals.addItem(f"vs {' '.join(listed.name[:80].split())}", listed.id)
        self.rivals.setCurrentIndex(max(self.rivals.findData(chosen), 0))
