"""The one gateway for edits: it names them for undo, stores them and tells every view."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.errors import CrewError
from crew_builder.library.library import Library, Stored
from crew_builder.library.typed_edits import typing_label

_TYPING_SAVE_MS = 750  # with the save itself, under a second
_POLL_MS = 1500
_UNDO_STEPS = 500


@dataclass(eq=False)
class Draft:
    """A deck that has been open, with its undo steps and any edit that is not stored yet."""

    deck: Deck
    stored: Stored | None
    steps: QUndoStack
    unsaved: str = ""  # the name of that edit
    last_saved: str = ""  # the name of the edit before it


class _Step(QUndoCommand):
    def __init__(self, editor: "Editor", label: str, after: Deck, typing: bool) -> None:
        super().__init__(" ".join(label.split()))  # Qt would cut it at a line break
        self._editor, self._before, self._after, self._typing = editor, editor.deck, after, typing

    def redo(self) -> None:
        self._editor.become(self._after, self.text(), typing=self._typing)

    def undo(self) -> None:
        self._editor.become(self._before, f"Undo {self.text()}")

    def id(self) -> int:
        return 1 if self._typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other.text() != self.text():
            return False
        self._after = other._after
        return True


class Editor(QObject):
    changed = Signal()  # the open deck is another value
    opened = Signal()  # another deck is open; `changed` comes first
    stored = Signal()  # a save was made, put off or failed
    shelved = Signal()  # decks came, went or were changed by another copy
    said = Signal(str)  # a passing remark
    noticed = Signal(str)  # something happened to stored decks
    pointed = Signal(object)  # the card to show large
    asked = Signal(object)  # a card, keyword or problem code to look up in the rules
    page_wanted = Signal(str)

    def __init__(self, pool: Pool, library: Library) -> None:
        super().__init__()
        self.pool, self.library = pool, library
        self.undo = QUndoGroup(self)
        self.failure = ""  # why the last save failed
        self._drafts: list[Draft] = []
        self._save_soon = QTimer(self, singleShot=True, interval=_TYPING_SAVE_MS)
        self._save_soon.timeout.connect(self.store)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self.catch_up)
        self._poll.start()
        self._show(self._draft_of(Deck(), None))

    @property
    def deck(self) -> Deck:
        return self._draft.deck

    @property
    def deck_id(self) -> str:
        return self._draft.stored.id if self._draft.stored else ""

    @property
    def unsaved(self) -> list[Deck]:
        return [draft.deck for draft in self._drafts if draft.unsaved]

    @property
    def at_risk(self) -> list[Deck]:
        """What quitting would lose. A library that is only in memory keeps nothing."""
        if self.library.folder is None:
            return [draft.deck for draft in self._drafts if draft.steps.count()]
        return self.unsaved

    def edit(self, label: str, deck: Deck, *, typing: bool = False) -> None:
        """Typing is one undo step, and is stored within a second rather than at each letter."""
        if deck != self.deck:
            self._draft.steps.push(_Step(self, label, deck, typing))

    def become(self, deck: Deck, label: str, *, typing: bool = False) -> None:
        """For undo steps alone: everything else calls `edit`."""
        self._draft.deck, self._draft.unsaved = deck, label
        self.verdict = check(deck)
        if typing:
            self._draft.unsaved = typing_label(label, self._draft.last_saved)
            if not self._save_soon.isActive():  # steady typing must not put the save off
                self._save_soon.start()
            self.stored.emit()
        else:
            self.store()
        self.changed.emit()

    def store(self) -> None:
        self._save_soon.stop()
        self.failure = ""
        for draft in self._drafts:
            if draft.unsaved:
                self._store(draft)
        self.stored.emit()

    def open(self, deck_id: str) -> None:
        """Raises CrewError when the deck cannot be read."""
        self.store()
        draft = next((each for each in self._drafts if each.stored and each.stored.id == deck_id), None)
        if draft is None:
            stored = self.library.load(deck_id)
            draft = self._draft_of(stored.deck, stored)
            self._pass_on(stored)
        else:
            self._reload(draft)
        self._show(draft)

    def open_any(self, preferred: str = "") -> None:
        """The preferred deck, else the last edited that can be read, else a blank one."""
        try:
            ids = [listed.id for listed in self.library.listing()]
        except CrewError as error:
            ids = []
            self.noticed.emit(str(error))
        for deck_id in [preferred] * (preferred in ids) + ids:
            try:
                return self.open(deck_id)
            except CrewError as error:
                self.noticed.emit(str(error))
        return self._show(self._draft_of(Deck(), None))

    def create(self, deck: Deck, label: str) -> None:
        """The deck opens even if it cannot be stored yet."""
        draft = self._draft_of(deck, None)
        draft.unsaved = label
        self.store()
        self._show(draft)

    def create_all(self, decks: list[Deck], label: str) -> None:
        """Stores all or raises CrewError, and opens the first."""
        self.open(self.library.create_all(decks, label)[0].id)
        self.shelved.emit()

    def catch_up(self) -> None:
        """Tries failed saves again, and follows what another copy of the program has stored."""
        if self.failure:
            self.store()
        try:
            if self.library.changed_elsewhere():
                if self._reload(self._draft):
                    self._show(self._draft)
                    self.said.emit("This deck was changed elsewhere. You now see the newest version.")
                self.shelved.emit()
        except CrewError as error:
            self.noticed.emit(str(error))
        while self.library.notices:
            self.noticed.emit(self.library.notices.pop(0))

    def lend_undo(self, steps: QUndoStack | None) -> None:
        """While a game is on show, Undo takes back its moves rather than edits."""
        self.undo.setActiveStack(steps or self._draft.steps)

    def stop(self) -> None:
        self._poll.stop()
        self._save_soon.stop()

    def _draft_of(self, deck: Deck, stored: Stored | None) -> Draft:
        steps = QUndoStack(self.undo)
        steps.setUndoLimit(_UNDO_STEPS)
        self._drafts.append(Draft(deck, stored, steps))
        return self._drafts[-1]

    def _show(self, draft: Draft) -> None:
        self._draft, self.verdict = draft, check(draft.deck)
        self.undo.setActiveStack(draft.steps)
        self.changed.emit()
        self.opened.emit()

    def _reload(self, draft: Draft) -> bool:
        if draft.unsaved or not draft.stored:
            return False
        newest = self.library.load(draft.stored.id)
        if newest.revision == draft.stored.revision:
            return False
        draft.stored, draft.deck = newest, newest.deck
        draft.steps.clear()  # undoing would silently drop the other copy's edit
        return True

    def _store(self, draft: Draft) -> None:
        old = draft.stored
        try:
            if old:
                new = self.library.save(old, draft.deck, draft.unsaved)
            else:
                new = self.library.create(draft.deck, draft.unsaved)
        except CrewError as error:
            self.failure = str(error)
            return
        draft.stored, draft.last_saved, draft.unsaved = new, draft.unsaved, ""
        if not old or old.id != new.id:
            draft.deck = new.deck  # a conflicting copy has a new name
            self.shelved.emit()
        self._pass_on(new)

    def _pass_on(self, stored: Stored) -> None:
        if stored.notice:
            self.noticed.emit(stored.notice)
