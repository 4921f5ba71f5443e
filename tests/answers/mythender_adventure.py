"""What the checks of Mythender's answers may use outside a battle. Each function asks the engine.

A position comes from `journey`, which is the tests' own builder, and `after_moves` plays it on.
"""

import json
from functools import cache
from importlib.resources import files as package_files

import mythcore
from mythcore.games.mythender.rules import myth_files
from mythcore.games.mythender.rules.adventure import moments as moment_rules
from mythcore.games.mythender.rules.adventure import murder as murder_rules
from mythcore.games.mythender.rules.adventure import roster as roster_rules
from mythcore.games.mythender.rules.bestiary import MYTHS as EVERY_MYTH
from mythcore.games.mythender.rules.bestiary import find_myth
from mythcore.games.mythender.rules.creation.fates import FATES
from mythcore.games.mythender.rules.creation.pasts import PASTS
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.games.mythender.rules.gifts import HEARTS as FIRST_GIFTS
from mythcore.games.mythender.rules.party import read_party
from mythcore.games.mythender.steps.adventure import denouement as culling_rules
from mythcore.games.mythender.steps.adventure import wrath as wrath_rules
from tests.games.mythender import journey, test_campaign
from tests.games.mythender import table as in_battle
from tests.games.mythender.test_adventure import culling as culling_of
from tests.games.mythender.test_adventure import eamon_follows_sigrun
from tests.games.mythender.test_moments import feat as feat_begun
from tests.games.mythender.test_moments import wrathful as wrath_rolled
from tests.games.mythender.test_murder import allowed as with_murder
from tests.games.mythender.test_murder import attack as murder_declared

__all__ = [
    "EVERY_MYTH",
    "FATES",
    "FIRST_GIFTS",
    "PASTS",
    "culling_of",
    "culling_rules",
    "eamon_follows_sigrun",
    "feat_begun",
    "in_battle",
    "journey",
    "moment_rules",
    "murder_rules",
    "roster_rules",
    "with_murder",
    "wrath_rolled",
    "wrath_rules",
]


def after_moves(table, *moves):
    """Each move is a throw such as "6 1 | 4", a step and its answer, or an aside's one word."""
    for move in moves:
        if move[0].isdigit():
            table.roll(move)
        elif " " in move:
            table.choose(*move.split(maxsplit=2))
        else:
            table.aside(move)
    return table


def is_playable(table, *moves):
    return _succeeds(lambda: after_moves(table, *moves))


def can_set_up(**set_up):
    return _succeeds(lambda: mythcore.new("mythender", dice="manual", **set_up))


def _succeeds(attempt):
    try:
        attempt()
    except mythcore.MythcoreError:
        return False
    return True


def at_next_battle(*, rests, **position):
    """The party has won a battle, and gone on to Thor without taking a Moment."""
    between = ("rest-between rest", "next-moment move-on") if rests else ("rest-between press-on",)
    return after_moves(journey.battle_won(**position), *between)


@cache
def after_escape():
    """The Draugr have outlasted the party and fled, and the party has pressed on to Thor."""
    table = in_battle.new(adventure=True, myth="Draugr")
    while table.settle() != "leave":
        prompt = table.game.prompt
        table.game.play([1] * sum(table.dice()) if prompt.pools else prompt.default)
    return after_moves(table, "leave flee", "myth-claims create", "rest-between press-on")


def after_murder(faces, *, joining=False):
    """Between battles, Sigrun has attacked Eamon. Zahra may have joined in."""
    return after_moves(
        murder_declared(journey.resting(), joining=joining), "commit-murder roll", faces
    )


def newcomer_offered(standing="dead"):
    return journey.resting(options=["newcomers"], eamon={"standing": standing})


def newly_made(**sheet):
    return read_party([sheet])[0]


def in_next_adventure(**sheet):
    return newly_made(**roster_rules.as_sheet(newly_made(**sheet)))


def first_gift_of(heart):
    return GIFTS[newly_made(heart=heart).gifts[0]].name


def stat_block_of(name):
    return find_myth("myth", name)


def numbers_of(name):
    myth = stat_block_of(name)
    return myth.storm, myth.thunder, myth.might, myth.wound_cost


def own_myth(copy_of, **changes):
    return myth_files.write(stat_block_of(copy_of)._replace(**changes))


def gods_by_wins(party=3):
    """List the gods, from the one whom simulated parties beat least often."""
    record = package_files("mythcore.games.mythender.web.data_tables") / "difficulty.json"
    wins = {name: row[party - 1][1] for name, (_, row) in json.loads(record.read_bytes()).items()}
    return sorted((myth.name for myth in EVERY_MYTH if myth.rank == "god"), key=wins.get)


def chance_that(outcome, question, **inputs):
    return dict(mythcore.odds(f"mythender.{question}", **inputs)[outcome]).get(1, 0)


def gods_after(table):
    """Count Norden's gods once a new campaign has recorded an adventure."""
    return len(test_campaign.world_of(test_campaign.followed(test_campaign.NEW, table)).gods)


def norden_after(*happenings):
    """A god's name is an End, and any other name a Fall."""
    return test_campaign.world_of(test_campaign.after(test_campaign.NEW, *happenings))
