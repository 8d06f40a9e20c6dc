"""Asks for what a printed page needs, and remembers it."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row


class Details(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, player: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Tournament decklist" if player else "Playtest proxies")
        self.name = named(QLineEdit(settings.player_name), "First and last name")
        self.player_id = named(QLineEdit(settings.player_id), "Melee.gg account or CyberpunkTCG ID")
        self.occasion = named(QLineEdit(placeholderText="Optional"), "Event")
        self.paper = named(QComboBox(), "Paper")
        self.paper.addItems(["A4", "Letter"])
        self.paper.setCurrentIndex(settings.paper == "letter")
        form = QFormLayout()
        for field in (*((self.name, self.player_id, self.occasion) if player else ()), self.paper):
            form.addRow(field.accessibleName(), field)
        if player:
            hint = "Your name and ID are remembered on this computer. Leave them empty to write them by hand."
        else:
            hint = "Nine cards a page. Print at 100%, not “fit to page”, for true card size."
        save = button("Save PDF…", self.accept, "primary")
        save.setDefault(True)
        foot = row(STRETCH, button("Cancel", self.reject), save)
        self.setLayout(column(form, label(hint, 12, theme.MUTED, wrap=True), foot, gap=12, margins=(16,) * 4))
        self.setMinimumWidth(540 if player else 380)


def ask_details(parent: QWidget, settings: Settings, *, player: bool) -> str | None:
    """Puts the answers in the settings. Returns the event's name, or None if the player cancels."""
    dialog = Details(parent, settings, player)
    event = dialog.occasion.text().strip() if dialog.exec() else None
    if event is not None:
        settings.player_name, settings.player_id = dialog.name.text().strip(), dialog.player_id.text().strip()
        settings.paper = "letter" if dialog.paper.currentIndex() else "a4"
    dialog.deleteLater()
    return event
