"""A MythWatch story, from the Guide's side of the table."""

from typing import ClassVar

from mythcore.errors import MythcoreError, for_readers
from mythcore.games.mythwatch.rules import legend_file, party_file
from mythcore.games.mythwatch.rules.party import Party, ready_made
from mythcore.games.mythwatch.rules.state import Story
from mythcore.games.mythwatch.web import (
    controls,
    index_cards,
    legend_menu,
    legend_page,
    lesson,
    own_legends,
    parties,
    party_form,
    pieces,
    printables,
    progress,
    rolls,
    setup,
)
from mythcore.games.mythwatch.web.parties import PARTIES
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.games.mythwatch.web.scenes import SCENES
from mythcore.play.lessons import is_guided
from mythcore.web.collection import files
from mythcore.web.collection.actions import WAY_BACK
from mythcore.web.context import PageContext
from mythcore.web.form import button
from mythcore.web.markup import Content, tag
from mythcore.web.table import log
from mythcore.web.table.board import Board, Panel, SeatView, SetUp


class StoryBoard(Board[Story]):
    noun = "story"
    invitation = "Quick start reads you the first legend, with a ready-made party and no Guide."
    quick_start = SetUp(
        {"legend": next(iter(legend_file.READY)), "guide": False}, links=progress.UNLINKED
    )
    starts: ClassVar = {"Guide a story of your own": SetUp({}, links=progress.UNLINKED)}
    farewell = lesson.FAREWELL
    scenes: ClassVar = SCENES
    kinds = (PARTIES, own_legends.OWN_LEGENDS)
    own_screens: ClassVar = {"sheets": "Character sheets"}
    pieces_title = "Character sheets"

    def featured(self, context: PageContext) -> Content:
        return legend_menu.covers(context)

    def set_up_form(self, context: PageContext) -> Content:
        return setup.fields(context)

    def set_up(self, context: PageContext) -> SetUp:
        return setup.read(context)

    def moment(self, view: SeatView[Story]) -> str:
        story = view.state
        if not story.turns:
            return story.heading if story.telling and not is_guided(story) else ""
        now = story.party[story.turns.who]
        return f"{now.name}'s turn" if now.in_story else f"{now.name} is out. Tap Next turn."

    def position(self, view: SeatView[Story]) -> Content:
        plan = Plan(view)
        if legend_page.is_open(view.state) and not (view.draft and view.draft.aside):
            return legend_page.draw(plan, has_notes=not view.is_wide)
        return index_cards.page(plan, _party(view).sheets)

    def latest(self, view: SeatView[Story]) -> Content:
        story = view.state
        recent = legend_page.news(view.recent) if story.telling else view.recent
        if story.over:
            return pieces.last_words(story, recent)
        roll = rolls.latest(view.context.form, story, recent)
        return roll or (log.latest(recent) if story.telling else None)

    def pieces(self, view: SeatView[Story]) -> Content:
        telling = view.state.telling
        sheets = pieces.sheets(view.state, _party(view))
        if not telling:
            return sheets
        return [sheets, legend_page.people_met(Plan(view)), legend_page.memories(telling)]

    def panel(self, view: SeatView[Story], name: str) -> Panel | None:
        for who, sheet in enumerate(_party(view).sheets):
            if name == f"sheet-{who}":
                content = pieces.sheet_with_rules(view.state, who, sheet, view.context.form.root)
                return Panel("Character sheet", content)
        return None

    def tools(self, view: SeatView[Story]) -> Content:
        return [
            button("Export party", data_action="board:export"),
            button("Print sheets", data_picks="screen", value="sheets"),
        ]

    def epilogue(self, view: SeatView[Story]) -> Content:
        ways = tag(
            "div.mc-ways",
            button("Export journal", data_action="export-log"),
            button("Keep this party", data_action="board:carry-over"),
            id=view.context.form.id("epilogue"),
        )
        return [legend_page.afterword(view.state.telling), ways]

    def fields(self, view: SeatView[Story]) -> Content:
        plan = Plan(view)
        has_chart = view.is_wide and view.shows_odds and not is_guided(view.state)
        return [
            lesson.note(plan),
            controls.draw(plan, is_wide=view.is_wide),
            controls.chart(plan) if has_chart else None,
        ]

    def verb(self, view: SeatView[Story]) -> str | None:
        return controls.verb(Plan(view))

    def gist(self, view: SeatView[Story]) -> str | None:
        return controls.gist(Plan(view))

    def screen(self, context: PageContext, name: str, state: Story | None) -> Content:
        try:
            party = _to_print(context, state)
        except MythcoreError as error:
            return [tag("p.mc-refusal", for_readers(error)), printables.blank_sheet()]
        return printables.filled_sheets(party) if party else printables.blank_sheet()

    def moved(self, context: PageContext, before: Story, after: Story) -> None:
        progress.follow(context, before.kept, after.kept)

    def act(self, context: PageContext, action: str, state: Story | None) -> None:
        values = context.form.values
        if action == "add":
            party_form.add_mythmaker(values)
        elif action == "ready-made" and party_form.is_blank(values):
            setup.fill(context, ready_made())
        elif action == "try-file" and context.trying:
            setup.fill(context, party_file.read(context.file))
        elif action.startswith(legend_menu.OPEN):
            values[own_legends.CHOSEN] = action.removeprefix(legend_menu.OPEN)
            values["screen"] = "set-up"
        elif (title := action.removeprefix("export-legend:")) in legend_file.READY:
            context.download = own_legends.as_file(title, legend_file.source(title))
        elif action == "carry-over" and state:
            PARTIES.choose(context, progress.keep(context, state.kept))
            values["screen"] = "set-up"
        elif action == "export" and state:
            # The kept party also has the friends who sit this story out.
            if item := progress.linked_item(context, state.kept):
                context.download = files.export(item, PARTIES, context.collection)
            else:
                context.download = parties.as_file(state.kept, "mythwatch-party")


def _party(view: SeatView[Story]) -> Party:
    return progress.notes_in_use(view.context, view.state.kept)


def _to_print(context: PageContext, state: Story | None) -> Party | None:
    """Find the party in the set-up form if the reader came from there, or else the one in play."""
    if state and context.form.values.get(WAY_BACK) != "set-up":
        return progress.notes_in_use(context, state.kept)
    editor = setup.party_editor(context)
    if party_form.is_blank(editor.fields):
        return None
    return parties.read(editor.finished().text).party
