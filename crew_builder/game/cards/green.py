"""Green cards."""

from crew_builder.game.choices import HARM, HELP, Steps
from crew_builder.game.dice import Gig
from crew_builder.game.hooks import Hook, StandIn
from crew_builder.game.marks import ADRENALINE, BLOCKER, CANT_READY, STEALS_FEWER
from crew_builder.game.piece import UNIT, Piece
from crew_builder.game.script import Script, costing_at_most, spend_icon
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Fight
from crew_builder.game.zones import defeat, equip

# Legends


class GoroTakemuraVengefulBodyguard(Script, card="goro-takemura-vengeful-bodyguard"):
    @spend_icon("give a Unit of cost 4 or less Blocker", 1, quick=True)
    def guard(self) -> Steps:
        cheap = (unit for unit in self.you.field if unit.cost <= 4)
        if (unit := (yield from self.mark_one(cheap, BLOCKER, HELP))) and self.you.pairs:
            self.give_power(unit, 1)

    def sees_block(self, unit: Piece) -> None:
        if self.is_friendly(unit):
            self.trigger(self.discard_to_draw)

    def discard_to_draw(self) -> Steps:
        if (yield from self.discard(may=True, to="draw 1")):
            self.draw()


class HanakoArasakaDaughterOfTheEmperor(Script, card="hanako-arasaka-daughter-of-the-emperor"):
    @spend_icon("swap a Gig with the rival")
    def trade(self) -> Steps:
        yield from self.swap_gigs()

    def on_turn_start(self) -> None:
        self.draw(self.you.pairs)


class JackieWellesMamasFavorite(Script, card="jackie-welles-mama-s-favorite"):
    def stands_in(self, unit: Piece) -> StandIn | None:
        return StandIn(self.piece, price=1) if self.is_friendly(unit) else None


class Padre(Script, card="padre-man-of-the-cross"):
    def on_call(self) -> Steps:
        if (yield from self.mode("Spend a rival Unit", "Draw 1")) == 0:
            yield from self.spend_one(self.rival.field)
        else:
            self.draw()

    @spend_icon("set a Gig to the value of the other player's")
    def match_gig(self) -> Steps:
        yield from self.set_gig(
            (gig, value) for seat in self.players for gig in seat.gigs for value in seat.rival.values
        )


class PanamPalmerNomadCavalry(Script, card="panam-palmer-nomad-cavalry"):
    @spend_icon("move a Gear to an unequipped Unit and ready it", 2)
    def hand_over(self) -> Steps:
        bare = [unit for unit in self.you.field if not unit.gear]
        gear = yield from self.pick(self.piece.gear if bare else (), "Move which Gear?", HELP)
        if gear and (unit := (yield from self.pick(bare, "To which Unit?", HELP))):
            equip(gear, unit)
            self.ready(unit)

    def on_turn_end(self) -> None:
        if len(equipped := [host for host in self.you.hosts if host.gear]) >= 5:
            for host in equipped:
                self.ready(host)


class SaburoArasaka(Script, card="saburo-arasaka-stubborn-patriarch"):
    def attack_bonus(self, unit: Piece) -> int:
        return 1 if self.is_friendly(unit) and unit.tagged("Arasaka") else 0


# Units


class CorpoSecurity(Script, card="corpo-security"):
    def may_attack(self) -> bool:
        return False


class FieldOperator(Script, card="field-operator"):
    def on_play(self) -> None:
        if self.you.even_cred:
            self.draw()


class GoroTakemuraLosingHisWay(Script, card="goro-takemura-losing-his-way"):
    def on_attack(self) -> None:
        if self.you.face_up and not self.you.face_down:
            self.give_power(self.piece, 5)


class MaelstromZealots(Script, card="maelstrom-zealots"):
    def sees_fight(self, fight: Fight) -> None:
        if fight.lost_by(self.piece):
            self.trigger(self.defeat_the_foe, fight.foe_of(self.piece))

    def defeat_the_foe(self, foe: Piece) -> Steps:
        yield from defeat([foe])


class MaxTacAV(Script, card="maxtac-av"):
    def on_play(self) -> Steps:
        yield from self.swap_gigs(may=True)


