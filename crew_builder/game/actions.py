"""What a player may do in the Main Phase or as a reaction, and doing it."""

from typing import TYPE_CHECKING

from crew_builder.game import log
from crew_builder.game.card_rules import PLAYBOOKS
from crew_builder.game.choices import ACTIVATE, BLOCK, CALL, GO_SOLO, PASS, PLAY, Choice, Steps
from crew_builder.game.costs import call_price, can_activate, pay, price_of, spend
from crew_builder.game.events import Attack
from crew_builder.game.piece import (
    ADRENALINE,
    BLOCKER,
    CANT_ATTACK,
    GEAR,
    HUNTS,
    MUST_ATTACK,
    RUSHES,
    SOLO,
    WENT_SOLO,
    Piece,
)
from crew_builder.game.play import activate, call, play, play_legend

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat

END_TURN = Choice(PASS, "End the turn")
NO_REACTION = Choice(PASS, "Let the attack through")
CALL_A_LEGEND = Choice(CALL, "Call a Legend")


def attack_targets(unit: Piece) -> list[Piece | None]:
    """Rival Units, and None for the Gig area (CR 9.3)."""
    marks, rival = unit.marks, unit.you.rival
    if unit.spent or CANT_ATTACK in marks or not unit.may_attack():
        return []
    for bars in unit.game.hooks.bars_attack:
        if bars(unit):
            return []
    free = not unit.lag or WENT_SOLO in marks or unit.has(ADRENALINE)
    targets: list[Piece | None] = []
    if rival.gigs and unit.attacks_gigs and (free or unit.rushes_gigs()):
        targets.append(None)
    if free or RUSHES in marks or unit.rushes_units():
        for foe in rival.field:
            if foe.spent or HUNTS in marks or unit.may_attack_ready(foe):
                targets.append(foe)
    return targets


def main_choices(you: "Seat") -> list[Choice]:
    money, choices = you.money, []
    may_sell, repriced = not you.sold, you.game.hooks.price_change
    if may_sell or money:
        for card in dict.fromkeys(you.hand):
            playbook = PLAYBOOKS[card]
            if may_sell and card.sell_tag:
                choices.append(playbook.sell)
            price = price_of(you, card) if playbook.own_price or repriced else card.cost
            if price is not None and price <= money and (card.type is not GEAR or you.field or you.hosts):
                choices.append(playbook.play)
    _add_call_and_abilities(you, money, choices, quick=False)
    for legend in you.legends:
        if money and legend.card.cost is not None:
            if SOLO in legend.card.keywords and price_of(you, legend.card, legend) <= money:
                choices.append(Choice(GO_SOLO, "", legend))
            if price_of(you, legend.card) <= money:
                choices.append(Choice(PLAY, "Play {it} to the field, with Lag", legend))
    may_pass = True
    for unit in you.field:
        if not unit.spent and attack_targets(unit):
            choices.append(unit.attack)
            if MUST_ATTACK in unit.marks:
                may_pass = False
    if may_pass:
        choices.append(END_TURN)
    return choices


def reactions(you: "Seat", attack: Attack) -> list[Choice]:
    """The defender's alone (CR 9.7)."""
    money, choices = you.money, []
    for card in dict.fromkeys(you.hand) if money else ():
        if PLAYBOOKS[card].quick and price_of(you, card) <= money:
            choices.append(PLAYBOOKS[card].play)
    _add_call_and_abilities(you, money, choices, quick=True)
    if not attack.unblockable:
        for unit in you.field:
            if not unit.spent and unit is not attack.target and unit.has(BLOCKER):
                choices.append(Choice(BLOCK, "", unit))
    choices.append(NO_REACTION)
    return choices


def _add_call_and_abilities(you: "Seat", money: int, choices: list[Choice], *, quick: bool) -> None:
    any_face_down = False
    for host in you.legends + you.field:
        if not host.face_up:
            any_face_down = True
        elif (host.abilities or host.gear) and not host.spent:
            for piece in (host, *host.gear):
                for ability in piece.abilities:
                    if (ability.quick or not quick) and can_activate(piece, ability, money):
                        choices.append(Choice(ACTIVATE, "", piece, ability=ability))
    if any_face_down and not you.called and (money or not call_price(you)):
        choices.append(CALL_A_LEGEND)


def act(you: "Seat", choice: Choice) -> Steps:
    """Everything but selling, attacking and passing."""
    piece = choice.piece
    if choice.card:
        yield from play(you, choice.card, you.hand)
    elif piece is None:
        yield from pay(you, call_price(you))
        yield from call(you)
    elif choice.ability:
        yield from activate(piece, choice.ability)
    elif choice.verb is BLOCK:
        _block(piece)
    else:
        yield from play_legend(piece, solo=choice.verb is GO_SOLO)


def _block(unit: Piece) -> None:
    assert unit.game.attack
    unit.game.attack.target = unit
    unit.you.note(log.BLOCKED, unit.card)
    spend(unit)
    unit.fire("on_block")
    for sees in unit.game.hooks.sees_block:
        sees(unit)
