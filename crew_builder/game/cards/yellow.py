"""Yellow cards."""

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import HARM, HELP, Asking, Steps
from crew_builder.game.combat import steal
from crew_builder.game.dice import Gig
from crew_builder.game.hooks import Hook
from crew_builder.game.marks import ADRENALINE, SAFE_IN_FIGHTS
from crew_builder.game.piece import GEAR, UNIT, Piece
from crew_builder.game.play import play
from crew_builder.game.script import Script, costing_at_most, is_first, spend_icon
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Fight, Steal
from crew_builder.game.zones import defeat

# Legends


class DumDum(Script, card="dum-dum-maelstrom-triggerman"):
    def on_call(self) -> Steps:
        self.draw(2 if (yield from self.defeat_one(self.you.gear, may=True)) else 1)

    @spend_icon("give a Unit +1 power for each of its Gear", 1, quick=True)
    def overclock(self) -> Steps:
        if unit := (yield from self.pick(self.you.field, "Which Unit gets +1 power a Gear?", HELP)):
            self.give_picked_power(unit, len(unit.gear))


class KerryEurodyneAxeAttitudeAudience(Script, card="kerry-eurodyne-axe-attitude-audience"):
    def rerolls(self, seat: Seat, gig: Gig) -> Asking[bool]:
        return seat is self.you and (yield from self.may(f"Reroll the {gig}?", gig=gig))

    def sees_roll(self, seat: Seat, gig: Gig) -> None:
        if seat is self.you and (gig.is_min or gig.is_max):
            self.trigger(self.draw, 3 if gig.sides == 20 else 1)


class MuamarReyes(Script, card="muamar-reyes-el-capita-n"):
    def on_call(self) -> Steps:
        if (yield from self.mode("A friendly Unit can't be defeated in a fight", "Draw 1")) == 0:
            yield from self.mark_one(self.you.field, SAFE_IN_FIGHTS, HELP)
        else:
            self.draw()

    @spend_icon("adjust a Gig by 1")
    def nudge_gig(self) -> Steps:
        yield from self.adjust((1, -1))


class RiverWard(Script, card="river-ward-detective-on-the-hunt"):
    @spend_icon("play a Gear of cost 2 or less for free", quick=True)
    def arm(self) -> Steps:
        yield from self.play_one(costing_at_most(2, GEAR), hand=True)

    def sees_defeat(self, piece: Piece) -> None:
        if self.is_friendly(piece) and piece.gear:
            self.trigger(self.search_and_trash)

    def search_and_trash(self) -> Steps:
        shown = self.search(2)
        if card := (yield from self.pick_card(shown, "deck", "Trash which card?", HARM, shown=shown)):
            self.you.trash_searched(card, len(shown))


class RogueAmendiaresPreemSolo(Script, card="rogue-amendiares-preem-solo"):
    def sees_steal(self, theft: Steal) -> None:
        if self.is_friendly(theft.thief) and theft.thief.card.is_legend:
            for gig in theft.gigs:
                self.trigger(self.draw_or_force_a_discard, gig)

    def draw_or_force_a_discard(self, gig: Gig) -> Steps:
        if gig.value % 2:
            yield from self.discard(self.rival)
        else:
            self.draw()


class ViktorVektorSitDownAndRelax(Script, card="viktor-vektor-sit-down-and-relax"):
    def on_call(self) -> Steps:
        yield from self.search_and_take(5, costing_at_most(2, GEAR), most=2)


# Units


class AdamSmasherMetalOverMeat(Script, card="adam-smasher-metal-over-meat"):
    def on_play(self) -> Steps:
        yield from defeat(unit for unit in self.all_units if unit is not self.piece)


class AltCunninghamMotherOfDaemons(Script, card="alt-cunningham-mother-of-daemons"):
    def sees_spend(self, piece: Piece) -> None:
        if count := self.draws_if_spent(piece):
            self.trigger(self.draw, count)

    def draws_if_spent(self, piece: Piece) -> int:
        return 1 if self.is_friendly(piece) and piece.gear else 0

    def saves_gig(self, thief: Piece, gig: Gig) -> Asking[bool]:
        cards = [card for card in self.you.hand if card.cost == gig.value and not self.is_friendly(thief)]
        return bool((yield from self.discard(among=cards, may=True, to=f"keep your {gig}")))


class AugmentedNegotiators(Script, card="augmented-negotiators"):
    def on_block(self) -> Steps:
        yield from self.discard(self.rival)


