"""Blue cards."""

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.game.choices import HARM, HELP, Steps
from crew_builder.game.costs import price_of
from crew_builder.game.dice import Gig
from crew_builder.game.hooks import Hook
from crew_builder.game.lasting_effects import UNTIL_TURN_ENDS, add_mark
from crew_builder.game.marks import CANT_ATTACK, CHEAPER_SOLO
from crew_builder.game.piece import GEAR, PROGRAM, UNIT, Piece
from crew_builder.game.play import play
from crew_builder.game.script import Script, costing_at_most, is_first, spend_icon
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Steal
from crew_builder.game.zones import bottom_deck, return_to_hand

# Legends


class AltCunninghamSoulkillerArchitect(Script, card="alt-cunningham-soulkiller-architect"):
    @spend_icon("your next Program costs 1 less for each min Gig")
    def discount(self) -> None:
        self.this_turn(
            Hook.PRICE_CHANGE, self.next_program_discount, self.you.min_gigs, self._programs_played()
        )

    def next_program_discount(self, less: int, programs_before: int, seat: Seat, card: Card) -> int:
        is_next = card.type is PROGRAM and self._programs_played() == programs_before
        return -less if seat is self.you and is_next else 0

    @spend_icon("play a Program from your trash", 1)
    def replay(self) -> Steps:
        def affordable(card: Card) -> bool:
            return card.type is PROGRAM and price_of(self.you, card) <= self.you.money

        yield from self.play_one(affordable, trash=True, may=True, free=False, then_under=True)

    def _programs_played(self) -> int:
        return len(
            [each for each in self.turn.played if self.is_friendly(each) and each.card.type is PROGRAM]
        )


class EvelynParkerBeautifulEnigma(Script, card="evelyn-parker-beautiful-enigma"):
    def sees_steal(self, theft: Steal) -> None:
        if self.is_friendly(theft.thief) and theft.thief.tagged("Corpo", "Ganger"):
            self.trigger(self.ready_eddies)

    @spend_icon("a rival Unit must attack next turn", 1)
    def lure(self) -> Steps:
        yield from self.force_one_to_attack()


class JackieWellesPourOneOutForMe(Script, card="jackie-welles-pour-one-out-for-me"):
    def sees_play(self, piece: Piece) -> None:
        def counts(each: Piece) -> bool:
            return self.is_friendly(each) and each.card.color is Color.BLUE and each.card.type is not PROGRAM

        if is_first(self.turn.played, counts):
            self.trigger(self.decrease_a_gig)

    def decrease_a_gig(self) -> Steps:
        if (gig := (yield from self.decrease(2, self.you.gigs))) and gig.is_min:
            self.draw()


class JudyAlvarezBraindanceMaestro(Script, card="judy-a-lvarez-braindance-maestro"):
    def sees_play(self, piece: Piece) -> None:
        if self.is_friendly(piece) and piece.card.type is PROGRAM and piece.tagged("Braindance"):
            self.trigger(self.give_a_unit_power)

    def give_a_unit_power(self) -> Steps:
        yield from self.give_one_power(self.you.field, 1)

    @spend_icon("trash your top card, and take it if it is a Program")
    def dig(self) -> Steps:
        yield from self.take_from_trash(
            (card for card in self.you.trash_top(1) if card.type is PROGRAM), may=True
        )


class LucynaKushinada(Script, card="lucyna-kushinada-fresh-beginnings"):
    def on_call(self) -> None:
        self.draw(2 if self.you.min_gigs >= 2 else 1)


class SashaYakovleva(Script, card="sasha-yakovleva-won-t-let-you-down"):
    def on_attack(self) -> None:
        for card in self.reveal():
            self.take_top()
            self.give_power(self.piece, card.cost or 0)

    def on_defeated(self) -> Steps:
        yield from self.discard(self.rival)


class WakakoOkada(Script, card="wakako-okada-peace-and-harmony"):
    def on_call(self) -> Steps:
        if (yield from self.mode("A rival Unit gets -2 power", "Draw 1")) == 0:
            yield from self.give_one_power(self.rival.field, -2)
        else:
            self.draw()

    @spend_icon("decrease a Gig by up to 2")
    def lower_gig(self) -> Steps:
        yield from self.decrease(2)


# Units


class DelamainCab(Script, card="delamain-cab"):
    def on_turn_end(self) -> None:
        if any(theft.thief is self.piece for theft in self.turn.steals):
            self.ready_eddies()


