"""The dialog that asks for a version's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from crew_builder.errors import CrewError
from crew_builder.library.history import DocumentVersion
from crew_builder.render import theme
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row


class VersionNameDialog(QDialog):
    """Passes the typed name to `store_name`. If that raises CrewError, it stays open and says why."""

    def __init__(self, parent: QWidget, version: DocumentVersion, store_name: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._store_name = store_name
        self.setWindowTitle("Name this version")
        self._name = named(QLineEdit(version.name, placeholderText="Store championship"), "Version name")
        self._name.selectAll()
        self._error_label = label("", 12, theme.DANGER, wrap=True)
        save = button("Save name", lambda: self._save(self._name.text()), "primary")
        save.setDefault(True)
        remove_buttons = [button("Remove name", lambda: self._save(""))] if version.name else []
        buttons = row(*remove_buttons, STRETCH, button("Cancel", self.reject), save)
        question = label(f"Name version {version.number}", 15, bold=True)
        self.setLayout(column(question, self._name, self._error_label, buttons, margins=(14, 14, 14, 14)))
        self.setMinimumWidth(460)

    def _save(self, name: str) -> None:
        try:
            self._store_name(name)
        except CrewError as error:
            self._error_label.setText(str(error))
            self._name.setFocus()
        else:
            self.accept()
