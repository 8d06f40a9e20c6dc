"""What a player may do in the Main Phase or as a reaction, and doing it."""

from typing import Final

from crew_builder.game import log
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import ACTIVATE, BLOCK, CALL, GO_SOLO, PASS, PLAY, Choice, Steps
from crew_builder.game.combat_rules import attack_targets, block_obstacle
from crew_builder.game.costs import ability_obstacle, call_price, pay, price_of, solo_price, spend
from crew_builder.game.effects import ON_BLOCK
from crew_builder.game.marks import MUST_ATTACK, SOLO
from crew_builder.game.piece import Piece, attack_choice_for
from crew_builder.game.play import activate, call, has_place_for, play, play_legend
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Attack
from crew_builder.game.triggers import fire

END_TURN: Final = Choice(PASS, "End the turn")
NO_REACTION: Final = Choice(PASS, "Let the attack through")
CALL_A_LEGEND: Final = Choice(CALL, "Call a Legend")


def main_choices(you: Seat) -> list[Choice]:
    """Return all that the turn player may do now in the Main Phase."""
    money = you.money
    choices: list[Choice] = []
    may_sell, price_changes = not you.sold, you.game.hooks.price_change
    if may_sell or money:
        for card in dict.fromkeys(you.hand):
            rules = CARD_RULES[card]
            if may_sell and card.sell_tag:
                choices.append(rules.sell_choice)
            # Most cards cost what they print, and this runs for each card at each step.
            price = price_of(you, card) if rules.has_own_price or price_changes else card.cost
            if price is not None and price <= money and (you.field or has_place_for(you, card)):
                choices.append(rules.play_choice)
    _add_abilities_and_call(you, money, choices, False)
    if money:
        for legend in you.legends:
            if legend.card.cost is None:
                continue
            if SOLO in legend.card.keywords and solo_price(legend) <= money:
                choices.append(Choice(GO_SOLO, "", legend))
            if price_of(you, legend.card) <= money:
                choices.append(Choice(PLAY, "Play {it} to the field, with Lag", legend))
    may_pass = True
    for unit in you.field:
        if not unit.spent and attack_targets(unit):
            choices.append(attack_choice_for(unit))
            if MUST_ATTACK in unit.marks:
                may_pass = False
    if may_pass:
        choices.append(END_TURN)
    return choices


def reactions(you: Seat, attack: Attack) -> list[Choice]:
    """Return all that the defender may do in the React Step. The attacker does not react (CR 9.7)."""
    money = you.money
    choices: list[Choice] = []
    if money:
        for card in dict.fromkeys(you.hand):
            rules = CARD_RULES[card]
            if rules.is_quick_program and price_of(you, card) <= money:
                choices.append(rules.play_choice)
    _add_abilities_and_call(you, money, choices, True)
    for unit in you.field:
        if not unit.spent and block_obstacle(unit, attack) is None:
            choices.append(Choice(BLOCK, "", unit))
    choices.append(NO_REACTION)
    return choices


def _add_abilities_and_call(you: Seat, money: int, choices: list[Choice], reacting: bool) -> None:
    any_face_down = False
    for host in you.legends + you.field:
        if not host.face_up:
            any_face_down = True
        elif not host.spent and (host.gear or host.rules.abilities):
            for piece in [host, *host.gear]:
                for ability in piece.rules.abilities:
                    if ability_obstacle(piece, ability, money, reacting=reacting) is None:
                        choices.append(Choice(ACTIVATE, "", piece, None, None, 0, ability))
    if any_face_down and not you.called and (money or not call_price(you)):
        choices.append(CALL_A_LEGEND)


def act(you: Seat, choice: Choice) -> Steps:
    """Carry out any action or reaction but selling, attacking and passing."""
    piece = choice.piece
    if choice.card:
        yield from play(you, choice.card, you.hand)
    elif piece is None:
        yield from pay(you, call_price(you))
        yield from call(you)
    elif choice.ability:
        yield from activate(piece, choice.ability)
    elif choice.verb is BLOCK:
        _block(you, piece)
    else:
        yield from play_legend(piece, solo=choice.verb is GO_SOLO)


def _block(you: Seat, unit: Piece) -> None:
    attack = you.game.attack
    assert attack
    attack.target = unit
    you.note_piece(log.BLOCKED, unit)
    spend(unit)
    fire(unit, ON_BLOCK)
    for sees in you.game.hooks.sees_block:
        sees(unit)
