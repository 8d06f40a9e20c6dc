"""The kinds of document, besides decks, that restoring a backup brings back."""

from crew_builder.library.library import Library
from crew_builder.trials.mulligans.record import TrainerRound
from crew_builder.words import counted

OTHER_KINDS = (TrainerRound,)


def preview_other_kinds(library: Library, number: int) -> list[str]:
    """Say how many documents of each kind restoring a backup would change, as in `3 trainer rounds`."""
    changed = {kind: library.documents(kind).preview_restore(number) for kind in OTHER_KINDS}
    return [counted(len(each), kind.KIND, kind.PLURAL) for kind, each in changed.items() if each]
