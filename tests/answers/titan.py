"""What the checks of Mytho TITAN's answers may use. Each function asks the engine.

Pieces are written as `"D4 Ogre, C3 Lion"`, and the first of each side is the one asked about.
"""

# ruff: noqa: F401

from operator import attrgetter

import mythcore
from mythcore.games.titan.rules.attacks import SHORTEST_RANGE
from mythcore.games.titan.rules.battlelands import BATTLELANDS, ENTRIES
from mythcore.games.titan.rules.hexes import HEXES, steps_between
from mythcore.games.titan.rules.notation import LARGEST_LEGION, MOST_POWER, MOST_SKILL, read_piece
from mythcore.games.titan.rules.pieces import KNOWN, NEW_CREATURES, PIECES
from mythcore.games.titan.rules.state import LAST_TURN, REINFORCEMENT_TURN
from mythcore.games.titan.rules.strikes import EVEN_MATCH
from mythcore.games.titan.steps.hits import PARALYSED_ROUNDS
from tests.games.titan.table import begin, fight, position

#: A piece in D3 that can force withdrawal.
BANSHEE = "D3 Banshee 2-4 withdrawal"


def piece(text):
    return read_piece(text, "piece")


def of_rank(rank):
    return [each.name for each in KNOWN.values() if each.rank == rank]


def having(ability, among=(*PIECES, *NEW_CREATURES)):
    return [each.name for each in among if ability in each.abilities]


def natives(hazard):
    return [each.name for each in KNOWN.values() if hazard in each.native]


def allowed(action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except mythcore.MythcoreError:
        return False
    return True


def strike(attacker, defender, land="Plains", **switches):
    return position(land, attacker, defender, **switches).strike(attacker[:2], defender[:2])


def can_strike(attacker, defender, land="Plains"):
    return allowed(strike, attacker, defender, land)


def harder_by(attacker, defender, land):
    """Count what the ground adds to a strike number."""
    return strike(attacker, defender, land).number - strike(attacker, defender).number


def extra_dice(attacker, defender, land):
    return strike(attacker, defender, land).dice - strike(attacker, defender).dice


def moves(attacker, defender="", land="Plains"):
    return position(land, attacker, defender).moves(attacker[:2])


def speed(attacker, land="Plains"):
    return max(steps_between(attacker[:2], hex_) for hex_ in moves(attacker, land=land))


def sees(attacker, defender, land="Plains"):
    return position(land, attacker, defender).can_see(attacker[:2], defender[:2])


def hits(striker, target, faces):
    result = mythcore.resolve("titan.strike", striker=striker, target=target, faces=faces)
    return result.outcomes["hits"]


def fate(**legion):
    """Give the `points`, `rejoin` and `eliminated` of a legion at the end of a battle."""
    return mythcore.resolve("titan.withdrawal", **legion).outcomes


def until(table, step):
    """Let a battle run, with nothing hit, until it asks a certain step's question or ends."""
    return table.idle_until(lambda: table.asking == step)
