"""The kept party, as the page of saved things handles it: one Mythmaker at a time."""

from collections.abc import Sequence
from dataclasses import replace

from mythcore.errors import MythcoreError
from mythcore.games.mythwatch import party_file
from mythcore.games.mythwatch.party import LARGEST_PARTY, Party, Sheet
from mythcore.table.board import Desk, Download
from mythcore.table.mythwatch import setup
from mythcore.table.shelving import Shelving, Thing


class KeptParty(Shelving):
    def unpack(self, shelf: str) -> list[Thing]:
        party = party_file.read(shelf)
        return [_thing(party, sheet) for sheet in party.sheets]

    def pack(self, things: Sequence[Thing]) -> str:
        parties = [party_file.read(thing.text) for thing in things]
        if len({party.characteristics for party in parties}) > 1:
            raise MythcoreError(
                "A browser keeps one MythWatch party, and the one here has other Characteristics."
            )
        if len(parties) > LARGEST_PARTY:
            raise MythcoreError(f"A browser keeps one MythWatch party, of up to {LARGEST_PARTY}.")
        return party_file.write(replace(parties[0], sheets=tuple(p.sheets[0] for p in parties)))

    def named(self, thing: Thing, name: str) -> Thing:
        party = party_file.read(thing.text)
        sheet = replace(party.sheets[0], name=name)
        return self.unpack(_thing(party, sheet).text)[0]

    def file(self, thing: Thing) -> Download:
        return Download(f"{thing.name}.json", "application/json", thing.text)

    def show(self, desk: Desk, thing: Thing) -> None:
        setup.fill(desk.form, party_file.read(desk.shelf))
        desk.form.values["screen"] = "set-up"


def _thing(party: Party, sheet: Sheet) -> Thing:
    ratings = zip(party.characteristics, sheet.ratings, strict=True)
    about = ", ".join(f"{name} {dice}" for name, dice in ratings)
    return Thing("Mythmaker", sheet.name, about, party_file.write(replace(party, sheets=(sheet,))))
