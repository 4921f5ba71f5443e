"""The roster and the Myths of one's own, as the page of saved things handles them."""

from collections.abc import Sequence

from mythcore.errors import MythcoreError
from mythcore.games.mythender import myth_files
from mythcore.games.mythender.adventure import roster as roster_file
from mythcore.games.mythender.bestiary import MYTHS
from mythcore.kernel.text import same_name
from mythcore.table.board import Desk, Download
from mythcore.table.mythender import own_myths, roster, shelf
from mythcore.table.shelving import Shelving, Thing

_KINDS = {roster.SCREEN: "Mythender", own_myths.SCREEN: "Myth"}


class RosterAndMyths(Shelving):
    def unpack(self, text: str, /) -> list[Thing]:
        return [_thing(place, each) for place, kept in shelf.read(text).items() for each in kept]

    def pack(self, things: Sequence[Thing]) -> str:
        sound = [thing for thing in things if not thing.fault]
        roster_file.write(
            [s for t in sound if t.among == roster.SCREEN for s in roster.read(t.text)]
        )
        own_myths.check_room(sum(thing.among == own_myths.SCREEN for thing in sound))
        compartments: shelf.Compartments = {}
        for thing in things:
            compartments.setdefault(thing.among, []).append(thing.text)
        return shelf.write(compartments)

    def named(self, thing: Thing, name: str) -> Thing:
        if thing.among == roster.SCREEN:
            text = roster_file.write([roster_file.read(thing.text)[0] | {"name": name}])
        elif any(same_name(name, myth.name) for myth in MYTHS):
            raise MythcoreError(f"{name} is built in. Give yours a name of its own.")
        else:
            text = myth_files.write(myth_files.read(thing.text)._replace(name=name))
        return _sound(thing.among, text)

    def file(self, thing: Thing) -> Download:
        ending = "toml" if thing.among == own_myths.SCREEN else "json"
        return Download(f"{thing.name}.{ending}", f"application/{ending}", thing.text)

    def show(self, desk: Desk, thing: Thing) -> None:
        desk.form.values["screen"] = thing.among
        if thing.among == roster.SCREEN:
            roster.act(desk, f"edit:{thing.name}", None)
        else:
            own_myths.act(desk, f"edit:{thing.name}")


def _thing(place: str, text: str) -> Thing:
    try:
        return _sound(place, text)
    except MythcoreError as error:
        kind = _KINDS.get(place, "file")
        return Thing(kind, f"Unreadable {kind}", "", text, place, fault=str(error))


def _sound(place: str, text: str) -> Thing:
    if place == own_myths.SCREEN:
        myth = myth_files.read(text)
        return Thing(_KINDS[place], myth.name, own_myths.described(myth), text, place)
    # What the roster has read before, it has not forgotten. Only a refusal is read twice.
    sheets = roster.read(text) or roster_file.read(text) if place == roster.SCREEN else []
    if len(sheets) != 1:
        raise MythcoreError("It is damaged, or from a newer Mythcore.")
    return Thing(_KINDS[place], sheets[0]["name"], roster.described(sheets[0]), text, place)
