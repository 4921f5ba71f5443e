"""The board of a Mythender battle or adventure: its position, panels, tools and extra screens."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mythcore.games.mythender.rules.adventure import roster as roster_file
from mythcore.games.mythender.rules.party import read_sheets
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle, Mythender
from mythcore.games.mythender.steps.base import NEXT_ACTION
from mythcore.games.mythender.web import (
    account,
    adventure_newcomers,
    adventure_summary,
    arena,
    choices,
    gift_slots,
    guided_battle,
    offers,
    playsheets,
    printouts,
    progress,
    roster,
    scene_cards,
    setup,
    thorberge,
)
from mythcore.games.mythender.web.campaign import actions as campaign_actions
from mythcore.games.mythender.web.campaign import adventures as campaigns
from mythcore.games.mythender.web.campaign.kind import CAMPAIGNS
from mythcore.games.mythender.web.maker import bonds_sheet, party_screen
from mythcore.games.mythender.web.own_myths import OWN_MYTHS
from mythcore.games.mythender.web.roster import MYTHENDERS, PARTY_SCREEN
from mythcore.games.mythender.web.scenes import SCENES
from mythcore.play.guide import LessonPrompt
from mythcore.web.collection import files
from mythcore.web.context import PageContext
from mythcore.web.form import button
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.board import Board, Illustration, Panel, Preset, SeatView, SetUp

#: The field that says whose playsheets to print: the `party`'s or the `roster`'s.
_WHOSE_PLAYSHEETS = "printed"


class BattleBoard(Board[Battle]):
    noun = "battle"
    invitation = (
        "Three mortals with stolen power face the Draugr. Play every seat, or play solo and leave "
        "the Myth to a bot."
    )
    # The Draugr have few Gifts and no open slot, which keeps a first battle's forms short.
    quick_start = SetUp({"myth": "Draugr"})
    solo = quick_start._replace(players=("sensible",))
    starts: ClassVar = {
        "Quick adventure": SetUp({**quick_start.keywords, "adventure": True, "newcomers": True})
    }
    presets: ClassVar = {"first-adventure": Preset(setup.FIRST_ADVENTURE, {"adventure": "first"})}
    farewell = guided_battle.FAREWELL
    scenes: ClassVar = SCENES
    kinds = (MYTHENDERS, OWN_MYTHS, CAMPAIGNS)
    own_screens: ClassVar = {
        PARTY_SCREEN: "Make your Mythenders",
        "playsheets": "Playsheets",
        scene_cards.NAME: scene_cards.TITLE,
    }
    preparation = PARTY_SCREEN
    guest_actions = (offers.PICK, adventure_newcomers.FROM_THE_ROSTER, scene_cards.NAME)
    pieces_title = "Playsheets and Blights"

    def set_up_form(self, context: PageContext) -> Content:
        return setup.fields(context)

    def set_up(self, context: PageContext) -> SetUp:
        return setup.read(context)

    def screen(self, context: PageContext, name: str, state: Battle | None) -> Content:
        if name == scene_cards.NAME:
            return scene_cards.screen(context)
        if name == PARTY_SCREEN:
            return party_screen.draw(context)
        if state and context.form.values.get(_WHOSE_PLAYSHEETS) == "party":
            return printouts.playsheets(state.party)
        back = button("The whole roster", data_picks="screen", value=MYTHENDERS.screen)
        party = read_sheets(roster.living(context.collection).values())
        paper = printouts.playsheets(party) if party else printouts.blank_playsheet()
        return [tag("div.mc-chips", back), paper]

    def main_button(self, context: PageContext, screen: str) -> Html | None:
        if screen == PARTY_SCREEN:
            return party_screen.main_button(context)
        wizard = roster.open_wizard(context) if screen == MYTHENDERS.screen else None
        return wizard.main_button() if wizard else None

    def edited(self, context: PageContext, edits: Mapping[str, str]) -> None:
        if wizard := roster.open_wizard(context):
            wizard.choices.follow(edits)
        bonds_sheet.store(context, edits)

    def called(self, context: PageContext, state: Battle | None) -> str:
        is_an_adventure = state.adventure if state else setup.is_an_adventure(context)
        return "adventure" if is_an_adventure else self.noun

    def moved(self, context: PageContext, before: Battle, after: Battle) -> None:
        progress.follow(context, before, after)
        campaigns.follow(context, before, after)

    def tools(self, view: SeatView[Battle]) -> Content:
        if not view.state.adventure:
            return None
        openers = thorberge.opener(view), scene_cards.opener(view), campaigns.opener(view.context)
        add = adventure_newcomers.add_button(view.context, view.state)
        return [adventure_newcomers.opener(view.state), add, openers, _keepsakes()]

    def epilogue(self, view: SeatView[Battle]) -> Content:
        context, battle = view.context, view.state
        ways = _keepsakes() if battle.adventure else []
        if not progress.is_on_the_roster(context, battle):
            # Mythenders who were written for one game would otherwise have to be typed again.
            ways.insert(0, button("Add to the roster", data_action="board:add-party"))
        return [
            thorberge.epilogue(view),
            adventure_newcomers.left_off_notice(context, battle),
            campaigns.epilogue(context, battle),
            tag("div.mc-ways", ways) if ways else None,
        ]

    def act(self, context: PageContext, action: str, state: Battle | None) -> None:
        values = context.form.values
        if action.startswith(offers.PICK):
            offers.pick(context.form, action)
        elif action.startswith(adventure_newcomers.FROM_THE_ROSTER):
            adventure_newcomers.pick(context, action)
        elif action in ("print-party", "print-roster"):
            values.update(
                {"screen": "playsheets", _WHOSE_PLAYSHEETS: action.removeprefix("print-")}
            )
        elif action == "export-roster":
            context.download = roster.whole_file(context.collection)
        elif action == "add-party" and state:
            _add_to_the_roster(context, state.everyone)
            values["screen"] = MYTHENDERS.screen
        elif action == adventure_newcomers.ADD_LEFT_OFF and state:
            _add_to_the_roster(context, progress.left_off(context, state))
            values["screen"] = MYTHENDERS.screen
        elif action == campaigns.BEGIN and state and state.adventure:
            if not progress.is_on_the_roster(context, state):
                _add_to_the_roster(context, state.everyone)
            campaigns.begin_campaign(context, state)
        elif action.startswith(campaign_actions.PREFIX):
            campaign_actions.act(context, action)
        elif action == scene_cards.NAME:
            scene_cards.draw_another(context)
        elif wizard := roster.open_wizard(context):
            wizard.act(action)
        else:
            party_screen.act(context, action)

    def side_of(self, seat: str) -> str:
        return seat if seat == MYTHMASTER else ""

    def illustration(self, view: SeatView[Battle], lesson: LessonPrompt) -> Illustration:
        return guided_battle.illustration(view.state, lesson)

    def moment(self, view: SeatView[Battle]) -> str:
        battle, adventure = view.state, view.state.adventure
        if adventure and adventure.phase != "battle":
            return "The Mythenders' time" if adventure.phase == "moments" else "The adventure's end"
        when = "Aftermath" if battle.over else f"Round {battle.round}" if battle.round else ""
        return f"Battle {adventure.battle} · {when}".removesuffix(" · ") if adventure else when

    def title(self, view: SeatView[Battle]) -> str | None:
        draft, who = view.draft, arena.actor(view)
        if not draft or who is None:
            return None
        if draft.stage.title == NEXT_ACTION:
            return view.state[who].does("acts")
        # A long name would leave these words no room in the bar, and the arena marks the actor.
        return "Push Forward" if draft.stage.verb == "Push Forward" else None

    def position(self, view: SeatView[Battle]) -> Content:
        return arena.draw(view, guided_battle.so_far(view))

    def latest(self, view: SeatView[Battle]) -> Content:
        return account.draw(view.recent)

    def fields(self, view: SeatView[Battle]) -> Content:
        return [guided_battle.note(view), choices.draw(view)]

    def pieces(self, view: SeatView[Battle]) -> Content:
        return [adventure_summary.card(view.state), playsheets.draw(view)]

    def panel(self, view: SeatView[Battle], name: str) -> Panel | None:
        if name == "asides":
            return choices.asides_panel(view)
        if name == scene_cards.NAME:
            return scene_cards.panel(view)
        for who in range(len(view.state.combatants)):
            if name == f"sheet:{who}":
                return Panel("Playsheet", playsheets.sheet(view, who))
        return gift_slots.panel(view, name)


def _keepsakes() -> list[Html]:
    return [
        button("Export the chronicle", data_action="export-log"),
        button("Print playsheets", data_action="board:print-party"),
    ]


def _add_to_the_roster(context: PageContext, mythenders: Sequence[Mythender]) -> None:
    items = [roster.new_item(roster_file.as_sheet(each)) for each in mythenders]
    kept = files.take_in(context, MYTHENDERS, items)
    context.links.update({m.name: item.id for m, item in zip(mythenders, kept, strict=True)})
