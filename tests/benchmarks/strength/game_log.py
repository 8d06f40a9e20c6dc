"""One game, written out with everything that both players know, for reading."""

from crew_builder.game import log
from crew_builder.game.choices import Ask
from tests.benchmarks.strength.games import pilot_named


def game_log(pairing):
    """Yield the game's sentences, with both hands and tables at the start of each Main Phase."""
    game = pairing.new_game()
    pilots = [pilot_named(name)(game.view(seat), game.setup.seed) for seat, name in enumerate(pairing.pilots)]
    yield f"You: {pairing.crews[0].name}. Rival: {pairing.crews[1].name}."
    told, turn_shown = 0, 0
    while True:
        for event in game.events(told):
            if event.kind is log.TURN:
                yield ""
            yield _sentence(event)
        told = len(game.log)
        decision = game.decision
        if decision is None:
            return
        if decision.ask is Ask.MULLIGAN:
            yield f"    Opening hand: {_names(game.seats[decision.seat].hand)}"
        elif decision.ask is Ask.MAIN and game.turn > turn_shown:
            turn_shown = game.turn
            for who, seat in zip(("You", "Rival"), game.seats, strict=True):
                yield from _position(who, seat)
        game.choose(pilots[decision.seat](decision))


def _sentence(event):
    sentence = log.tell(event, reader=0)
    is_secret = event.seat == 1 and event.kind.sentence_without_cards and event.cards
    return f"{sentence} ({_names(event.cards)})" if is_secret else sentence


def _position(who, seat):
    gigs = " ".join(f"d{gig.sides}:{gig.value}" for gig in seat.gigs) or "none"
    yield f"    {who}: {seat.money} €$, Gigs {gigs}"
    yield f"      hand: {_names(seat.hand)}"
    yield f"      table: {', '.join(map(_piece, seat.hosts)) or 'none'}"


def _piece(piece):
    gear = "".join(f" +{each.card.name}" for each in piece.gear)
    return f"{piece.card.name}{gear} ({piece.power}{', spent' if piece.spent else ''})"


def _names(cards):
    return "; ".join(card.name for card in cards) or "none"