class DelamainRideshareAI(Script, card="delamain-rideshare-ai"):
    def on_play(self) -> None:
        self.draw(2)


class EvelynParkerSchemingSiren(Script, card="evelyn-parker-scheming-siren"):
    def on_attack(self) -> Steps:
        self.draw()
        if self.you.has_more_cred:
            yield from self.discard()


class HackedCorpo(Script, card="hacked-corpo"):
    def on_play(self) -> Steps:
        yield from self.take_from_trash(card for card in self.you.trash_top(3) if card.type is PROGRAM)


class JackedInVoodooBoy(Script, card="jacked-in-voodoo-boy"):
    def may_attack(self) -> bool:
        return any(self.is_friendly(piece) and piece.card.type is PROGRAM for piece in self.turn.played)


class JudyAlvarezNothingToDoubt(Script, card="judy-a-lvarez-nothing-to-doubt"):
    @spend_icon("play your top card for free, or take it", 1)
    def gamble(self) -> Steps:
        for card in self.reveal():
            if self.can_play(card) and (
                yield from self.may(f"Play {card.full_name} for free?", shown=[card])
            ):
                yield from play(self.you, card, [self.you.pop_face_up()], free=True)
            else:
                self.take_top()


class LizzyWizzy(Script, card="lizzy-wizzy-delicate-weapon"):
    def on_play(self) -> Steps:
        yield from self.play_one(
            costing_at_most(3, PROGRAM), hand=True, trash=True, may=True, then_under=True
        )


class MamanBrigitte(Script, card="maman-brigitte-spirit-of-death"):
    def on_play(self) -> Steps:
        if len(self.programs_in_hand) >= 2 and (
            yield from self.may("Discard 2 Programs to bottom-deck a Unit?")
        ):
            for _ in range(2):
                yield from self.discard(among=self.programs_in_hand)
            yield from self.bottom_deck_one(unit for unit in self.rival.field if not unit.gear)


class MistyOlszewski(Script, card="misty-olszewski-mender-of-broken-spirits"):
    def may_attack(self) -> bool:
        return False

    def on_turn_end(self) -> Steps:
        types = (UNIT, GEAR, PROGRAM, CardType.LEGEND)
        named = types[(yield from self.mode(*types))]
        if any(card.type is named for card in self.reveal()):
            self.take_top()
            self.ready_eddies()
        else:
            self.you.trash_top(1)


class ModdedKusanagi(Script, card="modded-kusanagi"):
    def on_turn_end(self) -> None:
        if self.piece.in_play:
            return_to_hand(self.piece)


class ModdedMuramasa(Script, card="modded-muramasa"):
    def on_turn_end(self) -> None:
        if self.you.has_less_cred:
            self.ready(self.piece)


class MoxInciters(Script, card="mox-inciters"):
    def on_play(self) -> Steps:
        yield from self.force_one_to_attack()


class MT0D12Flathead(Script, card="mt0d12-flathead"):
    def is_unblockable(self) -> bool:
        return self.you.has_less_cred


class Placide(Script, card="placide-voodoo-sentinel"):
    def on_play(self) -> Steps:
        if (yield from self.discard(among=self.programs_in_hand, may=True, to="bottom-deck a rival Unit")):
            yield from self.bottom_deck_one(self.rival.field)

    on_attack = on_play


class RitaWheeler(Script, card="rita-wheeler-no-stupid-questions"):
    def sees_spend(self, piece: Piece) -> None:
        if is_first(self.turn.spent, lambda each: each is self.piece):
            self.trigger(self.draw_then_discard)

    def draw_then_discard(self) -> Steps:
        self.draw()
        yield from self.discard()


class RogueAmendiaresQueenOfTheAfterlife(Script, card="rogue-amendiares-queen-of-the-afterlife"):
    def sees_steal(self, theft: Steal) -> None:
        def counts(each: Steal) -> bool:
            return self.is_friendly(each.thief) and each.thief is not self.piece and each.lowest < each.power

        if is_first(self.turn.steals, counts):
            self.trigger(self.ready_eddies, 2)

    @spend_icon("a rival Unit loses power equal to hers", 2, quick=True)
    def weaken(self) -> Steps:
        if unit := (yield from self.pick(self.rival.field, "Which Unit loses power?", HARM)):
            self.give_picked_power(unit, -self.piece.power)


class WestbrookNetrunner(Script, card="westbrook-netrunner"):
    def on_play(self) -> None:
        self.until_your_turn(Hook.BARS_STEAL, self.guards_low_gigs)

    def guards_low_gigs(self, thief: Piece, gig: Gig) -> bool:
        return not self.is_friendly(thief) and thief.card.is_legend and gig.value < thief.power


