"""Asks for a version's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from crew_builder.errors import CrewError
from crew_builder.library.history import DocumentVersion
from crew_builder.render import theme
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row


class NameDialog(QDialog):
    """Stays open, with the reason, while `store` refuses the name."""

    def __init__(self, parent: QWidget, version: DocumentVersion, store: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._store = store
        self.setWindowTitle("Name this version")
        self._name = named(QLineEdit(version.name, placeholderText="Store championship"), "Version name")
        self._name.selectAll()
        self._refusal = label("", 12, theme.DANGER, wrap=True)
        save = button("Save name", lambda: self._save(self._name.text()), "primary")
        save.setDefault(True)
        remove = [button("Remove name", lambda: self._save(""))] if version.name else []
        buttons = row(*remove, STRETCH, button("Cancel", self.reject), save)
        question = label(f"Name version {version.number}", 15, bold=True)
        self.setLayout(column(question, self._name, self._refusal, buttons, margins=(14, 14, 14, 14)))
        self.setMinimumWidth(460)

    def _save(self, name: str) -> None:
        try:
            self._store(name)
        except CrewError as error:
            self._refusal.setText(str(error))
            self._name.setFocus()
        else:
            self.accept()
