"""What the checks of Mythender's answers may use. Each function asks the engine.

A check sets out a position with a builder of `tests/games/mythender/table.py`, and plays moves on
it. A move is either the faces of a roll, as in "4 1 1 | 6", or a step and its answer, as in
"target wound:0".
"""

# The checks in the pages use the names that this file only imports.
# ruff: noqa: F401

from operator import attrgetter

from mythcore import MythcoreError
from mythcore.games.mythender.rules import blights
from mythcore.games.mythender.rules.action_dice import SUCCEEDS_ON, Scoring
from mythcore.games.mythender.rules.corruption import (
    APOTHEOSIS_NUMBERS,
    FORMS,
    corrupt,
    corruption_number,
    forces_fate,
    form,
)
from mythcore.games.mythender.rules.gifts import GIFTS, HEARTS
from mythcore.games.mythender.rules.myths import GODS_RAGE, LESSER_RAGE, Rage
from mythcore.games.mythender.rules.party import LARGEST_PARTY
from mythcore.games.mythender.rules.prices import uses
from mythcore.games.mythender.rules.weapons import (
    MIGHT_FOR_THUNDER,
    MIGHT_TO_KEEP_A_CHARGE,
    MIGHT_TO_LIFT_DENIAL,
    USUAL_BOXES,
)
from mythcore.games.mythender.rules.wounds import (
    MOST_RESISTED,
    Wound,
    face_to_keep,
    lightning_to_wound,
    sixes_lost,
)
from mythcore.games.mythender.steps import spoils
from mythcore.games.mythender.steps.action_roll import MIGHT_TO_ROLL_AGAIN
from mythcore.games.mythender.steps.blight_use import why_not_named
from mythcore.games.mythender.steps.rounds import ACTIONS_BEFORE_THE_MYTHS_SECOND
from tests.games.mythender.table import (
    MYTH,
    SIGRUN,
    battle_begins,
    boxes,
    charges,
    myth_acts,
    myth_is_ended,
    myth_pushes_forward,
    new,
    ours,
    pools,
    round_ends,
    sheet,
    sigrun_acts,
    sigrun_is_wounded,
    sigrun_pushes_forward,
    sigrun_wounds,
    theirs,
)

#: A Mythender who has not fought yet.
fresh = new().sigrun


def after(table, *moves):
    for move in moves:
        if move[0].isdigit():
            table.roll(move)
        else:
            table.choose(*move.split())
    return table


def can(table, *moves):
    """Whether the last move is on offer after the others. A bare step stands for any answer."""
    step, _, answer = moves[-1].partition(" ")
    offered = after(table, *moves[:-1]).offers(step)
    return answer in offered if answer else bool(offered)


def can_decline(table, step):
    assert table.reach(step)
    return any(choice.id == "no" for choice in table.game.prompt.choices)


def can_set_up(**keywords):
    try:
        new(**keywords)
    except MythcoreError:
        return False
    return True


def change(table, value, *moves):
    """How much a value such as "sigrun.might" changes over the moves and what follows from them."""
    read = attrgetter(value)
    before = read(table)
    after(table, *moves).settle()
    return read(table) - before


def felled(**position):
    """A Wound has taken Sigrun's last Thunder die."""
    return after(sigrun_is_wounded(**position), "1")


def next_to_roll(table):
    table.dice()
    return table.battle.actor


def actions_in_a_round(who, party=3):
    table, actors = battle_begins(party=party), []
    while table.settle() and table.battle.round == 1:
        if table.game.prompt.pools:
            actors.append(table.battle.now.actor)
            table.roll_ones()
        else:
            table.game.play(table.game.prompt.choices[0].id)
    return actors.count(who)


def scaling(party, number):
    """How a number of a god's changes against a party of this size."""
    usual, scaled = (new(myth="Thor", mythenders=size).myth for size in (3, party))
    return getattr(scaled, number) - getattr(usual, number)


def might_for_thunder(weapon_type):
    table = sigrun_acts(weapons=[f"{weapon_type} C--"])
    return change(table, "sigrun.might", "charge-or-drain drain", "bonus-dice thunder")


def least_own_lightning(cost):
    """The least Lightning with which Sigrun can buy a Wound, when an ally has plenty to share."""
    position = {"eamon": sheet(lightning=cost), "myth": sheet(wound_cost=cost)}
    tables = {own: sigrun_pushes_forward(lightning=own, **position) for own in range(cost)}
    return min(own for own, table in tables.items() if can(table, "target"))


def gift_price(point, *gifts, **terms):
    """The Might that the strongest use of these Gifts costs, at a point of `rules.powers`."""
    return uses(gifts, point, **terms)[-1].might
