"""The filter chips under the search box. They show and rewrite its text, and hold no filter of their own."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from crew_builder.cards.card import Color
from crew_builder.ui.chips import Chip, ChipStrip
from crew_builder.ui.editor import Editor

if TYPE_CHECKING:
    from crew_builder.cards.search import Query
    from crew_builder.ui.build.filter_menus import FilterMenus

_MENU_FIELDS = {"ram": "RAM", "type": "Type", "cost": "Cost"}
_MORE_FIELDS = {"power": "Power", "keyword": "Keyword", "tag": "Tag", "set": "Set", "rarity": "Rarity"}


class FilterChips(ChipStrip):
    fits_toggled = Signal()

    def __init__(self, editor: Editor, search: QLineEdit) -> None:
        self.fits = Chip("Fits my Legends", "tick", tip="Show only cards within your Legends' RAM")
        self.colors = {color: Chip(color, color) for color in Color}
        self.menus = {field: Chip(title, menu=True) for field, title in _MENU_FIELDS.items()}
        self.sell = Chip("€$", tip="Cards with a Sell Tag")
        self.sell.setAccessibleName("Sell Tag")
        self.more = Chip("More", menu=True, tip="Power, keyword, tag, set and rarity")
        super().__init__([self.fits, *self.colors.values(), *self.menus.values(), self.sell, self.more])
        self._editor, self._search = editor, search
        self.fits.clicked.connect(self.fits_toggled)
        for color, chip in self.colors.items():
            chip.clicked.connect(partial(self._toggle, "color", color.lower()))
        for field, chip in self.menus.items():
            chip.clicked.connect(partial(self._open_menu, chip, {field: _MENU_FIELDS[field]}))
        self.sell.clicked.connect(partial(self._toggle, "sell", "yes"))
        self.more.clicked.connect(partial(self._open_menu, self.more, _MORE_FIELDS))

    def show_query(self, query: "Query | None") -> None:
        """Turn on the chips of the fields that the search narrows. None stands for an empty search."""
        if query is None:
            for chip in (*self.colors.values(), *self.menus.values(), self.sell, self.more):
                chip.setChecked(False)
            return
        from crew_builder.cards.search.chips import selected_values

        colors = selected_values(query, "color")
        for color, chip in self.colors.items():
            chip.setChecked(color.lower() in colors)
        for field, chip in self.menus.items():
            chip.setChecked(bool(selected_values(query, field)))
        self.sell.setChecked(selected_values(query, "sell") == {"yes"})
        self.more.setChecked(any(selected_values(query, field) for field in _MORE_FIELDS))

    @cached_property
    def _filter_menus(self) -> "FilterMenus":
        from crew_builder.ui.build.filter_menus import FilterMenus

        return FilterMenus(self._editor, self._search)

    def _toggle(self, field: str, value: str, _checked: bool = False) -> None:
        self._filter_menus.toggle(field, value)

    def _open_menu(self, chip: Chip, titles: dict[str, str], _checked: bool = False) -> None:
        self._filter_menus.open_menu(chip, titles)
