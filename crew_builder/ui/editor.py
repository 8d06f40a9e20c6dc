"""The open deck, and the one gateway through which every edit to it goes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.pool_change import deck_in_pool
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.ui.deck_saver import DeckSaver, Draft
from crew_builder.ui.messages import WindowMessages

_UNDO_LIMIT = 500


class _EditStep(QUndoCommand):
    """One edit on a deck's undo stack. Typed edits with the same label merge into one step."""

    def __init__(
        self, label: str, before: Deck, after: Deck, typing: bool, apply: Callable[[Deck, str, bool], None]
    ) -> None:
        super().__init__(" ".join(label.split()))  # Qt would cut it at a line break
        self._before, self._after, self._typing, self._apply = before, after, typing, apply

    def redo(self) -> None:
        self._apply(self._after, self.text(), self._typing)

    def undo(self) -> None:
        self._apply(self._before, f"Undo {self.text()}", False)

    def id(self) -> int:
        return 1 if self._typing else -1  # Qt never merges a step whose id is -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _EditStep) or other.text() != self.text():
            return False
        self._after = other._after
        return True

    def use_pool(self, pool: Pool) -> None:
        self._before, self._after = deck_in_pool(self._before, pool), deck_in_pool(self._after, pool)


class Editor(QObject):
    """Holds the open deck and its verdict, applies edits with undo, and tells every view.

    Views reach the other parts of the window through `messages`, and the state of saving through `saver`.
    """

    deck_changed = Signal()  # `deck` is another value
    deck_opened = Signal()  # another deck is open; `deck_changed` comes first
    pool_changed = Signal()  # views must drop their cards for those of `pool`; `deck_changed` follows

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self.pool = library, library.pool
        self.messages = WindowMessages()
        self.saver = DeckSaver(library, self.messages)
        self.undo_group = QUndoGroup(self)
        self._undo_stacks: dict[Draft, QUndoStack] = {}
        self.saver.draft_reloaded.connect(self._follow_reload)
        self._open_draft(self.saver.new_draft(Deck()))

    @property
    def deck(self) -> Deck:
        return self._draft.deck

    @property
    def deck_id(self) -> str:
        """The open deck's id in the library; empty until it is first saved."""
        return self._draft.stored.id if self._draft.stored else ""

    @property
    def decks_at_risk(self) -> list[Deck]:
        """The decks whose edits would be lost by quitting now."""
        if self.saver.keeps_decks:
            return self.saver.unsaved_decks
        return [draft.deck for draft, stack in self._undo_stacks.items() if stack.count()]

    def edit(self, label: str, deck: Deck, *, typing: bool = False) -> None:
        """Make `deck` the open deck's new value, as an undo step with this label, and save it.

        A run of typing is one undo step, and is saved within a second rather than at each letter.
        """
        if deck != self.deck:
            self._undo_stacks[self._draft].push(_EditStep(label, self.deck, deck, typing, self._apply))

    def open(self, deck_id: str) -> None:
        """Open a stored deck. Raise CrewError if it cannot be read."""
        self.saver.save_now()
        self._open_draft(self.saver.load_draft(deck_id))

    def open_any(self, preferred_id: str = "") -> None:
        """Open the preferred deck, else the last edited deck that can be read, else a blank one."""
        try:
            deck_ids = [summary.id for summary in self.library.listing()]
        except CrewError as error:
            deck_ids = []
            self.messages.warning_raised.emit(str(error))
        if preferred_id in deck_ids:
            deck_ids.insert(0, preferred_id)
        for deck_id in deck_ids:
            try:
                self.open(deck_id)
            except CrewError as error:
                self.messages.warning_raised.emit(str(error))
            else:
                return
        self._open_draft(self.saver.new_draft(Deck()))

    def create(self, deck: Deck, label: str) -> None:
        """Add a deck to the library and open it. It opens even if it cannot be saved yet."""
        draft = self.saver.new_draft(deck, label)
        self.saver.save_now()
        self._open_draft(draft)

    def create_all(self, decks: list[Deck], label: str) -> None:
        """Add all the decks to the library and open the first, or add none and raise CrewError."""
        self.open(self.library.create_all(decks, label)[0].id)
        self.saver.library_changed.emit()

    def redirect_undo(self, stack: QUndoStack | None) -> None:
        """Make Undo and Redo work on another stack, such as a game's. None gives them back to the deck."""
        self.undo_group.setActiveStack(stack or self._undo_stacks[self._draft])

    def use_pool(self, pool: Pool) -> None:
        """Switch every deck, undo step and view to this pool's cards. This is no edit, and saves nothing."""
        self.pool = pool
        self.saver.use_pool(pool)
        for stack in self._undo_stacks.values():
            for number in range(stack.count()):
                if isinstance(step := stack.command(number), _EditStep):
                    step.use_pool(pool)
        self.verdict = check(self.deck)
        self.pool_changed.emit()
        self.deck_changed.emit()

    def _apply(self, deck: Deck, label: str, typing: bool) -> None:
        self._draft.deck, self.verdict = deck, check(deck)
        self.saver.save_edit(self._draft, label, typing=typing)
        self.deck_changed.emit()

    def _open_draft(self, draft: Draft) -> None:
        if draft not in self._undo_stacks:
            self._undo_stacks[draft] = QUndoStack(self.undo_group)
            self._undo_stacks[draft].setUndoLimit(_UNDO_LIMIT)
        self._draft = self.saver.watched_draft = draft
        self.verdict = check(draft.deck)
        self.redirect_undo(None)
        self.deck_changed.emit()
        self.deck_opened.emit()

    def _follow_reload(self, draft: Draft) -> None:
        self._undo_stacks[draft].clear()  # undoing would silently drop the other copy's edit
        if draft is self._draft:
            self._open_draft(draft)
