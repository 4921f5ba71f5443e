"""Charging, draining, creating and destroying Blights."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count as numbers

from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.blights import BOXES, LONGEST_NAME, READY_NAMES, Blight, Side
from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import Battle, Combatant
from mythcore.games.mythender.steps.base import Decide, Play, buy, gift_choice, paid_choice, uses
from mythcore.kernel.inputs import Words
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.text import folded, same_name
from mythcore.words import count, dice_count

_EXTRA_BOX = "extra Blight box"


def owned(battle: Battle, side: Side) -> list[tuple[int, Blight]]:
    return [(index, blight) for index, blight in enumerate(battle.blights) if blight.side == side]


def why_not_named(battle: Battle, side: Side, name: str) -> str:
    if folded(name) in map(folded, battle.destroyed):
        return f"{name} has been destroyed, and can never be made again."
    if folded(name) in [folded(blight.name) for _, blight in owned(battle, side)]:
        return f"This side already has a Blight called {name}."
    return ""


def new_name(battle: Battle, side: Side, words: str = "") -> str:
    """Check the name that a player typed for a new Blight, or pick a name if they typed none."""
    if words and (name := Words("A Blight's name", LONGEST_NAME).read("text", words)):
        if why := why_not_named(battle, side, name):
            raise MythcoreError(
                f"{why} Give the Blight another name.",
                field="text",
                rule="mythender/blights#destroying",
            )
        return name
    standing = [blight.name for blight in battle.blights if blight.side == side]
    return _ready_name(side, (*battle.destroyed, *standing))


@lru_cache(maxsize=256)
def _ready_name(side: Side, used: tuple[str, ...]) -> str:
    taken = set(map(folded, used))
    names = (f"{name} {n}".removesuffix(" 1") for n in numbers(1) for name in READY_NAMES[side])
    return next(name for name in names if folded(name) not in taken)


def create(play: Play, creator: Combatant, name: str, *, lasting: bool = False) -> None:
    battle = play.state
    mirrors = any(same_name(name, blight.name) for blight in battle.blights)
    battle.blights.append(Blight(name, creator.side, creator.name, lasting=lasting))
    verb = "mirrors" if mirrors else "creates"
    rule = "mythender/blights#mirroring" if mirrors else "mythender/blights#creating"
    what = "a Lasting Blight" if lasting else "a Blight"
    play.say(f"{creator.does(verb)} {what}: {name}.", rule, kind="result")
    if not battle.over and creator is battle.myth:
        play.then(ShieldBlight(len(battle.blights) - 1))


def destroy(battle: Battle, index: int) -> Blight:
    blight = battle.blights.pop(index)
    battle.destroyed += (blight.name,)
    return blight


def boxes_charged_by(battle: Battle, charger: Combatant) -> int:
    return len(battle.living) if charger is battle.myth else 1


def _charge(play: Play, blight: Blight, gives: str = "") -> None:
    action, actor = play.state.now, play.state.actor
    blight.charge(boxes_charged_by(play.state, actor))
    extra = actor.bonus("blight boxes") if _EXTRA_BOX not in action.used else 0
    focused = extra and blight.charges < BOXES
    if focused:
        action.used += (_EXTRA_BOX,)
        blight.charge(extra)
    play.say(f"{actor.does('charges')} {blight.name} to {count(blight.charges, 'charge')}{gives}.")
    if focused:
        play.say("Focused Onslaught gave one extra charge.", "mythender/gifts#focused-onslaught")


class UseBlight(Decide, id="mythender.blight", rule="mythender/blights#charging"):
    def ask(self, state: Battle) -> Prompt | None:
        own = owned(state, state.actor.side)
        if not own:
            return None
        index, fullest = max(own, key=lambda each: each[1].charges)
        drains = fullest.charges >= (1 if state.now.scoring.titanic else BOXES - 1)
        choices = (choice for each in own for choice in self._choices(state, *each))
        default = f"{'drain' if drains else 'charge'}:{index + 1}"
        text = state.actor.whether("use a Blight")
        return self.prompt(state.actor.seat, text, choices, decline="No Blight", default=default)

    @staticmethod
    def _choices(battle: Battle, index: int, blight: Blight) -> Iterator[Choice]:
        n, name, charges = index + 1, blight.name, blight.charges
        gives = "no die on a Titanic action" if battle.now.scoring.titanic else "+1 Storm die"
        yield Choice(f"charge:{n}", f"Charge {name}", gives, ("charge", index, None))
        if charges:
            gives = f"+{dice_count(charges, 'Thunder')}"
            yield Choice(f"drain:{n}", f"Drain {name}", gives, ("drain", index, None))
            for use in uses(battle.actor, "burn blight"):
                gives = f"+{dice_count(charges * use.amount, 'Thunder')}, and it is destroyed"
                label, value = f"Burn out {name}", ("drain", index, use)
                yield paid_choice(battle.actor, use.might, f"burn:{n}", label, value, gives)

    def answer(self, play: Play, value: tuple[str, int, Use | None] | None) -> None:
        if value is None:
            return
        verb, index, burning = value
        action, actor, blight = play.state.now, play.state.actor, play.state.blights[index]
        action.blights += (blight.name,)
        play.then(SecondBlight())
        if verb == "charge":
            action.bonus_storm += 1
            _charge(play, blight, "" if action.scoring.titanic else ", for a bonus Storm die")
            return
        dice = blight.charges * (burning.amount if burning else 1)
        action.bonus_thunder += dice
        blight.charges, blight.indestructible = 0, False
        text = f"{actor.does('drains')} {blight.name}, for {dice_count(dice, 'bonus Thunder')}."
        play.say(text, "mythender/blights#draining")
        if burning:
            action.used += (_EXTRA_BOX,)
            buy(play, actor, burning, f"the dice are doubled, and {blight.name} is destroyed")
            destroy(play.state, index)


class SecondBlight(Decide, id="mythender.second-blight", rule="mythender/blights#second-blight"):
    def ask(self, state: Battle) -> Prompt | None:
        choices = [
            Choice(
                f"charge:{i + 1}", f"Also charge {b.name}", f"has {count(b.charges, 'charge')}", i
            )
            for i, b in owned(state, state.actor.side)
            if b.name not in state.now.blights and b.charges < BOXES
        ]
        if not choices:
            return None
        text = "Charge a second Blight for later? It adds no die to this roll."
        return self.prompt(state.actor.seat, text, choices, decline="No", default=choices[0].id)

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            _charge(play, play.state.blights[value])


class ShieldBlight(Decide, id="mythender.shield", rule="mythender/gifts#indestructible-nature"):
    blight: int

    def ask(self, state: Battle) -> Prompt | None:
        myth, name = state.myth, state.blights[self.blight].name
        choices = [
            gift_choice(myth, use, "safe until drained", f"on {name}")
            for use in uses(myth, "shield blight")
        ]
        return self.prompt(myth.seat, f"Make {name} indestructible?", choices, decline="No")

    def answer(self, play: Play, value: Use | None) -> None:
        if value:
            blight = play.state.blights[self.blight]
            blight.indestructible = True
            buy(play, play.state.myth, value, f"{blight.name} cannot be destroyed until drained")
