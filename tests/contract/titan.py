"""Mytho TITAN's set-ups, and what its board can never show."""

from collections import Counter

from mythcore.games.titan.rules.battlelands import BATTLELANDS, ENTRIES, SIDES
from mythcore.games.titan.rules.movement import can_stand
from mythcore.games.titan.rules.pieces import KNOWN

TRIALS = 2 * len(BATTLELANDS)
TYPED = ("A <b>Bo</b> 7-1", "九尾 3-9*^~^ withdrawal^", "Sorcerer 5-4~", "1-3~", "4-4^ withdrawal")
ROSTER = (*(name for name in KNOWN if name != "titan"), *TYPED, *TYPED)
NEVER_SAVED = frozenset({"titan.begin", "titan.concede"})


def set_up(number, luck):
    """Each run of `TRIALS` numbers has every battleland with the Mytho rules and without.

    The guided battle follows it.
    """
    if number % (TRIALS + 1) == TRIALS:
        return {"tutorial": True}
    lap, land = divmod(number, len(BATTLELANDS))
    battleland = list(BATTLELANDS)[land]
    # The first trials are checked at every prompt, so their legions are small.
    largest = 3 if number < 3 else 7

    def any_of(items):
        return list(items)[luck.below(len(items))]

    def legion():
        lord = any_of(["Titan", "Titan 9-4", "Angel", "Angel", "Ogre"])
        return [lord, *(any_of(ROSTER) for _ in range(luck.below(largest)))]

    return {
        "battleland": battleland,
        "entry": "bottom" if battleland == "Tower" else any_of(ENTRIES),
        "mytho": lap % 2 == 0,
        "ones_miss": any_of([None, True, False]),
        "attacker": legion(),
        "defender": legion(),
        "summons": any_of(["Angel", "Archangel", None]),
        "reinforcement": any_of(["Troll", "Knight", None]),
    }


def invariants(battle):
    assert 0 <= battle.turn <= 7
    for each in battle.fighters:
        assert 0 <= each.hits <= each.piece.toughness
        assert 0 <= each.paralysis <= 2
        assert bool(each.hex) == (each.standing == "fighting")
        assert not each.hex or can_stand(each.piece, battle.land.terrain[each.hex])
    for hex_, pieces in Counter(each.hex for each in battle.fighters if each.hex).items():
        if pieces > 1:
            assert sorted(each.side for each in battle.at(hex_)) == list(SIDES)
            assert any(each.piece.name == "Roc" for each in battle.at(hex_))
    for side in SIDES:
        assert len(battle.legion(side, "waiting", "fighting", "withdrawn")) <= 7
    assert sum(points > 0 for points in battle.points.values()) <= 1
