"""Check that a loaded battle is one that the rules allow."""

from dataclasses import replace

from mythcore.games.titan.rules.battlelands import BATTLELANDS, ENTRIES, SIDES
from mythcore.games.titan.rules.hexes import HEXES
from mythcore.games.titan.rules.notation import LARGEST_LEGION, MOST_POWER, MOST_SKILL
from mythcore.games.titan.rules.pieces import HAZARDS
from mythcore.games.titan.rules.state import LAST_TURN, Battle
from mythcore.games.titan.steps.lessons import LESSONS
from mythcore.games.titan.steps.rounds import EndBattle
from mythcore.kernel.soundness import FACES, Allowed, confine, ends_with, require
from mythcore.kernel.steps import Position
from mythcore.play.guide import unwrapped

#: Terrain adds a few dice, and a Phoenix's hits count three times.
_DICE = range(MOST_POWER + 10)
_HITS = range(3 * len(_DICE))
_ALLOWED: Allowed = {
    "battleland": BATTLELANDS,
    "entry": ENTRIES,
    "turn": range(LAST_TURN + 1),
    "power": range(1, MOST_POWER + 1),
    "skill": range(1, MOST_SKILL + 1),
    "native": HAZARDS,
    **dict.fromkeys(["hex", "came_from"], frozenset(["", *HEXES])),
    **dict.fromkeys(["dice", "sixes"], _DICE[1:]),
    **dict.fromkeys(["number", "confirms_on"], FACES),
    "hits": _HITS,
    **dict.fromkeys(["lesson", "taught"], LESSONS),
}


def check(position: Position[Battle]) -> None:
    battle = position.state
    pieces = dict.fromkeys(["who", "striker", "target", "victim"], range(len(battle.fighters)))
    confine([battle, position.pending], {**_ALLOWED, **pieces})
    ends_with(replace(position, pending=[*map(unwrapped, position.pending)]), EndBattle)
    require({*battle.endings, *battle.points} <= {*SIDES}, "a battle has two sides")
    require(battle.entry == "bottom" or not battle.land.walled, "the Tower has one way in")
    scored = len(battle.points) == len(SIDES)
    require(scored == (battle.phase == "over") == (not position.pending), "scoring comes last")
    for side in SIDES:
        legion = [each for each in battle.fighters if each.side == side]
        require(1 <= len(legion) <= LARGEST_LEGION + 1, "a legion has 1 to 7 pieces")
        require(len(battle.legion(side, "reserve")) <= 1, "a side has one piece in reserve at most")
    for each in battle.fighters:
        require(bool(each.hex) == (each.standing == "fighting"), "a fighting piece has a hex")
        require(each.hits_left >= 0, "a piece takes no more hits than slay it")
