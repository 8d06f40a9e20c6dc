"""What to play: how many games, on which seed, by which pilot and against whom."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from crew_builder.decks.hands import new_seed
from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew, crew_of
from crew_builder.render import theme
from crew_builder.trials.plan import PILOTS, USUAL_GAMES, Plan
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.versions.chooser import DeckChooser
from crew_builder.ui.widgets import STRETCH, LayoutPart, column, label, named, number_box, row


class OptionalDeck(QWidget):
    """A deck chooser that its chip turns on."""

    changed = Signal()

    def __init__(self, editor: Editor, title: str, chip: Chip) -> None:
        super().__init__()
        self.chip, self.chooser = chip, DeckChooser(editor)
        for box in (self.chooser.decks, self.chooser.versions):
            box.setAccessibleName(f"{title}: {box.accessibleName()}")
            box.setMinimumContentsLength(8)
        boxes = cast(QBoxLayout, self.chooser.layout())
        boxes.setDirection(QBoxLayout.Direction.LeftToRight)
        boxes.setStretch(0, 3)
        boxes.setStretch(1, 2)
        self.setLayout(row(label(title, color=theme.MUTED), self.chooser, grow=self.chooser))
        self.setMaximumWidth(560)
        self.hide()
        chip.clicked.connect(self._toggle)
        self.chooser.changed.connect(self.changed)

    def crew(self) -> Crew | None:
        if not self.chip.isChecked():
            return None
        if self.chooser.deck is None:
            raise CrewError(f"“{self.chooser.title}” cannot be read.")
        return crew_of(self.chooser.deck)._replace(name=self.chooser.title)

    def _toggle(self) -> None:
        self.chip.setChecked(not self.chip.isChecked())
        self.setVisible(self.chip.isChecked())
        self.changed.emit()


class PlanForm(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, editor: Editor, *controls: LayoutPart) -> None:
        super().__init__()
        self._editor = editor
        self.games, self.seed = number_box("Games", USUAL_GAMES, 7), number_box("Seed", new_seed(), 18)
        self.seed.setPlaceholderText("New")
        self.pilot = named(QComboBox(), "Pilot")
        for name in PILOTS:
            self.pilot.addItem(name.capitalize(), name)
        against = Chip("Rival deck", "tick", tip="Play against a deck or version, not the passive rival")
        beside = Chip("Compare", "tick", tip="Play the same games with another deck or version too")
        self.rival = OptionalDeck(editor, "Rival", against)
        self.other = OptionalDeck(editor, "Compare with", beside)
        head = row(gap=7)
        for field in (self.games, self.seed, self.pilot):
            head.addWidget(label(field.accessibleName(), color=theme.MUTED))
            head.addWidget(field)
            head.addSpacing(4)
        head.addLayout(row(against, beside, STRETCH, *controls, gap=6), 1)
        decks = row(self.rival, self.other, gap=16)
        for place in range(decks.count()):
            decks.setStretch(place, 1)
        decks.addStretch()
        self.setLayout(column(head, decks))
        for box in (self.games, self.seed):
            box.textEdited.connect(self.changed)
            box.returnPressed.connect(self.entered)
        for signal in (self.pilot.currentIndexChanged, self.rival.changed, self.other.changed):
            signal.connect(self.changed)

    def settle_seed(self) -> None:
        if not self.seed.text():
            self.seed.setText(str(new_seed()))

    def plan(self) -> Plan:
        """Raises CrewError, with the cause, when it cannot be played."""
        return Plan(
            crew_of(self._editor.deck),
            seed=int(self.seed.text() or 0),
            games=int(self.games.text() or 0),
            pilot=self.pilot.currentData(),
            rival=self.rival.crew(),
            other=self.other.crew(),
        )
