"""What the policy is told about each choice of a decision."""

from typing import Final

from crew_builder.cards.card import Card
from crew_builder.game.choices import (
    ACTIVATE,
    ATTACK,
    BLOCK,
    CALL,
    GO_SOLO,
    HARM,
    NO,
    PASS,
    PLAY,
    SELL,
    TO_PLAY,
    Ask,
    Choice,
)
from crew_builder.game.combat_rules import attack_targets, fight_lead, gigs_for_power
from crew_builder.game.costs import money_to_activate
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import EQUIPPED, FIELD, Piece
from crew_builder.pilots.planner.features import GEAR_TYPE, PROGRAM_TYPE, FeatureTable, flag, traits_of
from crew_builder.pilots.planner.gig_features import add_gig_choice
from crew_builder.pilots.planner.side_summary import (
    NO_UNIT,
    compare,
    lateness,
    lead_band,
    power_band,
    total_cost,
)
from crew_builder.pilots.planner.situation import ASK_NUMBERS, CIRCUMSTANCES, POLICY, Situation, at_stake
from crew_builder.pilots.planner.written_hints import HINT_BANDS, NO_HINT, action_hint, play_hint

# What a choice does with a card.
_SELLS: Final = 0
_PLAYS: Final = 1
_ATTACKS: Final = 2  # or blocks
_USES: Final = 3  # its first Spend icon
_USES_SECOND: Final = 4
_TAKES: Final = 5
_DISCARDS: Final = 6
_PLAYS_BY_EFFECT: Final = 7
_USE_COUNT: Final = 8

# The states of a piece.
_IN_ATTACK: Final = 0
_CAN_ATTACK: Final = 1
_READY_UNIT: Final = 2
_SPENT_UNIT: Final = 3
_WORN: Final = 4
_SOLO_LEGEND: Final = 5
_READY_LEGEND: Final = 6
_SPENT_LEGEND: Final = 7

_CARD: Final = POLICY.add_by_card("card", _USE_COUNT)
_CARD_COST: Final = POLICY.add("card's cost", _USE_COUNT, 4, 9)
_CARD_REACH: Final = POLICY.add("card's cost against income", _USE_COUNT, 6)
_PLAY_HINT: Final = POLICY.add("written hint for the card", _USE_COUNT, 2, HINT_BANDS)
_ACTION_HINT: Final = POLICY.add("written hint for the action", 2, HINT_BANDS)
_GEAR_STEALS: Final = POLICY.add("Gear that would steal more", _USE_COUNT)
_COPIES: Final = POLICY.add("copies in hand", _USE_COUNT, 3)
_SALE: Final = POLICY.add("sale", 2, 2, 4)
_PURCHASE: Final = POLICY.add("purchase", 7, 2, 2)
_MONEY_LEFT: Final = POLICY.add("€$ left", 6, 2)
_MONEY_WASTED: Final = POLICY.add("€$ wasted", 4, 2)
_SOLO: Final = POLICY.add("Legend's power", 2, 8)
_PASS: Final = POLICY.add("pass", 2, 5, 3)
_LETS_THROUGH: Final = POLICY.add("attack let through", 4, 4)
_ANSWER: Final = POLICY.add("answer", len(Ask), 5)
_ATTACKER: Final = POLICY.add("attacker", 8, 2)
_ATTACK_ORDER: Final = POLICY.add("attacker among others", 2, 2)
_AGAINST_BLOCKER: Final = POLICY.add("attacker against Blocker", 8)
_AFTER_ATTACK: Final = POLICY.add("attacker against threat", 3, 6)
_BEST_FIGHT: Final = POLICY.add("best fight", 3, 6)
_STEAL: Final = POLICY.add("steal", 3, 9)
_FIGHT: Final = POLICY.add("fight", 2, 7, 6)
_PAYMENT: Final = POLICY.add("payment", 2)
_PAYS: Final = POLICY.add_by_card("pays")
_PIECE: Final = POLICY.add_by_card("piece", 2)
_PIECE_POWER: Final = POLICY.add("piece's power", 8, 8)
_PIECE_COST: Final = POLICY.add("piece's cost", 8, 7)
_PIECE_STATE: Final = POLICY.add("piece's state", 8, 8)
_EXTRA_STEAL: Final = POLICY.add("Gear's extra steal", 2, 2)

