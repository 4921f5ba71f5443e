"""The JSON file that holds a campaign. A god in it is a built-in god's name, or a Myth file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from mythcore.errors import MythcoreError, within
from mythcore.games.mythender.rules import myth_files
from mythcore.games.mythender.rules.bestiary import find_myth
from mythcore.games.mythender.rules.campaign.world import (
    NORDENS_GODS,
    USUAL_GODS_TO_WIN,
    Campaign,
    Deed,
)
from mythcore.games.mythender.rules.input_checks import check_distinct, pick, read_name
from mythcore.games.mythender.rules.myth_files import LONGEST_NAME
from mythcore.games.mythender.rules.myths import StatBlock
from mythcore.kernel.inputs import Whole, Words, listed, settings
from mythcore.kernel.json_files import JsonKind

LONGEST = 1_000_000
GODS_TO_WIN = Whole("Gods for Norden to win", 2, 30)
_KEYS = ("name", "gods", "gods_to_win", "history")
_FILE = JsonKind("campaign", "campaign", "mythender-campaign", 1, LONGEST, _KEYS)
is_campaign_file = _FILE.is_meant_by


def write(campaign: Campaign) -> str:
    file = _FILE.headed(
        name=campaign.name,
        gods=list(map(_written_god, campaign.first_gods)),
        gods_to_win=campaign.gods_to_win,
        history=list(map(_written_deed, campaign.history)),
    )
    text = json.dumps(file, indent=2, ensure_ascii=False) + "\n"
    if len(text) > LONGEST:
        raise MythcoreError(
            f"This campaign's history is too long to save: its file would pass {LONGEST:,} "
            "characters of text. Begin a new campaign."
        )
    return text


def read(content: object) -> Campaign:
    with _FILE.reading(content) as file:
        gods = []
        for number, entry in enumerate(listed("gods", file.get("gods")), 1):
            with _blaming(f"God {number}: "):
                gods.append(_god(entry))
        campaign = checked(file.get("name", ""), gods, file.get("gods_to_win", USUAL_GODS_TO_WIN))
        history = file.get("history", [])
        if not isinstance(history, list):
            raise MythcoreError("Its history must be a list.")
        for number, entry in enumerate(history, 1):
            with _blaming(f"Entry {number} of its history: "):
                campaign = campaign._replace(history=(*campaign.history, _deed(entry, campaign)))
        check_distinct("god", "gods", [god.name for god in campaign.every_god])
        return campaign


def checked(name: object, gods: list[StatBlock], gods_to_win: object) -> Campaign:
    """Begin a campaign from what a file or a form gives, or refuse one that is already decided."""
    title = read_name("Name", "name", name, LONGEST_NAME)
    most = GODS_TO_WIN.read("gods_to_win", gods_to_win)
    if not gods:
        raise MythcoreError("Norden needs at least one god to begin with.", field="gods")
    if len(gods) >= most:
        raise MythcoreError(
            f"Norden begins with {len(gods)} gods, so the number at which it wins must be higher.",
            field="gods_to_win",
            rule="mythender/campaigns#endings",
        )
    return Campaign(title, tuple(gods), most)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except MythcoreError as error:
        raise within(error, place, "campaign", whole=True) from error


def _written_god(god: StatBlock) -> str:
    return god.name if god in NORDENS_GODS else myth_files.write(god)


def _written_deed(deed: Deed) -> dict[str, str]:
    entry = (
        {"fell": deed.name, "god": _written_god(deed.risen)} if deed.risen else {"ended": deed.name}
    )
    return entry | {"adventure": deed.adventure} if deed.adventure else entry


def _god(entry: object) -> StatBlock:
    god = find_myth("gods", entry)
    if god.rank != "god":
        raise MythcoreError(
            f"The rank of {god.name} is {god.rank}, but a campaign lists only gods."
        )
    return god


def _deed(entry: object, so_far: Campaign) -> Deed:
    given = entry if isinstance(entry, dict) else {}
    fields = settings("An entry", given, ("ended", "fell", "god", "adventure"))
    adventure = Words("Its adventure", LONGEST_NAME).read("adventure", fields.pop("adventure", ""))
    if fields.keys() == {"ended"}:
        names = {god.name: god.name for god in so_far.every_god}
        return Deed(pick("god", "ended", fields["ended"], names), None, adventure)
    if fields.keys() == {"fell", "god"}:
        name = read_name("Mythender", "fell", fields["fell"], LONGEST_NAME)
        return Deed(name, _god(fields["god"]), adventure)
    raise MythcoreError('Give either "ended", or both "fell" and "god".')
