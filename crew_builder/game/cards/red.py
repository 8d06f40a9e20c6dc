"""Red cards."""

from crew_builder.game.choices import HARM, HELP, Steps
from crew_builder.game.combat import steal
from crew_builder.game.costs import pay
from crew_builder.game.dice import Gig
from crew_builder.game.hooks import Hook, StandIn
from crew_builder.game.marks import ATTACKS_DESPITE_LAG, ATTACKS_READY_UNIT, BLOCKER, SOLO
from crew_builder.game.piece import PROGRAM, UNIT, Piece
from crew_builder.game.script import Script, costing_at_most, is_first, spend_icon
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Fight, Steal
from crew_builder.game.zones import defeat

# Legends


class AdamSmasherEnderOfLegends(Script, card="adam-smasher-ender-of-legends"):
    def on_play(self) -> Steps:
        yield from self.defeat_one(self.rival.field)


class DexterDeShawnOffTheGrid(Script, card="dexter-deshawn-off-the-grid"):
    def on_call(self) -> Steps:
        if (yield from self.mode("A friendly Unit gets +2 power", "Draw 1")) == 0:
            yield from self.give_one_power(self.you.field, 2)
        else:
            self.draw()

    @spend_icon("increase a Gig by up to 2")
    def raise_gig(self) -> Steps:
        yield from self.increase(2)


class JohnnySilverhandRockingRenegade(Script, card="johnny-silverhand-rocking-renegade"):
    @spend_icon("let a new Unit attack Units", lambda you: max(2 - you.high_gigs, 0))
    def rally(self) -> Steps:
        if (unit := (yield from self.mark_one(self.you.field, ATTACKS_DESPITE_LAG, HELP))) and unit.tagged(
            "Rocker"
        ):
            self.give_power(unit, 2)


class RoycePsychoOnTheEdge(Script, card="royce-psycho-on-the-edge"):
    def power_bonus(self, unit: Piece) -> int:
        return 2 * len(self.piece.gear) if unit is self.piece and self.game.active is self.you else 0


class VStreetkid(Script, card="v-streetkid"):
    def on_call(self) -> Steps:
        self.you.trash_top(3)
        yield from self.take_from_trash(
            card for card in self.you.trash if card.type is PROGRAM and "Braindance" in card.tags
        )


class YorinobuArasakaEmbracingDestruction(Script, card="yorinobu-arasaka-embracing-destruction"):
    def sees_attack(self, unit: Piece) -> None:
        if self.is_friendly(unit) and is_first(self.turn.attackers, lambda each: each.tagged("Arasaka")):
            self.trigger(self.draw_then_discard)

    def draw_then_discard(self) -> Steps:
        self.draw()
        if (self.you.street_cred or 0) < 20:
            yield from self.discard()


# Units


class SixthStreetRecruits(Script, card="6th-street-recruits"):
    def sees_steal(self, theft: Steal) -> None:
        for gig in theft.gigs:
            if self.is_friendly(theft.thief) and gig.sides == 6:
                self.trigger(self.increase_a_gig)

    def increase_a_gig(self) -> Steps:
        yield from self.increase(6)


class ChromeFang(Script, card="chrome-fang"):
    def on_play(self) -> None:
        self.until_your_turn(Hook.BARS_STEAL, self.guards_high_gigs)

    def guards_high_gigs(self, thief: Piece, gig: Gig) -> bool:
        return not self.is_friendly(thief) and gig.value > thief.power


class ElSombreron(Script, card="el-sombrero-n-la-venganza-lenta"):
    def on_attack(self) -> Steps:
        if self.you.money >= 2 and (yield from self.may("Pay 2 €$ for the power of a max Gig?")):
            yield from pay(self.you, 2)
            if values := sorted({gig.value for gig in self.you.gigs if gig.is_max}, reverse=True):
                mode = yield from self.mode(*(f"+{value} power" for value in values))
                self.give_power(self.piece, values[mode])


class JapantownJonin(Script, card="japantown-jonin"):
    def on_play(self) -> Steps:
        yield from self.give_one_power(self.you.field, 2)


class JohnnySilverhandNeverStopFighting(Script, card="johnny-silverhand-never-stop-fighting"):
    def sees_fight(self, fight: Fight) -> None:
        if is_first(self.turn.fights, lambda each: each.winner is self.piece):
            self.trigger(self.ready, self.piece)

    def beats(self, foe: Piece) -> bool:
        return foe.tagged("Corpo")


class KerryEurodyneTheLastRockerboy(Script, card="kerry-eurodyne-the-last-rockerboy"):
    @spend_icon("draw 2 if you have a Gig of 8+")
    def encore(self) -> None:
        if self.you.high_gigs:
            self.draw(2)


class LaLlorona(Script, card="la-llorona-ghost-of-the-past"):
    def on_block(self) -> Steps:
        yield from self.increase(3)


class MeredithStout(Script, card="meredith-stout-stone-cold-corpo"):
    def power_bonus(self, unit: Piece) -> int:
        foe = self.foe_of(self.piece) if unit is self.piece else None
        return 2 if foe and foe.card.is_legend else 0

    def sees_adjust(self, by: Seat, whose: Seat) -> None:
        if by is self.rival and whose is self.you:
            self.trigger(self.take_back_a_card)

    def take_back_a_card(self) -> Steps:
        yield from self.take_from_trash(self.you.trash, may=True)


class Minotaur(Script, card="minotaur"):
    def on_play(self) -> Steps:
        if self.you.has_more_cred:
            yield from self.defeat_one(unit for unit in self.rival.field if unit.power <= 5)