class MaxTacHeavy(Script, card="maxtac-heavy"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost - len(you.rival.field)


class MaxTacSquadron(Script, card="maxtac-squadron"):
    def on_turn_end(self) -> Steps:
        if self.piece.spent:
            yield from self.ready_some(self.you.face_up)


class Nadia(Script, card="nadia-fighting-through-grief"):
    def attacks_gigs_despite_lag(self) -> bool:
        return self.you.gigs_behind > 0


class PacificaNetrunner(Script, card="pacifica-netrunner"):
    def on_play(self) -> Steps:
        if self.you.even_cred:
            yield from self.mark_one(self.rival.field, CANT_READY, HARM, until_your_turn=True)


class PanamPalmerStrengthThroughFamily(Script, card="panam-palmer-strength-through-family"):
    def frees_call(self, seat: Seat) -> bool:
        return seat is self.you is self.game.active

    def on_attack(self) -> Steps:
        if (yield from self.discard()):
            self.draw(len(self.you.face_up))


class PepeNajarro(Script, card="pepe-najarro-working-doubles"):
    def on_attack(self) -> Steps:
        if self.you.pairs:
            yield from self.ready_some(
                (each for each in self.you.legends if each.tagged("Merc")), 2, may=True
            )


class SandayuOda(Script, card="sandayu-oda-hanako-s-guardian"):
    def on_play(self) -> Steps:
        self.spend_picked(
            (yield from self.pick_several(self.rival.field, self.you.pairs, "Spend which Unit?", HARM))
        )

    def attacks_units_despite_lag(self) -> bool:
        return True


class SaulBright(Script, card="saul-bright-stormrider"):
    def attack_bonus(self, unit: Piece) -> int:
        return 2 if self.is_friendly(unit) and unit is not self.piece else 0

    def on_turn_end(self) -> Steps:
        yield from self.ready_some(self.you.field, 3, may=True)


class TygersWhisper(Script, card="tyger-s-whisper"):
    def on_play(self) -> Steps:
        yield from self.call_for_free()


class ValentinoStreetRacer(Script, card="valentino-street-racer"):
    def on_play(self) -> Steps:
        yield from self.mark_one((unit for unit in self.other_units if unit.cost <= 5), ADRENALINE, HELP)


class WraithMarauders(Script, card="wraith-marauders"):
    def on_steal(self, gig: Gig) -> Steps:
        yield from self.ready_some(unit for unit in self.other_units if unit.power == gig.value)


# Gear


class Overwatch(Script, card="overwatch-panam-s-gift"):
    @spend_icon("discard 1 to defeat a spent Unit that costs no more", 1, quick=True)
    def snipe(self) -> Steps:
        if card := (yield from self.discard()):
            yield from self.defeat_one(
                unit for unit in self.rival.field if unit.spent and unit.cost <= (card.cost or 0)
            )


class RiotShield(Script, card="riot-shield"):
    def solo_price_change(self, legend: Piece) -> int:
        return 0 if self.is_friendly(legend) else 2


class Sandevistan(Script, card="sandevistan"):
    def on_turn_end(self) -> None:
        self.ready(self.unit)


class ZetatechBerserk(Script, card="zetatech-berserk"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost - len(you.face_up)


# Programs


class CorporateSurveillance(Script, card="corporate-surveillance"):
    def on_play(self) -> Steps:
        yield from self.spend_one(unit for unit in self.rival.field if unit.cost <= 4)


class DontFearTheReaper(Script, card="don-t-fear-the-reaper"):
    def on_play(self) -> Steps:
        self.spend_each(self.rival.field)
        yield from self.defeat_one(unit for unit in self.all_units if unit.spent)


class FoolOnTheHill(Script, card="fool-on-the-hill"):
    def on_play(self) -> Steps:
        modes = "They take these cards", "They trash these cards and draw 2"
        if (yield from self.mode(*modes, seat=self.rival, shown=self.reveal(2))) == 0:
            self.take_top(2)
        elif self.you.trash_top(2):
            self.draw(2)


class MemoryRelapse(Script, card="memory-relapse"):
    def on_play(self) -> Steps:
        if unit := (yield from self.spend_one(self.rival.field)):
            self.mark(unit, CANT_READY, until_your_turn=True)
        if self.you.even_cred:
            self.draw()


class PeaceOffering(Script, card="peace-offering"):
    def on_play(self) -> Steps:
        gigs = self.you.gigs + self.rival.gigs
        yield from self.set_gig(((gig, other.value) for gig in gigs for other in gigs), may=True)
        if self.you.pairs:
            self.draw()


class SynapseBurnout(Script, card="synapse-burnout"):
    def on_play(self) -> Steps:
        prompt = "Which Unit fights with +1 power a face-up Legend?"
        if unit := (yield from self.target(self.you.field, prompt, HELP)):
            self.this_turn(Hook.POWER_BONUS, self.fighting_bonus, unit)

    def fighting_bonus(self, target: Piece, unit: Piece) -> int:
        return len(self.you.face_up) if unit is target and self.foe_of(unit) else 0


class TakeControl(Script, card="take-control"):
    def on_play(self) -> Steps:
        unit = yield from self.mark_one(self.rival.field, STEALS_FEWER, HARM)
        if unit and unit.tagged("AI", "Drone", "Vehicle"):
            self.draw()


class WeGottaLiveTogether(Script, card="we-gotta-live-together"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return 3 if you.gigs_behind >= 2 else cost

    def on_play(self) -> Steps:
        if (yield from self.play_one(costing_at_most(3, UNIT), trash=True, may=True)):
            yield from self.play_one(costing_at_most(3, UNIT), trash=True, may=True)


class WildInTheStreets(Script, card="wild-in-the-streets"):
    def on_play(self) -> Steps:
        yield from self.defeat_one(unit for unit in self.all_units if unit.spent)