# The columns of a card's hints for the pieces that it picks.
PIECE_TRAITS: Final = FeatureTable("piece traits", 1)
_IS_STRONG: Final = PIECE_TRAITS.add("power", 2, 8)
_IS_DEAR: Final = PIECE_TRAITS.add("cost", 2, 4)
_IS_IN_STATE: Final = PIECE_TRAITS.add("state", 2, 8)
_IS_BLOCKER: Final = PIECE_TRAITS.add("Blocker", 2, 2)
_IS_EQUIPPED: Final = PIECE_TRAITS.add("Gear", 3)
_IS_AHEAD: Final = PIECE_TRAITS.add("lead", 2, 7)

# A card's hints are learnt too: a row for each thing that can be done with it, and a weight for each column.
HINTS: Final = FeatureTable("hints", CIRCUMSTANCES.size)
_CARD_HINTS: Final = HINTS.add_by_card("card", _USE_COUNT)
_ANSWER_HINTS: Final = HINTS.add_by_card("answer", 5)
_PICK_HINTS: Final = HINTS.add_by_card("pick")
_ACTION_HINTS: Final = HINTS.add("action", 5)
_NO_HINTS: Final[list[int]] = []

_TARGET: Final = Ask.TARGET
_PAY: Final = Ask.PAY
_HOST: Final = Ask.HOST
_ORDER: Final = Ask.ORDER
_DIE: Final = Ask.DIE


def row_for_playing(slot: int) -> int:
    """Return the policy's row for playing the card in this slot."""
    return _CARD.at(slot, _PLAYS)