class Caliber(Script, card="caliber-totentanz-s-top-dog"):
    def on_play(self) -> Steps:
        yield from self.defeat_one(unit for unit in self.rival.field if unit.cost <= 2)

    def on_defeated(self) -> Steps:
        if (card := (yield from self.discard(self.rival))) and card.cost in self.you.values:
            yield from self.discard(self.rival)


class DexterDeShawnOneLastChance(Script, card="dexter-deshawn-one-last-chance"):
    def on_play(self) -> Steps:
        yield from self.adjust((1, 0, -1))

    on_attack = on_play

    def on_defeated(self) -> None:
        mine, theirs = self.you.street_cred, self.rival.street_cred
        if mine and theirs and abs(mine - theirs) >= 10:
            self.draw(2)


class GildedMaton(Script, card="gilded-mato-n"):
    def on_play(self) -> Steps:
        if (yield from self.defeat_one(self.you.gear, may=True)):
            yield from self.defeat_one(unit for unit in self.rival.field if unit.cost <= 3)


class HanakoArasakaInAGildedCage(Script, card="hanako-arasaka-in-a-gilded-cage"):
    def on_play(self) -> Steps:
        yield from self.search_and_take(4, lambda card: card.cost in self.you.values, most=4)


class HeywoodRipperdoc(Script, card="heywood-ripperdoc"):
    def on_play(self) -> Steps:
        gear = yield from self.defeat_one(self.you.gear + self.rival.gear, may=True)
        if gear and gear.cost in self.you.values:
            self.draw()


class JackieWellesRideOrDieChoom(Script, card="jackie-welles-ride-or-die-choom"):
    def on_attack(self) -> None:
        self.give_power(self.piece, 2 * len([value for value in self.you.values if value % 2 == 0]))

    def on_defeated(self) -> None:
        self.draw(sum(value % 2 for value in self.you.values))


class MaelstromGoons(Script, card="maelstrom-goons"):
    def on_steal(self, gig: Gig) -> Steps:
        if self.piece.gear:
            yield from self.discard(self.rival)


class MaxTacSuppressionTeam(Script, card="maxtac-suppression-team"):
    def bars_attack(self, unit: Piece) -> bool:
        return unit.lag and not self.is_friendly(unit)


class OffdutyMalfini(Script, card="offduty-malfini"):
    def on_play(self) -> Steps:
        self.spend_each([self.piece])
        yield from self.spend_one(self.rival.field)


class SketchyRipper(Script, card="sketchy-ripper"):
    def on_attack(self) -> Steps:
        yield from self.search_and_take(3, lambda card: card.type is GEAR, most=1)


class TBug(Script, card="t-bug-amateur-philosopher"):
    def on_defeated(self) -> Steps:
        for legend in self.you.face_down:
            self.you.look_at(legend)
        yield from self.call_for_free()


class TraumaTeamOperatives(Script, card="trauma-team-operatives"):
    @staticmethod
    def price(you: Seat, cost: int) -> int:
        return cost - len([card for card in you.trash if card.type is UNIT])


def _is_cyberware(card: Card) -> bool:
    return card.type is GEAR and "Cyberware" in card.tags


class ViktorVektorDropYourIllusions(Script, card="viktor-vektor-drop-your-illusions"):
    def price_change(self, seat: Seat, card: Card) -> int:
        earlier = (each for each in self.turn.played if self.is_friendly(each) and _is_cyberware(each.card))
        return -3 if seat is self.you and _is_cyberware(card) and not any(earlier) else 0


class ViktorVektorYouMightFeelALittlePinch(Script, card="viktor-vektor-you-might-feel-a-little-pinch"):
    def on_play(self) -> Steps:
        if hosts := self.other_units:
            yield from self.play_one(costing_at_most(2, GEAR, "Cyberware"), trash=True, hosts=hosts)


# Gear


class AdrenalineConverter(Script, card="adrenaline-converter"):
    def grants(self, keyword: str) -> bool:
        return keyword == ADRENALINE and self.you.gigs_behind >= 2


class GorillaArms(Script, card="gorilla-arms"):
    def sees_steal(self, theft: Steal) -> None:
        if is_first(self.turn.steals, lambda each: each.thief is self.piece.host):
            self.trigger(self.steal_a_new_value, theft.thief)

    def adds_steal(self, thief: Piece) -> bool:
        return thief is self.piece.host and not any(theft.thief is thief for theft in self.turn.steals)

    def steal_a_new_value(self, host: Piece) -> Steps:
        yield from steal(host, 1, lambda gig: gig.value not in self.you.values)


