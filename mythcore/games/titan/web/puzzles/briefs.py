"""What the table says about each puzzle, and how often three ways of playing it win."""

import pkgutil
import re
import tomllib
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from mythcore.games.titan.web.percentages import whole_percent
from mythcore.kernel.steps import Entry

CHANCES_FILE = "chances.toml"


class Brief(NamedTuple):
    title: str
    #: The piece that stands for the puzzle in the list.
    piece: str
    #: A few words, which must fit in a corner of the map.
    goal: str
    situation: str
    hint: str
    #: The name of the rule that the puzzle teaches, and its citation.
    teaches: str
    rule: str
    obvious: str
    solution: str
    lesson: str
    #: Patterns that are all in the log of a lost try if it followed the solution.
    bad_luck: tuple[str, ...]

    def blames_the_dice(self, log: Iterable[Entry]) -> bool:
        """Only the log remembers how a lost try was played."""
        told = " ".join(entry.text for entry in log)
        return all(re.search(pattern, told) for pattern in self.bad_luck)


class Chances(NamedTuple):
    """How many of `games` simulated attempts each way of playing won."""

    games: int
    obvious: int
    strong: int
    solution: int
    #: A hash of the puzzle and its first few attempts, by which a test finds stale figures.
    fingerprint: int

    def percent(self, wins: int) -> str:
        return whole_percent(Fraction(wins, self.games))


@cache
def chances() -> dict[str, Chances]:
    stored = tomllib.loads((pkgutil.get_data(__name__, CHANCES_FILE) or b"").decode())
    return {puzzle: Chances(**figures) for puzzle, figures in stored.items()}


BRIEFS = {
    "marten": Brief(
        "Two with one blow",
        "Marten",
        goal="Slay both enemies",
        situation="Your Hydra has one strike left before time runs out.",
        hint="Spare hits can carry to a second enemy, but a Marten stops them. Who falls first?",
        teaches="Carry-over and the Marten",
        rule="titan/new-creatures#marten",
        obvious="strike the Marten first",
        solution="Strike the Ogre, take the penalty of needing 5, and carry to the Marten.",
        lesson="No hits carry onward from a Marten, so it must be the last to fall.",
        bad_luck=(
            "Hydra strikes the Ogre: 10 dice, needing 5",
            "Hydra strikes[^:]*:([^:]*Without it:)?[^:]*: [012] hit",
        ),
    ),
    "bramble": Brief(
        "The thorn hedge",
        "Wyvern",
        goal="Keep your Titan alive",
        situation="The Wyvern gets one last round, and can fly to any corner.",
        hint="You cannot get away, but you can choose the hex that the Wyvern strikes from.",
        teaches="Bramble",
        rule="titan/hazards#bramble",
        obvious="run to the far corner",
        solution="Move the Titan to A3, and then shut the way with the Ogre in B3.",
        lesson="The only hex left beside the Titan is bramble. A non-native that strikes out of "
        "bramble adds 1 to its strike number, which halves the Wyvern's hits.",
        bad_luck=("Titan moves from C4 to A3", "Ogre moves from A1 to B3"),
    ),
    "drift": Brief(
        "Cold comfort",
        "Basilisk",
        goal="Slay the Hydra and live",
        situation="Three rounds remain, and the Hydra stands in drift, 4 hits from death.",
        hint="A slain piece still strikes back. What if the Hydra just stayed where it is?",
        teaches="Drift and paralysis",
        rule="titan/hazards#drift",
        obvious="close in and strike",
        solution="Move the Basilisk to D5, and fire at the Hydra.",
        lesson="Drift deals a non-native 1 hit in every round, the enemy's too. One hit from the "
        "Basilisk paralyses the Hydra there, and three rounds of drift do the rest.",
        bad_luck=("Basilisk moves from D6 to D5", "Basilisk fires[^:]*:[^:]*: 0 hits"),
    ),
    "sixes": Brief(
        "The Hawk and the Cyclops",
        "Hawk",
        goal="Keep your Titan alive",
        situation="Your Titan is paralysed, 1 hit from death, and two enemies can reach it.",
        hint="A piece in contact cannot move. Which piece can survive next to which enemy?",
        teaches="Confirming 6s",
        rule="titan/strikes#confirming-sixes",
        obvious="pin the Cyclops with the Ogre",
        solution="Pin the Cyclops with the Hawk in E1, and the Centaur with the Ogre in C5.",
        lesson="The Cyclops is 3 skill below the Hawk, so it must confirm each 6, and only 1 die "
        "in 12 hits. Skill protects the Hawk better than power protects the Ogre.",
        bad_luck=("Hawk moves from F2 to E1", "Ogre moves from C3 to C5"),
    ),
    "withdrawal": Brief(
        "The bodyguard",
        "Knight",
        goal="Slay the Titan",
        situation="This is your last round, and your Harpy can force an enemy to withdraw.",
        hint="The Colossus must strike the Knight first, for as long as the Knight is there.",
        teaches="Withdrawal",
        rule="titan/withdrawal#forcing",
        obvious="fly the Harpy at the Titan",
        solution="Fly the Harpy to D2, strike with it first, and force the Knight out. Then the "
        "Colossus strikes the Titan.",
        lesson="One hit withdraws a Knight that would take 8 to slay. Withdrawing the Titan wins "
        "nothing, because the battle goes on without it.",
        bad_luck=(
            "to D2. The Attacker's Harpy strikes the Knight",
            "Harpy strikes[^:]*:[^:]*: 0 hits|Knight withdraws.*Colossus strikes the Titan",
        ),
    ),
    "sorcerer": Brief(
        "Clipped wings",
        "Sorcerer",
        goal="Keep your Titan alive",
        situation="Two enemies get one last round, and your Sorcerer will not outlive a fight.",
        hint="The ^ on the Djinn's counter means that it flies by magic. Where could it walk?",
        teaches="Sorcerers and bog",
        rule="titan/magic#sorcerers",
        obvious="slay the Serpent, and run",
        solution="Move the Titan to A2, and strike the Djinn with the Sorcerer from D2.",
        lesson="A Sorcerer's hit cancels magic for the whole battle, even if the Sorcerer dies. "
        "On foot the Djinn must go round the bog, and cannot get next to A2.",
        bad_luck=(
            "Titan moves from B1 to A2",
            "Sorcerer moves from C1 to D2",
            "Sorcerer strikes the Djinn",
        ),
    ),
}
