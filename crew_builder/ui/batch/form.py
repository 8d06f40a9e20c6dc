"""The form that sets up a batch: how many games, on which seed, by which pilots and against whom."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from crew_builder.decks.hands import new_seed
from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew, crew_of
from crew_builder.pilots.roster import DEFAULT_PILOT, PILOTS
from crew_builder.render import theme
from crew_builder.trials.plan import BatchPlan, default_games
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.versions.chooser import DeckChooser
from crew_builder.ui.widgets import STRETCH, LayoutPart, column, label, named, number_box, row


def _pilot_box(name: str) -> QComboBox:
    box = named(QComboBox(), name)
    for pilot in PILOTS:
        box.addItem(pilot.capitalize(), pilot)
    box.setCurrentIndex(box.findData(DEFAULT_PILOT))
    return box


class OptionalDeck(QWidget):
    """A deck chooser, and any `more` controls, that its chip turns on."""

    changed = Signal()

    def __init__(self, editor: Editor, title: str, chip: Chip, *more: QWidget) -> None:
        super().__init__()
        self.chip, self.chooser = chip, DeckChooser(editor)
        for box in (self.chooser.decks, self.chooser.versions):
            box.setAccessibleName(f"{title}: {box.accessibleName()}")
            box.setMinimumContentsLength(8)
        boxes = cast(QBoxLayout, self.chooser.layout())
        boxes.setDirection(QBoxLayout.Direction.LeftToRight)
        boxes.setStretch(0, 3)
        boxes.setStretch(1, 2)
        self.setLayout(row(label(title, color=theme.MUTED), self.chooser, *more, grow=self.chooser))
        self.setMaximumWidth(560)
        self.hide()
        chip.clicked.connect(self._toggle)
        self.chooser.changed.connect(self.changed)

    def crew(self) -> Crew | None:
        """Return the chosen deck, or None while the chip is off. Raise CrewError if it cannot be played."""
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
    """The fields of a batch's plan. The page's own `controls` go at the end of the top row."""

    changed = Signal()
    submitted = Signal()  # Enter was pressed in a number box

    def __init__(self, editor: Editor, *controls: LayoutPart) -> None:
        super().__init__()
        self._editor = editor
        self.games = number_box("Games", default_games(DEFAULT_PILOT, None), 7)
        self._games_were_typed = False
        self.seed = number_box("Seed", new_seed(), 18)
        self.seed.setPlaceholderText("New")
        self.pilot, self.rival_pilot = _pilot_box("Pilot"), _pilot_box("Rival's pilot")
        rival_chip = Chip("Rival deck", "tick", tip="Play against a deck or version, not the passive rival")
        compare_chip = Chip("Compare", "tick", tip="Play the same games with another deck or version too")
        self.rival = OptionalDeck(editor, "Rival", rival_chip, self.rival_pilot)
        self.other = OptionalDeck(editor, "Compare with", compare_chip)
        top_row = row(gap=7)
        for field in (self.games, self.seed, self.pilot):
            top_row.addWidget(label(field.accessibleName(), color=theme.MUTED))
            top_row.addWidget(field)
            top_row.addSpacing(4)
        top_row.addLayout(row(rival_chip, compare_chip, STRETCH, *controls, gap=6), 1)
        decks = row(self.rival, self.other, gap=16)
        for place in range(decks.count()):
            decks.setStretch(place, 1)
        decks.addStretch()
        self.setLayout(column(top_row, decks))
        for box in (self.games, self.seed):
            box.textEdited.connect(self.changed)
            box.returnPressed.connect(self.submitted)
        self.games.textEdited.connect(self._keep_typed_games)
        for signal in (
            self.pilot.currentIndexChanged,
            self.rival_pilot.currentIndexChanged,
            self.rival.changed,
        ):
            signal.connect(self._suit_games_to_pilots)
            signal.connect(self.changed)
        self.other.changed.connect(self.changed)

    def fill_empty_seed(self) -> None:
        if not self.seed.text():
            self.seed.setText(str(new_seed()))

    def plan(self) -> BatchPlan:
        """Return the plan that the fields describe, or raise CrewError if it cannot be played."""
        return BatchPlan(
            crew_of(self._editor.deck),
            seed=int(self.seed.text() or 0),
            games=int(self.games.text() or 0),
            pilot=self.pilot.currentData(),
            rival=self.rival.crew(),
            rival_pilot=self.rival_pilot.currentData(),
            other=self.other.crew(),
        )

    def _keep_typed_games(self) -> None:
        self._games_were_typed = True

    def _suit_games_to_pilots(self) -> None:
        if not self._games_were_typed:
            rival_pilot = self.rival_pilot.currentData() if self.rival.chip.isChecked() else None
            self.games.setText(str(default_games(self.pilot.currentData(), rival_pilot)))