class Octant(Script, card="octant"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost - you.high_gigs


class RoyceDontCallMeSimon(Script, card="royce-don-t-call-me-simon"):
    def on_play(self) -> Steps:
        most = 3 if self.you.has_more_cred else 2
        yield from self.defeat_one(unit for unit in self.rival.field if unit.power <= most)


class RuthlessLowlife(Script, card="ruthless-lowlife"):
    attacks_gigs = False


class Screw(Script, card="screw-lovelorn-fool"):
    def on_defeated(self) -> Steps:
        yield from self.take_from_trash(card for card in self.others_in_trash if card.type is UNIT)


class SwordwiseHuscle(Script, card="swordwise-huscle"):
    def on_attack(self) -> None:
        if self.piece.power >= 5:
            self.draw()


class VRoamerOfTheBadlands(Script, card="v-roamer-of-the-badlands"):
    def on_steal(self, gig: Gig) -> Steps:
        yield from self.increase(5, [gig])

    def on_turn_end(self) -> None:
        if self.you.high_gigs >= 2:
            self.draw()


class ValentinoGuerrera(Script, card="valentino-guerrera"):
    def may_attack_ready(self, unit: Piece) -> bool:
        return unit.has(BLOCKER) and self.you.has_more_cred


class YorinobuArasakaSteelDragon(Script, card="yorinobu-arasaka-steel-dragon"):
    def on_play(self) -> Steps:
        unit = yield from self.play_one(costing_at_most(4, UNIT), hand=True, trash=True, may=True)
        if unit:
            self.mark(unit, ATTACKS_DESPITE_LAG)

    def sees_defeat(self, piece: Piece) -> None:
        if is_first(self.turn.defeated_units, lambda unit: unit.tagged("Arasaka")):
            self.trigger(self.draw)


# Gear


class ArasakaEmergencyRadioport(Script, card="arasaka-emergency-radioport"):
    def on_spent(self) -> Steps:
        if legend := (yield from self.look_at_legend(may=True)):
            card = self.you.hidden_legends[legend.number]
            if "Arasaka" in card.tags or SOLO in card.keywords:
                yield from self.call_for_free([legend])


class DeadmanTransmitter(Script, card="deadman-transmitter"):
    def stands_in(self, unit: Piece) -> StandIn | None:
        return StandIn(self.piece) if unit is self.piece.host else None


class Satori(Script, card="satori-sword-of-saburo"):
    def sees_fight(self, fight: Fight) -> None:
        if fight.winner is self.piece.host:
            self.trigger(self.draw)


# Programs


class AllIsLost(Script, card="all-is-lost"):
    def on_play(self) -> Steps:
        yield from self.take_from_trash(card for card in self.you.trash_top(3) if card.type is UNIT)


class AppetiteForDestruction(Script, card="appetite-for-destruction"):
    def on_play(self) -> Steps:
        if unit := (yield from self.target(self.you.field, "Which Unit steals if it wins by 3+?", HELP)):
            self.this_turn(Hook.SEES_FIGHT, self.watch_fights, unit, len(self.turn.fights))

    def watch_fights(self, unit: Piece, fights_before: int, fight: Fight) -> None:
        if is_first(self.turn.fights[fights_before:], lambda each: each.winner is unit and each.margin >= 3):
            self.trigger(self.steal_a_gig, fight)

    def steal_a_gig(self, fight: Fight) -> Steps:
        if fight.winner:
            yield from steal(fight.winner, 1)


class BonnieAndClyde(Script, card="bonnie-and-clyde"):
    def on_play(self) -> Steps:
        small = [unit for unit in self.rival.field if unit.power <= 4]
        units = yield from self.pick_several(small, 1, "Defeat which?", HARM)
        if self.you.gigs_behind >= 2:
            rest = (unit for unit in small if unit not in units)
            units += yield from self.pick_several(rest, 1, "Defeat a second Unit?", HARM, may=True)
        yield from defeat(units)


class CarnageAtTheColosseum(Script, card="carnage-at-the-colosseum"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost - you.high_gigs

    def on_play(self) -> Steps:
        strongest = max((unit.power for unit in self.you.field), default=0)
        yield from self.defeat_one(unit for unit in self.rival.field if unit.power < strongest)


class Detonate(Script, card="detonate"):
    def on_play(self) -> Steps:
        yield from self.defeat_one(gear for gear in self.rival.gear if gear.power <= 2)


class GunpointDiplomacy(Script, card="gunpoint-diplomacy"):
    def on_play(self) -> Steps:
        if unit := (yield from self.target(self.you.field, "Which Unit gets the effects?", HELP)):
            modes = "Its next attack may be on a ready Unit", "It gets +3 power"
            chosen = [(yield from self.mode(*modes, seat=self.rival))] if self.you.has_less_cred else [0, 1]
            if 0 in chosen:
                self.mark(unit, ATTACKS_READY_UNIT)
            if 1 in chosen:
                self.give_power(unit, 3)


class IndustrialAssembly(Script, card="industrial-assembly"):
    def on_play(self) -> Steps:
        yield from self.increase(4)
        if self.you.high_gigs:
            self.draw()


class OverTheEdge(Script, card="over-the-edge"):
    def on_play(self) -> Steps:
        most = max((gig.value for gig in self.you.gigs if gig.sides == 20), default=-1)
        yield from self.defeat_one(unit for unit in self.all_units if unit.power <= most)


class ShatteredMemories(Script, card="shattered-memories"):
    def on_play(self) -> Steps:
        discarded = len(self.you.hand) + len(self.rival.hand)
        for seat in self.players:
            for card in list(seat.hand):
                seat.discard(card)
        for seat in self.players:
            if (yield from self.may("Draw 5?", seat)):
                seat.draw(5)
        if discarded in self.you.values:
            self.draw(2)
