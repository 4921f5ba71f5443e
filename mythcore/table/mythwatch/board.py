"""A MythWatch story, from the Guide's side of the table."""

from typing import ClassVar

from mythcore.errors import MythcoreError
from mythcore.games.mythwatch import party_file
from mythcore.games.mythwatch.party import ready_made
from mythcore.games.mythwatch.scenes import SCENES
from mythcore.games.mythwatch.state import Story
from mythcore.kernel.inputs import whole_number
from mythcore.table.board import Board, Desk, Download, SetUp, Showing
from mythcore.table.draft import Field
from mythcore.table.mythwatch import controls, pieces, printed, setup
from mythcore.table.mythwatch.shelving import KeptParty
from mythcore.widgets.form import button
from mythcore.widgets.markup import Content, tag


class StoryBoard(Board[Story]):
    noun = "story"
    invitation = (
        "Quick start gives the Guide four ready-made Mythmakers. Set up your own to write a party, "
        "or to bring back the one that this browser has kept."
    )
    quick_start = SetUp({})
    scenes: ClassVar = SCENES
    screens: ClassVar = {"sheets": "Character sheets"}
    shelving = KeptParty()
    pieces_title = "Character sheets"

    def set_up_form(self, desk: Desk) -> Content:
        return setup.fields(desk)

    def set_up(self, desk: Desk) -> SetUp:
        return setup.read(desk)

    def summary(self, showing: Showing[Story]) -> Content:
        return pieces.glance(showing.state)

    def pieces(self, showing: Showing[Story]) -> Content:
        return pieces.sheets(showing.state)

    def tools(self, showing: Showing[Story]) -> Content:
        over = showing.state.over
        return [
            button("Export journal", data_action="export-log") if over else None,
            button("Go on with this party", data_action="board:carry-over") if over else None,
            button("Export party", data_action="board:export"),
            button("Print sheets", data_picks="screen", value="sheets"),
        ]

    def field(self, showing: Showing[Story], field: Field) -> Content:
        return controls.draw(showing, field)

    def verb(self, showing: Showing[Story]) -> str | None:
        return controls.verb(showing)

    def gist(self, showing: Showing[Story]) -> str | None:
        return controls.gist(showing)

    def screen(self, desk: Desk, name: str, state: Story | None) -> Content:
        try:
            if desk.form.values.get("way-back") == "set-up":
                return printed.filled_sheets(setup.written(desk))
        except MythcoreError as error:
            return [tag("p.mc-refusal", str(error)), printed.blank_sheet()]
        party = state.kept if state else setup.kept(desk)
        return printed.filled_sheets(party) if party else printed.blank_sheet()

    def moved(self, desk: Desk, before: Story, after: Story) -> None:
        setup.keep_changes(desk, before.kept, after.kept)

    def opens(self, desk: Desk) -> bool:
        if not party_file.is_one(desk.file):
            return False
        self.act(desk, "import", None)
        return True

    def act(self, desk: Desk, action: str, state: Story | None) -> None:
        form = desk.form
        match action.split(":"):
            case ["add"]:
                setup.add(desk)
            case ["remove", number]:
                setup.remove(desk, whole_number(number))
            case ["keep"]:
                setup.keep(desk, setup.written(desk))
            case ["ready-made"]:
                setup.fill(form, ready_made())
            case ["import" | "restore" as source]:
                setup.fill(form, party_file.read(desk.file if source == "import" else desk.shelf))
                form.values["screen"] = "set-up"
            case ["carry-over"] if state:
                setup.fill(form, setup.with_absent_friends(desk, state.kept))
                form.values["screen"] = "set-up"
            case ["export"] if state:
                _offer(desk, party_file.write(setup.with_absent_friends(desk, state.kept)))
            case ["export-written"]:
                _offer(desk, party_file.write(setup.written(desk)))
            case ["export-kept"]:
                _offer(desk, desk.shelf)


def _offer(desk: Desk, file: str) -> None:
    desk.download = Download("mythwatch-party.json", "application/json", file)