class KiroshiOptics(Script, card="kiroshi-optics"):
    def on_attack(self) -> Steps:
        yield from self.look_at_legend()


class TheRelic(Script, card="the-relic-experimental-biochip"):
    def on_defeated(self) -> Steps:
        host, cheap, others = self.unit, costing_at_most(9, UNIT), self.others_in_trash
        played = yield from self.play_one(lambda card: cheap(card) and card in others, trash=True)
        if played and played.card is host.card:
            host.other_copies_in_trash -= 1
        if self.you.trash.count(host.card) > max(host.other_copies_in_trash, 0):
            self.you.trash.remove(host.card)
            self.you.put_under_deck([host.card])
            self.you.note_piece(log.BOTTOM_DECKED, host)
            for unit in self.turn.defeated_units:  # copies defeated with the host had counted its card
                if unit is not host and unit.card is host.card and self.is_friendly(unit):
                    unit.other_copies_in_trash -= 1


class ZetatechFaceplate(Script, card="zetatech-faceplate"):
    def on_spent(self) -> Steps:
        yield from self.adjust((1, 0, -1))
        if len(set(self.you.values)) >= 3:
            self.draw()

    def draws_if_spent(self, legend: Piece) -> int:
        return 1 if legend is self.piece.host else 0


# Programs


class AfterpartyAtLizzies(Script, card="afterparty-at-lizzie-s"):
    def on_play(self) -> Steps:
        yield from self.adjust((1, 0, -1))
        if len(set(self.you.values)) >= 2:
            self.draw()


class BootlegBlackSapphireShow(Script, card="bootleg-black-sapphire-show"):
    def on_play(self) -> None:
        if self.you.deck:
            self.you.add_eddie_from_deck()
            self.you.note(log.SOLD_UNSEEN)
        if {value % 2 for value in self.you.values} == {0, 1}:
            self.draw(2)


class Cyberpsychosis(Script, card="cyberpsychosis"):
    def on_play(self) -> Steps:
        equipped = (unit for unit in self.all_units if unit.gear)
        if unit := (yield from self.pick(equipped, "Which Unit gets +3 power a Gear?", HELP)):
            self.give_power(unit, 3 * len(unit.gear))
            self.at_turn_end(self.burn_out, unit, self._fights_and_steals(unit))

    def burn_out(self, unit: Piece, count_before: int) -> Steps:
        if self._fights_and_steals(unit) > count_before:
            yield from defeat([unit])

    def _fights_and_steals(self, unit: Piece) -> int:
        fights = [fight for fight in self.turn.fights if fight.involves(unit)]
        return len(fights) + len([theft for theft in self.turn.steals if theft.thief is unit])


class LiveWithTheAftermath(Script, card="live-with-the-aftermath"):
    def on_play(self) -> Steps:
        units = []
        for seat in self.players:
            if unit := (yield from self.target(seat.field, "Defeat which of your Units?", HARM, seat=seat)):
                units.append(unit)
        yield from defeat(units)


class SafetyOverride(Script, card="safety-override"):
    def on_play(self) -> Steps:
        prompt = "Which Unit takes its foe down if it loses?"
        if unit := (yield from self.target(self.you.field, prompt, HELP)):
            self.this_turn(Hook.SEES_FIGHT, self.watch_fights, unit, len(self.turn.fights))

    def watch_fights(self, unit: Piece, fights_before: int, fight: Fight) -> None:
        if is_first(self.turn.fights[fights_before:], lambda each: each.lost_by(unit)):
            self.trigger(self.defeat_the_foe, fight)

    def defeat_the_foe(self, fight: Fight) -> Steps:
        yield from defeat(unit for unit in (fight.attacker, fight.defender) if not self.is_friendly(unit))


class TheHeist(Script, card="the-heist"):
    def on_play(self) -> Steps:
        gear = (card for card in self.you.trash_top(4) if card.type is GEAR)
        if card := (yield from self.pick_card(gear, "trash", "Take which Gear?")):
            free = card.cost in self.you.values and self.can_play(card)
            if free and (yield from self.may(f"Play {card.full_name} for free?")):
                yield from play(self.you, card, self.you.trash, free=True)
            else:
                self.take_back(card)
