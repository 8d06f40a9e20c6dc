"""The signals by which any part of the window reaches the others without knowing them."""

from PySide6.QtCore import QObject, Signal


class WindowMessages(QObject):
    """What a part of the window can ask for or announce. Anyone may emit these."""

    toast_requested = Signal(str)  # a remark that goes away by itself
    warning_raised = Signal(str)  # news about stored decks, which stays until it is dismissed
    card_hovered = Signal(object)  # the card to show large
    rules_requested = Signal(object)  # a card, keyword or problem code to look up
    build_page_requested = Signal()
    table_page_requested = Signal()
    hand_play_requested = Signal(object)  # a dealt hand, to play on from at the table
    window_closing = Signal()  # work in the background must stop
