"""The window's look, from the shared theme."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from crew_builder.paths import resource
from crew_builder.render import theme as t

_SHEET = f"""
#panel {{ background: {t.PANEL}; }}
#bar {{ background: {t.SURFACE}; border-bottom: 1px solid {t.LINE}; }}
#box {{ background: {t.SURFACE}; border: 1px solid {t.LINE}; border-radius: 8px; }}
#toast {{ background: {t.RAISED}; border: 1px solid {t.ACCENT}; border-radius: 8px; }}
#banner {{ background: {t.DANGER_GROUND}; border-bottom: 1px solid {t.DANGER}; }}
QPushButton {{ background: {t.RAISED}; border: 1px solid {t.LINE}; border-radius: 6px; padding: 5px 11px;
    outline: none; }}
QPushButton:hover {{ border-color: {t.MUTED}; }}
QPushButton:pressed, QPushButton:checked {{ background: {t.ACCENT_GROUND}; border-color: {t.ACCENT}; }}
QPushButton:focus {{ border-color: {t.TEXT}; }}
QPushButton:disabled, #primary:disabled {{ color: {t.FAINT}; background: transparent;
    border-color: {t.LINE}; }}
#primary {{ background: {t.ACCENT}; color: {t.BACKGROUND}; border-color: {t.ACCENT}; font-weight: 600; }}
#primary:hover, #primary:focus {{ border-color: {t.TEXT}; background: #7df0f4; }}
#small {{ padding: 3px 8px; font-size: 12px; }}
#quiet {{ background: transparent; border-color: transparent; color: {t.MUTED}; padding: 3px 6px; }}
#quiet:hover, #quiet:focus, #quiet:checked {{ color: {t.TEXT}; border-color: {t.LINE}; }}
QLineEdit, QPlainTextEdit {{ background: {t.SURFACE}; border: 1px solid {t.LINE}; border-radius: 6px;
    padding: 5px 7px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {t.ACCENT}; }}
#title {{ background: transparent; border-color: transparent; padding: 1px 2px; }}
#title:hover, #title:focus {{ border-color: {t.LINE}; background: {t.SURFACE}; }}
QListView, QTableView, QScrollArea {{ background: transparent; border: none; outline: none; }}
QComboBox {{ background: {t.RAISED}; border: 1px solid {t.LINE}; border-radius: 6px; padding: 5px 8px;
    combobox-popup: 0; }}
QComboBox:hover {{ border-color: {t.MUTED}; }}
QComboBox:focus {{ border-color: {t.ACCENT}; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{resource("down.png").as_posix()}"); width: 10px; height: 10px; }}
QComboBox QListView {{ background: {t.RAISED}; }}
QHeaderView::section {{ background: {t.BACKGROUND}; color: {t.MUTED}; border: none;
    border-bottom: 1px solid {t.LINE}; padding: 5px 4px; }}
QTabBar {{ outline: none; }}
QTabBar::tab {{ color: {t.MUTED}; padding: 6px 2px; margin-right: 12px; border: none;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {t.SOFT}; }}
QTabBar::tab:selected {{ color: {t.TEXT}; border-bottom-color: {t.ACCENT}; }}
QTabBar::tab:focus {{ color: {t.ACCENT}; }}
#pages::tab {{ padding: 12px 3px; margin-right: 22px; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {t.LINE}; border-radius: 3px; margin: 2px; min-height: 28px;
    min-width: 6px; }}
QScrollBar::handle:hover {{ background: {t.FAINT}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSplitter::handle {{ background: {t.LINE}; }}
QMenuBar {{ background: {t.SURFACE}; color: {t.SOFT}; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {t.ACCENT_GROUND}; }}
QMenu {{ background: {t.RAISED}; border: 1px solid {t.LINE}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: 4px 26px 4px 10px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {t.FAINT}; }}
QMenu::separator {{ height: 1px; background: {t.LINE}; margin: 4px 6px; }}
QCheckBox::indicator, QRadioButton::indicator {{ width: 12px; height: 12px; border: 1px solid {t.MUTED};
    border-radius: 3px; }}
QRadioButton::indicator {{ border-radius: 7px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked {{ background: {t.ACCENT}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFileDialog #backButton {{ qproperty-icon: url("{resource("left.png").as_posix()}"); }}
QFileDialog #forwardButton {{ qproperty-icon: url("{resource("right.png").as_posix()}"); }}
QFileDialog #toParentButton {{ qproperty-icon: url("{resource("up.png").as_posix()}"); }}
QToolTip {{ background: {t.RAISED}; color: {t.TEXT}; border: 1px solid {t.LINE}; padding: 4px; }}
"""


def dress(app: QApplication) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(t.RAISED), QColor(t.BACKGROUND))
    for roles, color in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText), t.TEXT),
        ((role.Base,), t.SURFACE),
        ((role.AlternateBase,), t.PANEL),
        ((role.Highlight,), "#1b5a66"),
        ((role.Link, role.Accent), t.ACCENT),
        ((role.PlaceholderText,), t.MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(t.FAINT))
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # for the title bar and the system's dialogs
    app.setStyle("Fusion")
    app.setPalette(palette)
    app.setFont(t.font(13))
    app.setStyleSheet(_SHEET)
