"""The end of a battle: who Falls, what the Rage leaves behind, and who has won."""

from dataclasses import replace

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules import prices
from mythcore.games.mythender.rules.adventure.apotheosis import mark_dice
from mythcore.games.mythender.rules.corruption import apotheosis_number, chance_of_falling, falls
from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import MYTH, MYTHMASTER, Battle
from mythcore.games.mythender.steps.base import Decide, Happen, Play, Roll, buy, paid_choice
from mythcore.games.mythender.steps.rest import Rest
from mythcore.games.mythender.steps.slots import with_slot
from mythcore.games.mythender.steps.spoils import CountSpoils, MythsLastingBlight
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Prompt
from mythcore.words import how_often, series


def at_risk(battle: Battle) -> dict[int, int]:
    """Map each living Mythender who risks Falling to their Apotheosis number."""
    numbers = {who: apotheosis_number(battle.mythender(who).fate) for who in battle.living}
    return {who: number for who, number in numbers.items() if number}


class EndBattle(Happen, id="mythender.end-battle", rule="mythender/aftermath#the-end"):
    def run(self, play: Play) -> None:
        battle = play.state
        battle.over, battle.action, battle.wounds, battle.waiting = True, None, [], []
        battle.chain_broken = False
        for combatant in battle.party:
            combatant.weapons = [replace(weapon, denied=False) for weapon in combatant.weapons]
        for blight in battle.blights:
            blight.indestructible = False
        play.say("The battle is over", kind="heading")
        play.then(*with_slot(MYTH, LastBreath(), "one_more_breath"), Aftermath(), Finish())


class LastBreath(Decide, id="mythender.last-breath", rule="mythender/gifts#one-more-breath"):
    def ask(self, state: Battle) -> Prompt:
        myth = state.myth
        # `base.uses` offers nothing to the dead, but this power is only for an Ended Myth.
        offers = prices.uses(myth.gifts, "second apotheosis die") if myth.standing == "dead" else ()
        gives = "rolls 2 Apotheosis dice"
        choices = (
            paid_choice(myth, use.might, f"curse:{n}", f"Curse {state[n].name}", (n, use), gives)
            for use in offers
            for n in at_risk(state)
        )
        text = myth.whether("use One More Breath to make a Fall more likely")
        return self.prompt(myth.seat, text, choices, decline="No")

    def answer(self, play: Play, value: tuple[int, Use] | None) -> None:
        if value:
            who, use = value
            effect = f"{play.state[who].name} must keep the higher of two Apotheosis dice"
            buy(play, play.state.myth, use, effect)
        play.then(Apotheosis(value[0] if value else None))


class Apotheosis(Roll, id="mythender.apotheosis", rule="mythender/aftermath#apotheosis"):
    #: The Mythender whom One More Breath makes keep the higher of two dice.
    cursed: int | None

    def ask(self, state: Battle) -> Prompt | None:
        risking = [state[who] for who in at_risk(state)]
        pools = [Pool(f"{state[who].name}'s Apotheosis", self._dice(who)) for who in at_risk(state)]
        text = f"Roll Apotheosis for {series(mythender.name for mythender in risking)}."
        seats = (mythender.seat for mythender in risking)
        return self.prompt(seats, text, pools, "Roll Apotheosis") if pools else None

    def odds(self, state: Battle) -> Odds:
        sentences = []
        for who in at_risk(state):
            chance = chance_of_falling(state.mythender(who).fate, self._dice(who))
            sentences.append(f"{state[who].name} Falls {how_often(chance)}.")
        return Odds({}, [Event(" ".join(sentences), self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        for (who, number), thrown in zip(at_risk(play.state).items(), faces, strict=True):
            mythender = play.state.mythender(who)
            name, fell = mythender.name, falls(thrown, mythender.fate)
            text = f"{name} rolls {series(thrown)} against Apotheosis number {number}."
            pool = f"{name}'s Apotheosis, against {number}"
            play.say(text, dice=[mark_dice(pool, thrown, mythender.fate)])
            if fell:
                mythender.standing = "fallen"
            end = "Falls, and becomes a Myth" if fell else "stays mortal"
            play.say(f"{name} {end}.", kind="result")

    def _dice(self, who: int) -> int:
        return 2 if who == self.cursed else 1


class Aftermath(Happen, id="mythender.aftermath", rule="mythender/rage#aftermath-effects"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        if not battle.living or myth.rank == "god":
            if not battle.adventure:
                play.say("The adventure ends here.", "mythender/aftermath#the-end")
            return
        claims = [rage for rage in battle.aftermath if rage.effect == "lasting blight"]
        for rage in battle.aftermath:
            if rage not in claims:
                play.say(f"From round {rage.round}'s Rage, {myth.does(str(rage))}.")
        # An adventure offers its own rest, which leads on to Moments.
        rest = [] if battle.adventure else [Rest()]
        play.then(*(MythsLastingBlight() for _ in claims), CountSpoils(), *rest)


class Finish(Happen, id="mythender.finish", rule="mythender/aftermath#the-end"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        if myth.standing == "dead" and battle.living:
            play.winners = battle.party_seats
            text = f"The Mythenders have Ended {myth.name}."
        elif myth.standing == "dead":
            play.winners = (MYTHMASTER,)
            text = "The Myth is Ended, but no Mythender is left: the Mythic World wins."
        else:
            play.winners = (MYTHMASTER,)
            text = f"The Mythenders have lost to {myth.name}."
        play.say(text, kind="result")
