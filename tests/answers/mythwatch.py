"""What the checks of MythWatch's answers may use. Each function asks the engine."""
# ruff: noqa: F401

from functools import partial

import mythcore
from mythcore.games.mythwatch import stunt
from mythcore.games.mythwatch.bots import sensible
from mythcore.games.mythwatch.rules.legend import SMALL_PARTY_DICE
from mythcore.games.mythwatch.rules.legend_file import READY
from mythcore.games.mythwatch.rules.party import RATING, READY_MADE
from mythcore.games.mythwatch.rules.resolve import ALLIES_LOSE
from mythcore.games.mythwatch.rules.state import FATE_DICE, SECONDS_IN_A_TURN, SETBACKS_TO_LEAVE
from mythcore.games.mythwatch.rules.stunts import EXCEPTIONAL_EXCESS, count_hits, hits_from
from mythcore.games.mythwatch.steps.stunt_roll import DICE
from mythcore.words import decimal
from tests.games.mythwatch.table import Table

new = partial(mythcore.new, "mythwatch")
READY_RATINGS = [rating for sheet in READY_MADE for rating in sheet.ratings]
#: Ann's Stunt with Arm, in which her rating is 4.
ARM = "stunt:1:2"

FETCH_ROPE, HURRY, CLIMB = "choice:1", "choice:2", "choice:1"
ERRAND = """
title = "An errand"
setting = "A yard"
blurb = "There is a wall."
fact = "Walls are high."
legend = "This wall is invented."
endings = [{ title = "Home", text = "You are home." }]

[[scenes]]
title = "The yard"
text = "There is a rope."
choices = [
    { label = "Fetch the rope", remember = "the rope", next = "The wall" },
    { label = "Hurry", next = "The wall" },
]

[[scenes]]
title = "The wall"
text = "It is high."

[[scenes.choices]]
label = "Climb"
stunt = "Mind"
threshold = 1
helped_by = "the rope"
next = "Home"
success = { text = "You are over." }
failure = { text = "You drop.", lose = 20 }
"""


def errand(size=4, *, guide=False, **position):
    """A table at the errand's first scene. Ann is the Mythmaker who will climb."""
    table = Table(*[10] * size, legend={"legend": ERRAND, "guide": guide}, **position)
    while table.prompt.default.startswith("use:"):
        table.play(table.prompt.default)
    return table


def with_ann_out():
    return Table(1, 10, 10, setbacks=[1]).lose(1, "Ann")


def starter():
    """The first Mythmaker of a new story."""
    return new().view()["mythmakers"][0]


def pool(table, *givers):
    """Count the dice of the Stunt that is being set up, with a fate die from each giver."""
    table.gather(*givers)
    return table.story.attempt.pool


def rolled(*faces, dice=1, threshold=1, fate_dice=0):
    return stunt(dice=dice, threshold=threshold, fate_dice=fate_dice, faces=faces).outcomes


def chance(dice, threshold, fate_dice=0):
    odds = mythcore.odds("mythwatch.stunt", dice=dice, threshold=threshold, fate_dice=fate_dice)
    return odds["success"][1]


def allows(action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except mythcore.MythcoreError:
        return False
    return True
