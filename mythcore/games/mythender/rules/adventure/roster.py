"""Mythenders as they are kept between adventures, and the JSON file that holds them."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.corruption import FORMS
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.games.mythender.rules.party import STANDINGS, read_sheets
from mythcore.games.mythender.rules.state import Mythender
from mythcore.kernel.json_files import JsonKind
from mythcore.kernel.text import as_keyword, same_name
from mythcore.words import quoted, series

FORMAT = "mythender-roster"
LONGEST = 1_000_000
LARGEST = 60
_FILE = JsonKind("roster", "roster", FORMAT, 1, LONGEST, ("mythenders",))
is_roster_file = _FILE.is_meant_by
#: A file without one of these keys is damaged, so no ready-made Mythender may fill the gap.
_NEEDED = ("name", "heart", "weapons")
RosterSheet = dict[str, Any]


def as_sheet(mythender: Mythender) -> RosterSheet:
    """Write the sheet with which a Mythender would begin their next adventure."""
    persona = mythender.persona
    return {
        "name": mythender.name,
        "heart": mythender.heart,
        "past": persona.past,
        "fate_of": persona.fate_of,
        "weapons": {weapon.name: weapon.kind for weapon in mythender.weapons},
        "permanent_corruption": mythender.permanent_corruption,
        "permanent_fate": mythender.permanent_fate,
        "gifts": [GIFTS[gift].name for gift in mythender.gifts[: mythender.permanent_fate]],
        "forms": {form.name: text for form, text in zip(FORMS, persona.forms, strict=True)},
        "personal_blight": persona.personal_blight,
        "powers": persona.powers,
        # Without answers, the file is one that the first release can read too.
        **({"answers": dict(persona.answers)} if persona.answers else {}),
        "bonds": dict(persona.bonds),
        "broken_bonds": list(persona.broken_bonds),
        "gods_ended": persona.gods_ended,
        "failed_cullings": list(persona.failed_cullings),
        "standing": next(word for word, its in STANDINGS.items() if its == mythender.standing),
    }


def find(roster: Sequence[RosterSheet], name: str) -> RosterSheet | None:
    return next((sheet for sheet in roster if same_name(sheet["name"], name)), None)


def as_file(roster: Iterable[RosterSheet]) -> dict[str, object]:
    return _FILE.headed(mythenders=list(roster))


def write(roster: Sequence[RosterSheet]) -> str:
    text = json.dumps(as_file(roster), indent=2, ensure_ascii=False) + "\n"
    if len(roster) > LARGEST or len(text) > LONGEST:
        raise MythcoreError(
            f"A roster holds at most {LARGEST} Mythenders, and {LONGEST:,} characters of text. "
            "Export it, and remove some Mythenders."
        )
    return text


def read(content: object) -> list[RosterSheet]:
    with _FILE.reading(content) as file:
        return [as_sheet(mythender) for mythender in read_sheets(_sheets(file.get("mythenders")))]


def chosen(roster: Sequence[RosterSheet], names: Iterable[object] | None) -> list[object]:
    """Replace each name with its sheet. With no names, choose every Mythender who can play."""
    if names is None:
        return [sheet for sheet in roster if sheet["standing"] == "mortal"]
    entries: list[object] = []
    for name in names:
        if isinstance(name, str) and not find(roster, name):
            known = series(sheet["name"] for sheet in roster)
            raise MythcoreError(
                f"The roster has nobody called {quoted(name)}. It has {known}.", field="mythenders"
            )
        entries.append(find(roster, name) if isinstance(name, str) else name)
    return entries


def _sheets(given: object) -> list[object]:
    if not isinstance(given, list) or len(given) > LARGEST:
        raise MythcoreError(f"It must have a list of mythenders, {LARGEST} at most.")
    for number, sheet in enumerate(given, 1):
        keys = map(as_keyword, sheet) if isinstance(sheet, dict) else ()
        if missing := sorted(set(_NEEDED) - set(keys), key=_NEEDED.index):
            raise MythcoreError(f"Mythender {number} has no {series(missing, 'or')}.")
    return given
