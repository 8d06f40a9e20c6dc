"""Filter chips. They read and rewrite the search text, so there is one filter."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from crew_builder.cards.card import Color
from crew_builder.cards.search import Query, parse
from crew_builder.cards.search.chips import choose, chosen, options
from crew_builder.ui.chips import Chip, ChipStrip
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import literal, offer

_MENUS = {"ram": "RAM", "type": "Type", "cost": "Cost"}
_MORE = {"power": "Power", "keyword": "Keyword", "tag": "Tag", "set": "Set", "rarity": "Rarity"}


class _TickMenu(QMenu):
    """Stays open, so that several values can be ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


class Filters(ChipStrip):
    fits_toggled = Signal()

    def __init__(self, editor: Editor, search: QLineEdit) -> None:
        self.fits = Chip("Fits my Legends", "tick", tip="Show only cards within your Legends' RAM")
        self.colors = {color: Chip(color, color) for color in Color}
        self.menus = {field: Chip(title, menu=True) for field, title in _MENUS.items()}
        self.sell = Chip("€$", tip="Cards with a Sell Tag")
        self.sell.setAccessibleName("Sell Tag")
        self.more = Chip("More", menu=True, tip="Power, keyword, tag, set and rarity")
        super().__init__([self.fits, *self.colors.values(), *self.menus.values(), self.sell, self.more])
        self._editor, self._search = editor, search
        self.fits.clicked.connect(self.fits_toggled)
        for color, chip in self.colors.items():
            chip.clicked.connect(partial(self._toggle, "color", color.lower()))
        for field, chip in self.menus.items():
            chip.clicked.connect(partial(self._open, chip, field))
        self.sell.clicked.connect(partial(self._toggle, "sell", "yes"))
        self.more.clicked.connect(partial(self._open, self.more, ""))

    def mirror(self, query: Query) -> None:
        colors = chosen(query, "color")
        for color, chip in self.colors.items():
            chip.setChecked(color.lower() in colors)
        for field, chip in self.menus.items():
            chip.setChecked(bool(chosen(query, field)))
        self.sell.setChecked(chosen(query, "sell") == {"yes"})
        self.more.setChecked(any(chosen(query, field) for field in _MORE))

    def _chosen(self, field: str) -> set[str]:
        return chosen(parse(self._search.text(), self._editor.pool), field)

    def _set(self, field: str, values: set[str]) -> None:
        text = choose(self._search.text(), field, values, self._editor.pool).strip()
        self._search.setText(text and f"{text} ")

    def _toggle(self, field: str, value: str, _checked: bool = False) -> None:
        self._set(field, self._chosen(field) - {"no"} ^ {value})

    def _open(self, chip: Chip, field: str, _checked: bool = False) -> None:
        menu = _TickMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        if field:
            self._fill(menu, field)
        else:
            for each, title in _MORE.items():
                values = _TickMenu(title, menu)
                menu.addMenu(values)
                self._fill(values, each)
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

    def _fill(self, menu: QMenu, field: str) -> None:
        offer(menu, "Any", partial(self._set, field, set()))
        ticked = self._chosen(field)
        for option in options(field, self._editor.pool):
            action = menu.addAction(literal(option.label))
            action.setCheckable(True)
            action.setChecked(option.value in ticked)
            action.triggered.connect(partial(self._toggle, field, option.value))
