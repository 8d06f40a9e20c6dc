"""The window's colours, font and style sheet, made from the shared theme."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from crew_builder.paths import resource
from crew_builder.render import theme

STYLE_SHEET = f"""
#panel {{ background: {theme.PANEL}; }}
#bar {{ background: {theme.SURFACE}; border-bottom: 1px solid {theme.LINE}; }}
#box {{ background: {theme.SURFACE}; border: 1px solid {theme.LINE}; border-radius: 8px; }}
#toast {{ background: {theme.RAISED}; border: 1px solid {theme.ACCENT}; border-radius: 8px; }}
#banner {{ background: {theme.DANGER_BACKGROUND}; border-bottom: 1px solid {theme.DANGER}; }}
QPushButton {{ background: {theme.RAISED}; border: 1px solid {theme.LINE}; border-radius: 6px;
    padding: 5px 11px;
    outline: none; }}
QPushButton:hover {{ border-color: {theme.MUTED}; }}
QPushButton:pressed, QPushButton:checked {{ background: {theme.ACCENT_BACKGROUND};
    border-color: {theme.ACCENT}; }}
QPushButton:focus {{ border-color: {theme.TEXT}; }}
QPushButton:disabled, #primary:disabled {{ color: {theme.FAINT}; background: transparent;
    border-color: {theme.LINE}; }}
#primary {{ background: {theme.ACCENT}; color: {theme.BACKGROUND}; border-color: {theme.ACCENT};
    font-weight: 600; }}
#primary:hover, #primary:focus {{ border-color: {theme.TEXT}; background: #7df0f4; }}
#small {{ padding: 3px 8px; font-size: 12px; }}
#quiet {{ background: transparent; border-color: transparent; color: {theme.MUTED}; padding: 3px 6px; }}
#quiet:hover, #quiet:focus, #quiet:checked {{ color: {theme.TEXT}; border-color: {theme.LINE}; }}
QLineEdit, QPlainTextEdit {{ background: {theme.SURFACE}; border: 1px solid {theme.LINE}; border-radius: 6px;
    padding: 5px 7px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {theme.ACCENT}; }}
#title {{ background: transparent; border-color: transparent; padding: 1px 2px; }}
#title:hover, #title:focus {{ border-color: {theme.LINE}; background: {theme.SURFACE}; }}
QListView, QTableView, QScrollArea {{ background: transparent; border: none; outline: none; }}
QComboBox {{ background: {theme.RAISED}; border: 1px solid {theme.LINE}; border-radius: 6px; padding: 5px 8px;
    combobox-popup: 0; }}
QComboBox:hover {{ border-color: {theme.MUTED}; }}
QComboBox:focus {{ border-color: {theme.ACCENT}; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{resource("down.png").as_posix()}"); width: 10px; height: 10px; }}
QComboBox QListView {{ background: {theme.RAISED}; }}
QHeaderView::section {{ background: {theme.BACKGROUND}; color: {theme.MUTED}; border: none;
    border-bottom: 1px solid {theme.LINE}; padding: 5px 4px; }}
QTabBar {{ outline: none; }}
QTabBar::tab {{ color: {theme.MUTED}; padding: 6px 2px; margin-right: 12px; border: none;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {theme.SOFT}; }}
QTabBar::tab:selected {{ color: {theme.TEXT}; border-bottom-color: {theme.ACCENT}; }}
QTabBar::tab:focus {{ color: {theme.ACCENT}; }}
#pages::tab {{ padding: 12px 3px; margin-right: 22px; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {theme.LINE}; border-radius: 3px; margin: 2px; min-height: 28px;
    min-width: 6px; }}
QScrollBar::handle:hover {{ background: {theme.FAINT}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSplitter::handle {{ background: {theme.LINE}; }}
QMenuBar {{ background: {theme.SURFACE}; color: {theme.SOFT}; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {theme.ACCENT_BACKGROUND}; }}
QMenu {{ background: {theme.RAISED}; border: 1px solid {theme.LINE}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: 4px 26px 4px 10px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {theme.FAINT}; }}
QMenu::separator {{ height: 1px; background: {theme.LINE}; margin: 4px 6px; }}
QCheckBox::indicator, QRadioButton::indicator {{ width: 12px; height: 12px; border: 1px solid {theme.MUTED};
    border-radius: 3px; }}
QRadioButton::indicator {{ border-radius: 7px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked {{ background: {theme.ACCENT}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFileDialog #backButton {{ qproperty-icon: url("{resource("left.png").as_posix()}"); }}
QFileDialog #forwardButton {{ qproperty-icon: url("{resource("right.png").as_posix()}"); }}
QFileDialog #toParentButton {{ qproperty-icon: url("{resource("up.png").as_posix()}"); }}
QToolTip {{ background: {theme.RAISED}; color: {theme.TEXT}; border: 1px solid {theme.LINE}; padding: 4px; }}
"""


def apply_theme(app: QApplication) -> None:
    """Give the application its dark palette and font. `make_window` adds the style sheet."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.RAISED), QColor(theme.BACKGROUND))
    for roles, color in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText), theme.TEXT),
        ((role.Base,), theme.SURFACE),
        ((role.AlternateBase,), theme.PANEL),
        ((role.Highlight,), "#1b5a66"),
        ((role.Link, role.Accent), theme.ACCENT),
        ((role.PlaceholderText,), theme.MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.FAINT))
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # for the title bar and the system's dialogs
    app.setStyle("Fusion")
    app.setPalette(palette)
    app.setFont(theme.font(13))
