"""The base classes of a battle's steps, and helpers to offer and pay for choices and Gifts."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeAlias

from mythcore.games.mythender.rules import prices
from mythcore.games.mythender.rules.powers import Point, Use
from mythcore.games.mythender.rules.state import Battle, Combatant
from mythcore.kernel.prompts import Choice, Stage
from mythcore.kernel.steps import Ask, Do, Position, Step, Throw
from mythcore.words import series

Play: TypeAlias = Position[Battle]
Steps: TypeAlias = Iterator[Step[Battle]]

#: The title of the stage that runs from choosing who acts to the roll.
NEXT_ACTION = "The next action"


class Happen(Do[Battle]):
    """A step that runs without asking anyone."""


class Roll(Throw[Battle]):
    """A step that waits for dice."""


class Decide(Ask[Battle]):
    """A step that asks a seat a question. A page shows the questions of one stage as one form."""

    def stage(self, state: Battle) -> Stage:
        if state.over:
            return Stage("The aftermath", narration="Describe how it ends")
        if any(wound.faces for wound in state.wounds):
            return Stage("After the Wound" if len(state.wounds) == 1 else "After the Wounds")
        if state.action_is_rolled:
            return Stage(f"{state.actor.name}: Push Forward", "Push Forward", "Describe the result")
        if not state.round:
            return Stage("Before the battle", narration="Set the scene")
        if not state.action and not state.waiting:
            return Stage(f"Round {state.round} ends")
        return Stage(NEXT_ACTION, narration="Describe the action", serial=state.round)


@lru_cache(maxsize=1024)
def amounts(thunder: int = 0, lightning: int = 0, might: int = 0) -> str:
    """Name only the pools that have something in them.

    >>> amounts(thunder=2, might=1), amounts()
    ('2 Thunder and 1 Might', 'nothing')
    """
    named = {"Thunder": thunder, "Lightning": lightning, "Might": might}
    parts = [f"{amount} {pool}" for pool, amount in named.items() if amount]
    return series(parts) if parts else "nothing"


def why_unaffordable(payer: Combatant, price: int, pool: str, held: int) -> str:
    return f"It costs {price} {pool}; {payer.does('has')} {held}." if price > held else ""


def paid_choice(
    payer: Combatant, might: int, id_: str, label: str, value: Any = True, gives: str = ""
) -> Choice:
    """Make a choice that costs Might. The choice is barred if the payer has too little."""
    barred = why_unaffordable(payer, might, "Might", payer.might)
    price = f"{might} Might" if might else ""
    detail = f"{price} · {gives}" if price and gives else price or gives
    return Choice(id_, label, detail, value, barred)


def gift_choice(payer: Combatant, use: Use, gives: str = "", about: str = "") -> Choice:
    label = f"{use.name} {about}".strip()
    return paid_choice(payer, use.might, use.gift, label, use, gives)


def uses(payer: Combatant, point: Point, **terms: Any) -> tuple[Use, ...]:
    """List the ways in which the payer's Gifts can be used at a point, affordable or not."""
    if prices.gifts_offering(point).isdisjoint(payer.gifts) or not payer.fighting:
        return ()
    return prices.uses(payer.gifts, point, **terms)


def buy(play: Play, payer: Combatant, use: Use, effect: str) -> None:
    payer.gain(might=-use.might)
    paying = f"pays {use.might} Might for" if use.might else "uses"
    play.say(f"{payer.does(paying)} {use.name}: {effect}.", use.rule)