class ChoiceFeatures:
    """One choice: its `features` for the network, and the `columns` that count in its row of hints."""

    def __init__(self, situation: Situation, choice: Choice) -> None:
        self._situation = situation
        self.features: list[int] = []
        self.hint_row = 0
        self.columns = situation.circumstances
        verb, card, piece, ask = choice.verb, choice.card, choice.piece, situation.decision.ask
        if verb is SELL and card is not None:
            self._sell(card)
        elif verb is PLAY and card is not None:
            self._card(card, _PLAYS)
            self._purchase(traits_of(card).type, situation.view.price(card), card)
            self._action_hint(choice)
        elif verb is PASS:
            self._pass()
        elif verb is CALL:
            self._purchase(6, situation.view.call_price, None)
            self.hint_row = _ACTION_HINTS.at(2 + flag(situation.view.my_turn))
        elif ask is _TARGET:
            self._target(piece)
        elif ask is _PAY:
            self._payment(choice)
        elif piece is not None:
            self._with_piece(choice, piece)
        elif card is not None:
            aim = situation.decision.aim
            self._card(card, _PLAYS_BY_EFFECT if aim is TO_PLAY else _DISCARDS if aim is HARM else _TAKES)
        elif choice.gig is not None or ask is _DIE:
            add_gig_choice(self.features, situation, choice)
            self.columns = _NO_HINTS
        else:
            self._answer(4 if verb is NO else choice.value)

    def _with_piece(self, choice: Choice, piece: Piece) -> None:
        verb, view = choice.verb, self._situation.view
        if verb is ATTACK:
            self._attack(piece)
        elif verb is BLOCK and view.attack is not None:
            self._name(piece.card, _ATTACKS)
            self._fight(1, piece, piece.power, view.attack.attacker)
        elif verb is ACTIVATE and choice.ability is not None:
            self._name(piece.card, _USES if choice.ability is piece.rules.abilities[0] else _USES_SECOND)
            self._purchase(5, money_to_activate(piece, choice.ability), None)
            self._action_hint(choice)
        elif verb is GO_SOLO or verb is PLAY:
            is_solo = verb is GO_SOLO
            self._name(piece.card, _PLAYS if is_solo else _PLAYS_BY_EFFECT)
            self._purchase(3 if is_solo else 4, view.price(piece.card, piece if is_solo else None), None)
            self._play_hint(piece.card, _PLAYS)
            self.features.append(_SOLO.at(flag(is_solo), power_band(piece.power)))
        elif self._situation.decision.ask is _ORDER:
            self.features.append(_ANSWER.at(ASK_NUMBERS[_ORDER], choice.value))
            self.hint_row = _ANSWER_HINTS.at(traits_of(piece.card).slot, 3)
        else:
            self._pick(piece)

    def _pass(self) -> None:
        situation, view = self._situation, self._situation.view
        self.features.append(_PASS.at(flag(view.my_turn), situation.money, situation.attackers))
        self.hint_row = _ACTION_HINTS.at(flag(view.my_turn))
        if not view.my_turn:
            self.features.append(_LETS_THROUGH.at(at_stake(view), lateness(view.turn)))

    def _answer(self, number: int) -> None:
        situation = self._situation
        self.features.append(_ANSWER.at(ASK_NUMBERS[situation.decision.ask], number))
        self.hint_row = _ANSWER_HINTS.at(situation.asking, number)

    def _name(self, card: Card, use: int) -> None:
        slot = traits_of(card).slot
        self.features.append(_CARD.at(slot, use))
        self.hint_row = _CARD_HINTS.at(slot, use)

    def _card(self, card: Card, use: int) -> None:
        situation, traits = self._situation, traits_of(card)
        copies = 0
        for held in situation.view.hand:
            if held is card:
                copies += 1
        self._name(card, use)
        self.features.append(_CARD_COST.at(use, traits.type, traits.cost - 1))
        self.features.append(_CARD_REACH.at(use, traits.cost - situation.income + 2))
        if copies > 1 or use == _TAKES:
            self.features.append(_COPIES.at(use, copies))
        if situation.view.my_turn:
            self._play_hint(card, use)
        if traits.type == GEAR_TYPE and traits.power >= situation.power_for_another_gig:
            self.features.append(_GEAR_STEALS.at(use))

    def _play_hint(self, card: Card, use: int) -> None:
        band = play_hint(self._situation.view, card)
        if band != NO_HINT:
            self.features.append(_PLAY_HINT.at(use, flag(traits_of(card).type == PROGRAM_TYPE), band))

    def _action_hint(self, choice: Choice) -> None:
        view = self._situation.view
        band = action_hint(view, choice)
        if band != NO_HINT:
            self.features.append(_ACTION_HINT.at(flag(view.my_turn), band))

    def _sell(self, card: Card) -> None:
        situation, view = self._situation, self._situation.view
        self._card(card, _SELLS)
        sell_tags = 0
        pays_for_another = False
        for held in view.hand:
            if traits_of(held).sell_tag:
                sell_tags += 1
            if held is not card and view.price(held) == situation.money + 1:
                pays_for_another = True
        for legend in view.you.legends:
            if traits_of(legend.card).cost == situation.money + 1:
                pays_for_another = True
        is_short = self._money_wasted(situation.money + 1, card) == 0
        self.features.append(_SALE.at(flag(pays_for_another), flag(is_short), sell_tags - 1))

    def _purchase(self, kind: int, price: int, card: Card | None) -> None:
        situation = self._situation
        left, has_sold = situation.money - price, flag(situation.view.you.sold)
        self.features.append(_PURCHASE.at(kind, has_sold, flag(situation.attackers > 0)))
        self.features.append(_MONEY_LEFT.at(left, flag(situation.view.my_turn)))
        self.features.append(_MONEY_WASTED.at(self._money_wasted(left, card), has_sold))

    def _money_wasted(self, money: int, gone: Card | None) -> int:
        """Return the fewest of these €$ that playing cards from the rest of the hand could leave over."""
        if money <= 0 or money > 30:
            return 0
        totals = 1  # a bit for each total that some set of the cards costs
        within = (2 << money) - 1
        for card in self._situation.view.hand:
            if card is gone:
                gone = None
            else:
                totals = (totals | totals << min(traits_of(card).cost, 31)) & within
        return money + 1 - totals.bit_length()

    def _attack(self, unit: Piece) -> None:
        situation, rows = self._situation, self.features
        rival = situation.rival
        power = unit.power + unit.power_gained_by_attacking
        self._name(unit.card, _ATTACKS)
        rows.append(_ATTACKER.at(power_band(power), flag(unit.has(BLOCKER))))
        rows.append(_AFTER_ATTACK.at(compare(power, rival.strongest_threat), total_cost(unit) // 2))
        if situation.attackers > 1:
            is_weakest, is_strongest = (
                power <= situation.weakest_attacker,
                power >= situation.strongest_attacker,
            )
            rows.append(_ATTACK_ORDER.at(flag(is_weakest), flag(is_strongest)))
        is_blockable = rival.strongest_blocker != NO_UNIT and not unit.is_unblockable()
        rows.append(_AGAINST_BLOCKER.at(lead_band(power - rival.strongest_blocker) if is_blockable else 7))
        best_outcome, best_cost = -1, 0
        for target in attack_targets(unit):
            if target is None:
                self._steal(power)
                continue
            outcome, cost = compare(fight_lead(unit, power, target, target.power), 0), total_cost(target)
            if outcome > best_outcome or (outcome == best_outcome and cost > best_cost):
                best_outcome, best_cost = outcome, cost
        if best_outcome >= 0:
            rows.append(_BEST_FIGHT.at(best_outcome, best_cost // 2))

    def _steal(self, power: int) -> None:
        count = gigs_for_power(power)
        self.features.append(_STEAL.at(count, len(self._situation.view.you.gigs) + count))

    def _fight(self, by_blocking: int, unit: Piece, power: int, foe: Piece) -> None:
        lead = fight_lead(unit, power, foe, foe.power)
        at_stake = total_cost(foe if lead >= 0 else unit)
        self.features.append(_FIGHT.at(by_blocking, lead_band(lead), at_stake // 2))

    def _target(self, target: Piece | None) -> None:
        unit = self._situation.decision.piece
        assert unit is not None
        power = unit.power + unit.power_gained_by_attacking
        if target is None:
            self._steal(power)
            self.hint_row = _ACTION_HINTS.at(4)
        else:
            self._fight(0, unit, power, target)
            self.features.append(_PIECE.at(traits_of(target.card).slot, 1))
            self.features.append(_PIECE_POWER.at(7, power_band(target.power)))
            self.columns = _NO_HINTS

    def _payment(self, choice: Choice) -> None:
        self.features.append(_PAYMENT.at(flag(choice is self._situation.decision.choices[0])))
        for legend in choice.legends:
            if legend.face_up:
                self.features.append(_PAYS.at(traits_of(legend.card).slot))
        self.columns = _NO_HINTS

    def _pick(self, piece: Piece) -> None:
        situation, rows, view = self._situation, self.features, self._situation.view
        decision = situation.decision
        whose, power, cost = flag(piece.side is view.rival), piece.power, total_cost(piece)
        state = self._state_of(piece)
        # The pick harms or helps, one side or the other; or it is a host for Gear.
        purpose = 2 * whose + flag(decision.aim is HARM)
        if decision.ask is _HOST and decision.card is not None:
            purpose = 4 + flag(piece.area is FIELD)
            steals_more = gigs_for_power(power + traits_of(decision.card).power) > gigs_for_power(power)
            rows.append(_EXTRA_STEAL.at(flag(steals_more), flag(state == _CAN_ATTACK)))
        if piece.face_up:
            rows.append(_PIECE.at(traits_of(piece.card).slot, whose))
        rows.append(_PIECE_POWER.at(purpose, power_band(power)))
        rows.append(_PIECE_COST.at(purpose, cost // 2))
        rows.append(_PIECE_STATE.at(purpose, state))
        against = situation.strongest_attacker if piece.side is view.rival else situation.rival.strongest
        if view.attack is not None and view.attack.attacker.side is not piece.side:
            against = view.attack.attacker.power
        self.hint_row = _PICK_HINTS.at(situation.asking)
        self.columns = [
            _IS_STRONG.at(whose, power_band(power)),
            _IS_DEAR.at(whose, cost // 3),
            _IS_IN_STATE.at(whose, state),
            _IS_BLOCKER.at(whose, flag(piece.has(BLOCKER))),
            _IS_EQUIPPED.at(len(piece.gear)),
            _IS_AHEAD.at(whose, lead_band(power - against)),
        ]

    def _state_of(self, piece: Piece) -> int:
        """Return which of 8 states a piece is in."""
        attack = self._situation.view.attack
        if attack is not None and (piece.unit is attack.attacker or piece.unit is attack.target):
            return _IN_ATTACK
        if piece.area is FIELD:
            if piece.spent:
                return _SPENT_UNIT
            is_own_turn = self._situation.view.my_turn and piece.side is self._situation.view.you
            return _CAN_ATTACK if is_own_turn and attack_targets(piece) else _READY_UNIT
        if piece.area is EQUIPPED:
            return _WORN
        if traits_of(piece.card).is_solo:
            return _SOLO_LEGEND
        return _SPENT_LEGEND if piece.spent else _READY_LEGEND
