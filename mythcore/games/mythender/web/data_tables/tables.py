"""The small tables of Mythender's pages."""

from collections.abc import Callable
from itertools import groupby

from mythcore.games.mythender.rules import blights, corruption, weapons, wounds
from mythcore.games.mythender.rules.bestiary import MYTHS
from mythcore.games.mythender.rules.gifts import GIFTS, HEARTS
from mythcore.games.mythender.rules.myths import scaled
from mythcore.games.mythender.rules.setup import new_battle
from mythcore.games.mythender.rules.tracks import TRACKS
from mythcore.games.mythender.steps import spoils
from mythcore.web.data_tables import Rows
from mythcore.web.emblems import emblem
from mythcore.web.markup import join
from mythcore.words import numerals, percent


def _new_mythender() -> Rows:
    fresh = new_battle({}).party[0]
    yield "What", "Starts at"
    yield "Storm", fresh.base_storm
    yield "Thunder", fresh.thunder
    yield "Lightning", fresh.lightning
    yield "Might", fresh.might
    yield "Wound cost", fresh.wound_cost


def _hearts() -> Rows:
    yield "Heart", "First Gift"
    for heart, gift in HEARTS.items():
        yield join([emblem("mythender.heart", heart), " ", heart]), GIFTS[gift].name


def _party_size() -> Rows:
    def change(by: int) -> str:
        return f"{by:+}".replace("-", "−") if by else "same"

    god = next(myth for myth in MYTHS if myth.rank == "god")
    facing = [scaled(god, mythenders) for mythenders in (1, 2, 3)]
    yield "Mythenders", "One", "Two", "More"
    yield "A god's Storm", *(change(myth.storm - god.storm) for myth in facing)
    yield "A god's starting Thunder", *(change(myth.thunder - god.thunder) for myth in facing)
    yield "A god's starting Might", *(change(myth.might - god.might) for myth in facing)
    yield "Any Myth's Wound cost", *(change(myth.wound_cost - god.wound_cost) for myth in facing)
    delays = (myth.rage[0].round - god.rage[0].round for myth in facing)
    yield "The round of each Rage", *map(change, delays)


def _weapon_boxes() -> Rows:
    yield "Whose Weapon", "Box 1", "Box 2", "Box 3"
    yield "Most", *map(str, weapons.USUAL_BOXES)
    yield "A god's", *map(str, weapons.GODS_BOXES)


def _destroying_a_blight() -> Rows:
    charges = range(blights.BOXES + 1)
    yield "Charges", *charges
    for kind, lasting in (("Fleeting", False), ("Lasting", True)):
        cards = (blights.Blight("", "myth", "", held, lasting) for held in charges)
        yield kind, *(card.lightning_to_destroy for card in cards)


def _corruption() -> Rows:
    yield "Boxes", "Number", "Form", "Starting Thunder"
    for boxes in range(corruption.BOXES + 1):
        yield (
            boxes,
            corruption.corruption_number(boxes) if boxes else "none",
            *corruption.form(boxes),
        )


def _wound_tracks() -> Rows:
    yield "Who", "Wound cost", "Boxes"
    for (cost, boxes), alike in groupby(TRACKS, key=lambda track: (track.wound_cost, track.boxes)):
        yield ", ".join(track.name for track in alike), cost, numerals(boxes, "\u00a0")


def _doubling_down() -> Rows:
    yield "Wound number", "Target has acted", "Has not acted"
    for level in range(len(wounds.DOUBLING_MULTIPLIERS)):
        costs = (
            wounds.lightning_to_wound(1, has_acted=a, double_down=level) for a in (True, False)
        )
        yield f"+{level}" if level else "as marked", *(f"{cost} × cost" for cost in costs)


def _fate() -> Rows:
    yield "Fate box", *range(1, corruption.FATE_BOXES + 1)
    yield "Apotheosis number", *(number or "–" for number in corruption.APOTHEOSIS_NUMBERS)


def _falling() -> Rows:
    yield "Fate", "Falls on", "Chance"
    for fate in range(1, corruption.FATE_BOXES + 1):
        if number := corruption.apotheosis_number(fate):
            yield fate, numerals(range(number, 7)), percent(corruption.chance_of_falling(fate))


def _sundering() -> Rows:
    yield "Charges", *range(len(weapons.USUAL_BOXES) + 1)
    for pool, rewards in weapons.SUNDER_REWARDS.items():
        yield pool.capitalize(), *rewards


def _spoils() -> Rows:
    yield "The party can", "Lightning"
    yield "Claim a Blight in play as its own Lasting Blight", blights.LIGHTNING_TO_CLAIM
    yield "Create a new Lasting Blight", blights.LIGHTNING_TO_CREATE_LASTING
    yield f"Gain {spoils.MIGHT_WON} Might each, if this much is left", spoils.LIGHTNING_FOR_MIGHT


TABLES: dict[str, Callable[[], Rows]] = {
    "A new Mythender": _new_mythender,
    "Hearts": _hearts,
    "Party size": _party_size,
    "Weapon boxes": _weapon_boxes,
    "Lightning to destroy a Blight": _destroying_a_blight,
    "Corruption track": _corruption,
    "Fate track": _fate,
    "Chance of Falling": _falling,
    "Wound tracks": _wound_tracks,
    "Doubling down": _doubling_down,
    "Sundering": _sundering,
    "Spoils": _spoils,
}
