"""Saves edited decks to the library, and follows what other copies of the program save there."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.pool_change import deck_in_pool
from crew_builder.errors import CrewError
from crew_builder.library.library import Library, StoredDeck
from crew_builder.library.typed_edits import typing_label
from crew_builder.ui.messages import WindowMessages

_TYPING_SAVE_MS = 750  # with the save itself, under a second
_POLL_MS = 1500


@dataclass(eq=False)
class Draft:
    """A deck that has been open in this window, and how it stands against the library."""

    deck: Deck
    stored: StoredDeck | None  # None until it is first saved
    unsaved_edit: str = ""  # the label of the newest edit, while that is not saved
    last_saved_edit: str = ""


class DeckSaver(QObject):
    """Keeps the window's drafts and the library in step. A save that fails is tried again until it works."""

    save_state_changed = Signal()  # a save was made, put off or failed
    library_changed = Signal()  # decks came, went or were changed by another copy of the program
    draft_reloaded = Signal(object)  # this draft now holds what another copy saved

    def __init__(self, library: Library, messages: WindowMessages) -> None:
        super().__init__()
        self._library, self._messages = library, messages
        self.failure = ""  # why the last save failed
        self.watched_draft: Draft | None = None  # reloaded as soon as another copy changes it
        self._drafts: list[Draft] = []
        self._typing_timer = QTimer(self, singleShot=True, interval=_TYPING_SAVE_MS)
        self._typing_timer.timeout.connect(self.save_now)
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._poll_timer.timeout.connect(self.sync_with_library)
        self._poll_timer.start()
        messages.window_closing.connect(self._stop_timers)

    @property
    def unsaved_decks(self) -> list[Deck]:
        return [draft.deck for draft in self._drafts if draft.unsaved_edit]

    @property
    def keeps_decks(self) -> bool:
        """Whether saved decks outlast the program. They do not when the library is only in memory."""
        return self._library.folder is not None

    def new_draft(self, deck: Deck, label: str = "") -> Draft:
        """Start a draft that is not in the library. With no label, it is not saved until it is edited."""
        self._drafts.append(Draft(deck, None, label))
        return self._drafts[-1]

    def load_draft(self, deck_id: str) -> Draft:
        """Return the up-to-date draft of a stored deck. Raise CrewError if the deck cannot be read."""
        for draft in self._drafts:
            if draft.stored and draft.stored.id == deck_id:
                self._reload(draft)
                return draft
        stored = self._library.load(deck_id)
        self._drafts.append(Draft(stored.deck, stored))
        self._report_notice(stored)
        return self._drafts[-1]

    def save_edit(self, draft: Draft, label: str, *, typing: bool) -> None:
        """Save the edit just made to the draft: at once, or within a second if it was typed."""
        if typing:
            draft.unsaved_edit = typing_label(label, draft.last_saved_edit)
            if not self._typing_timer.isActive():  # steady typing must not put the save off
                self._typing_timer.start()
            self.save_state_changed.emit()
        else:
            draft.unsaved_edit = label
            self.save_now()

    def save_now(self) -> None:
        """Save every draft that has an unsaved edit. If that fails, `failure` says why."""
        self._typing_timer.stop()
        self.failure = ""
        for draft in self._drafts:
            if draft.unsaved_edit:
                self._save(draft)
        self.save_state_changed.emit()

    def sync_with_library(self) -> None:
        """Try failed saves again, take in what other copies have saved, and report the library's notices."""
        if self.failure:
            self.save_now()
        try:
            if self._library.changed_elsewhere():
                if self.watched_draft and self._reload(self.watched_draft):
                    toast = "This deck was changed elsewhere. You now see the newest version."
                    self._messages.toast_requested.emit(toast)
                self.library_changed.emit()
        except CrewError as error:
            self._messages.warning_raised.emit(str(error))
        while self._library.notices:
            self._messages.warning_raised.emit(self._library.notices.pop(0))

    def use_pool(self, pool: Pool) -> None:
        """Make every draft, and every deck loaded from now on, out of this pool's cards."""
        self._library.use_pool(pool)
        for draft in self._drafts:
            draft.deck = deck_in_pool(draft.deck, pool)
            if draft.stored:
                draft.stored = draft.stored._replace(deck=deck_in_pool(draft.stored.deck, pool))

    def _stop_timers(self) -> None:
        self._poll_timer.stop()
        self._typing_timer.stop()

    def _reload(self, draft: Draft) -> bool:
        """Take in a newer revision unless the draft has unsaved edits. Say whether there was one."""
        if draft.unsaved_edit or not draft.stored:
            return False
        newest = self._library.load(draft.stored.id)
        if newest.revision == draft.stored.revision:
            return False
        draft.stored, draft.deck = newest, newest.deck
        self.draft_reloaded.emit(draft)
        return True

    def _save(self, draft: Draft) -> None:
        old = draft.stored
        try:
            if old:
                new = self._library.save(old, draft.deck, draft.unsaved_edit)
            else:
                new = self._library.create(draft.deck, draft.unsaved_edit)
        except CrewError as error:
            self.failure = str(error)
            return
        draft.stored, draft.last_saved_edit, draft.unsaved_edit = new, draft.unsaved_edit, ""
        if not old or old.id != new.id:
            draft.deck = new.deck  # a conflicting copy has a new name
            self.library_changed.emit()
        self._report_notice(new)

    def _report_notice(self, stored: StoredDeck) -> None:
        if stored.notice:
            self._messages.warning_raised.emit(stored.notice)
