"""The dialog that asks for the paper size and, for a tournament decklist, the player's details."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, for_tournament: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Tournament decklist" if for_tournament else "Playtest proxies")
        self.name = named(QLineEdit(settings.player_name), "First and last name")
        self.player_id = named(QLineEdit(settings.player_id), "Melee.gg account or CyberpunkTCG ID")
        self.event_name = named(QLineEdit(placeholderText="Optional"), "Event")
        self.paper = named(QComboBox(), "Paper")
        self.paper.addItems(["A4", "Letter"])
        self.paper.setCurrentText("Letter" if settings.paper == "letter" else "A4")
        form = QFormLayout()
        fields = [self.name, self.player_id, self.event_name, self.paper] if for_tournament else [self.paper]
        for field in fields:
            form.addRow(field.accessibleName(), field)
        if for_tournament:
            hint = "Your name and ID are remembered on this computer. Leave them empty to write them by hand."
        else:
            hint = "Nine cards a page. Print at 100%, not “fit to page”, for true card size."
        save = button("Save PDF…", self.accept, "primary")
        save.setDefault(True)
        foot = row(STRETCH, button("Cancel", self.reject), save)
        self.setLayout(column(form, label(hint, 12, theme.MUTED, wrap=True), foot, gap=12, margins=(16,) * 4))
        self.setMinimumWidth(540 if for_tournament else 380)


def ask_print_details(parent: QWidget, settings: Settings, *, for_tournament: bool) -> str | None:
    """Ask, and put the answers in the settings. Return the event's name, or None on Cancel."""
    dialog = PrintDialog(parent, settings, for_tournament)
    event = dialog.event_name.text().strip() if dialog.exec() else None
    if event is not None:
        settings.player_name, settings.player_id = dialog.name.text().strip(), dialog.player_id.text().strip()
        settings.paper = "letter" if dialog.paper.currentText() == "Letter" else "a4"
    dialog.deleteLater()
    return event