# Gear


class DyingNight(Script, card="dying-night-v-s-pistol"):
    def on_attack(self) -> Steps:
        yield from self.decrease(2)
        if "V" in self.unit.card.names:
            self.at_turn_end(self.ready_eddies, 2)


class NetWatchNetdriver(Script, card="netwatch-netdriver"):
    def on_spent(self) -> None:
        self.draw()

    def draws_if_spent(self, legend: Piece) -> int:
        return 1 if legend is self.piece.host else 0


class TetratronicRippler(Script, card="tetratronic-rippler"):
    def on_spent(self) -> Steps:
        for card in self.search(1):
            if (yield from self.may(f"Trash {card.full_name}?", shown=[card])):
                self.you.trash_top(1)


# Programs


class ChromeReverie(Script, card="chrome-reverie"):
    def on_play(self) -> Steps:
        yield from self.mark_one(self.rival.field, CANT_ATTACK, HARM, until_your_turn=True)
        if self.you.min_gigs:
            yield from self.call_for_free()


class FloorIt(Script, card="floor-it"):
    def on_play(self) -> Steps:
        yield from self.give_one_power(self.rival.field, -1)
        self.draw()


class LesElemens(Script, card="les-e-le-mens"):
    def on_play(self) -> Steps:
        lowest = min((unit.power for unit in self.rival.field), default=0)
        yield from self.bottom_deck_one(unit for unit in self.rival.field if unit.power == lowest)


class NocturneOP55N1(Script, card="nocturne-op55-n1"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost if you.fixer else 1

    def on_play(self) -> Steps:
        mode = yield from self.mode("Draw 2", "A Unit can't attack", "A Legend Goes Solo for 2 €$ less")
        if mode == 0:
            self.draw(2)
        elif mode == 1:
            yield from self.mark_one(self.all_units, CANT_ATTACK, HARM, until_your_turn=True)
        elif legend := (yield from self.target(self.you.legends, "Which Legend?", HELP)):
            add_mark(legend, CHEAPER_SOLO, UNTIL_TURN_ENDS)  # tells it apart from other face-down Legends
            self.this_turn(Hook.SOLO_PRICE_CHANGE, self.solo_discount, legend)

    def solo_discount(self, target: Piece, legend: Piece) -> int:
        return -2 if legend is target else 0


class PyramidSong(Script, card="pyramid-song"):
    def on_play(self) -> Steps:
        modes = "A rival Unit gets -4 power", "Bottom-deck a rival Unit of power 0"
        both = any(gig.sides == 4 and gig.is_min for gig in self.you.gigs)
        chosen = [0, 1] if both else [(yield from self.mode(*modes))]
        if 0 in chosen:
            yield from self.give_one_power(self.rival.field, -4)
        if 1 in chosen:
            yield from self.bottom_deck_one(unit for unit in self.rival.field if not unit.power)


class RebootOptics(Script, card="reboot-optics"):
    def on_play(self) -> None:
        self.this_turn(Hook.SPARES_LOSER, self.spares_in_fight, len(self.turn.fights) + 1)

    def spares_in_fight(self, fight_number: int, unit: Piece) -> bool:
        return self.is_friendly(unit) and len(self.turn.fights) == fight_number


class ThreeMouthsOneDesire(Script, card="three-mouths-one-desire"):
    def on_play(self) -> Steps:
        yield from self.search_and_take(
            3, lambda _: True, most=1 + self.you.min_gigs, least=1, revealed=False
        )


class Towerfall(Script, card="towerfall"):
    def on_play(self) -> Steps:
        modes = "All rival Units get -5 power", "Bottom-deck all rival Units of power 0"
        chosen = [0, 1] if self.you.has_less_cred else [(yield from self.mode(*modes))]
        if 0 in chosen:
            for unit in self.rival.field:
                self.give_power(unit, -5)
        if 1 in chosen:
            bottom_deck([unit for unit in self.rival.field if not unit.power])


class TrustNoOne(Script, card="trust-no-one"):
    def on_play(self) -> Steps:
        yield from self.decrease(3)
        if self.you.min_gigs:
            self.draw()


class UnlikelyBond(Script, card="unlikely-bond"):
    def on_play(self) -> Steps:
        if (yield from self.bottom_deck_one(unit for unit in self.you.field if not unit.spent)):
            yield from self.bottom_deck_one(unit for unit in self.rival.field if unit.spent)
