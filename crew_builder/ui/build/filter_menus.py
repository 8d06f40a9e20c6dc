"""What a click on a filter chip does: it rewrites the search text, at once or through a menu."""

from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from crew_builder.cards.search import parse
from crew_builder.cards.search.chips import chip_options, select_values, selected_values
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import add_menu_item, escape_menu_text


class _TickMenu(QMenu):
    """A menu that stays open, so that several values can be ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


class FilterMenus:
    """Reads and changes the values that the search text allows for a field, such as `cost`."""

    def __init__(self, editor: Editor, search: QLineEdit) -> None:
        self._editor, self._search = editor, search

    def toggle(self, field: str, value: str, _checked: bool = False) -> None:
        """Allow the value, or stop allowing it. A typed `sell:no` gives way to the €$ chip."""
        self._set_values(field, (self._values(field) - {"no"}) ^ {value})

    def open_menu(self, chip: QWidget, titles: dict[str, str]) -> None:
        """Open a menu under the chip for one field, or with a submenu for each of several."""
        menu = _TickMenu(chip)
        menu.aboutToHide.connect(menu.deleteLater)
        for field, title in titles.items():
            if len(titles) == 1:
                self._fill(menu, field)
            else:
                submenu = _TickMenu(title, menu)
                menu.addMenu(submenu)
                self._fill(submenu, field)
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

    def _values(self, field: str) -> set[str]:
        return selected_values(parse(self._search.text(), self._editor.pool), field)

    def _set_values(self, field: str, values: set[str]) -> None:
        text = select_values(self._search.text(), field, values, self._editor.pool).strip()
        self._search.setText(f"{text} " if text else "")

    def _fill(self, menu: QMenu, field: str) -> None:
        add_menu_item(menu, "Any", partial(self._set_values, field, set()))
        ticked = self._values(field)
        for option in chip_options(field, self._editor.pool):
            action = menu.addAction(escape_menu_text(option.label))
            action.setCheckable(True)
            action.setChecked(option.value in ticked)
            action.triggered.connect(partial(self.toggle, field, option.value))
