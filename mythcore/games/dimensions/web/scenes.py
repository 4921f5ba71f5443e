"""The positions that a reader can play from on the rules pages of Myth Dimensions."""

from collections.abc import Sequence

from mythcore.dice.generator import Generator
from mythcore.games.dimensions.rules.setup import new_world
from mythcore.games.dimensions.rules.state import ENCOUNTER, LOCALS, TRAVEL, Turn, World
from mythcore.games.dimensions.steps.base import Next
from mythcore.games.dimensions.steps.contest_roll import OfferBonuses
from mythcore.games.dimensions.steps.foes import OfferNatives
from mythcore.games.dimensions.steps.travel import Travel, TravelOn
from mythcore.games.dimensions.steps.turns import Act, Opportunity, end_of_turn
from mythcore.games.dimensions.steps.tutorial import guide
from mythcore.kernel.scenes import Cue, Scene

Layout = tuple[World, Sequence[Next]]


def _world(*characters: str) -> World:
    world = new_world({"characters": characters})
    world.round = 5
    Generator(seed=5).shuffle(world.deck)
    for number, player in enumerate(world.players):
        player.reputation = 4 + 2 * number
    return world


def _arrived(world: World, space: int) -> Layout:
    world[0].space, world.turn = space, Turn(0, ENCOUNTER, moved=True)
    return world, [Act(0, LOCALS), *end_of_turn(world)]


def _travel() -> Layout:
    world = _world("Massha", "Garkin")
    world.deal(0, "side-trip caper gus", "d-hopper")
    world[0].space, world.turn.phase = 5, TRAVEL
    return world, [Travel(0), Opportunity(), *end_of_turn(world)]


def _recruit() -> Layout:
    world = _world("Garkin", "Frumple")
    world.deal(0, "gleep amulet levitate master-plan con")
    return _arrived(world, 4)


def _encounter() -> Layout:
    world = _world("Massha", "Diz-Ne")
    world.deal(0, "feminine-charms haggle ambush", "crossbow quigley")
    world.deal(1, "suspicious run-away", "amulet forcefield")
    world[1].space = 5
    return _arrived(world, 5)


def _negation() -> Layout:
    world = _world("Frumple", "Garkin")
    world.deal(0, "trader-supreme blunder swordsmanship")
    world.deal(1, "hesitation flattery", "jinx")
    world[1].space = 4
    return _arrived(world, 4)


def _mission() -> Layout:
    world = _world("Aahz & Skeeve", "Isstvan")
    world.deal(0, "caper the-big-game bluff flattery tall-tale trap", "gleep")
    return _arrived(world, 2)


def _natives() -> Layout:
    world = _world("Diz-Ne", "Massha")
    world.deal(0, "smokescreen vanishing-act", "berfert illusion")
    world.deal(1, "lynch-mob city-guards")
    world, steps = _arrived(world, 9)
    return world, [OfferNatives(1), *steps[2:]]


def _assassins() -> Layout:
    world = _world("Isstvan", "Garkin", "Frumple", "Massha", "Diz-Ne")
    world.deal(0, "assassins-dart imps-are-tenacious", "higgens chumley")
    for who, goods in enumerate(["amulet gleep", "disguise-dialer", "crossbow", "quigley"], 1):
        world.deal(who, in_play=goods)
    world[1].space, world[2].space, world[3].space, world.turn.phase = 3, 10, 12, TRAVEL
    return world, [TravelOn(0), Opportunity(), *end_of_turn(world)]


SCENES = {
    "learn": Scene("Lesson", guide.lay_out, bots={"Massha": "sensible"}),
    "travel": Scene("Massha sets out", _travel),
    "recruit": Scene("Garkin builds up", _recruit),
    "encounter": Scene("Massha lands on Diz-Ne", _encounter),
    "negation": Scene(
        "Frumple tries it on",
        _negation,
        prelude=(Cue(Act, "scam:1-pawn"), Cue(OfferBonuses, "play:trader-supreme")),
    ),
    "mission": Scene("Aahz & Skeeve weigh two Missions", _mission),
    "natives": Scene("Diz-Ne at the Bazaar", _natives),
    "assassins": Scene("Isstvan's assassins", _assassins),
}
