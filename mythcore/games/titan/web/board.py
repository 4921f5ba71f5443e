"""A Titan battle: the battleland to tap, and the two legions."""

from typing import ClassVar

from mythcore.games.titan.rules.ready_made import READY_MADE
from mythcore.games.titan.rules.state import LAST_TURN, Battle
from mythcore.games.titan.steps.hits import Carry
from mythcore.games.titan.steps.moves import ChooseHex, ChoosePiece
from mythcore.games.titan.steps.strike_roll import ChooseStrike
from mythcore.games.titan.web import (
    account,
    battleland,
    cards,
    counter_key,
    counters,
    guided_battle,
    hazard_key,
    last_strike,
    legions,
    setup,
)
from mythcore.games.titan.web.board_taps import BoardTaps
from mythcore.games.titan.web.puzzles import screens as puzzles
from mythcore.games.titan.web.scenes import SCENES
from mythcore.play.guide import LessonPrompt
from mythcore.play.lessons import is_guided
from mythcore.web.context import PageContext
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import move_fields, odds
from mythcore.web.table.board import Board, Controls, Illustration, Panel, SeatView, SetUp
from mythcore.web.table.draft import Field

_LONGEST_NAME_ON_A_BUTTON = 12
_LONGEST_LABEL = 28
_COLOURS = {"attacker": "Red", "defender": "Blue"}


class BattleBoard(Board[Battle]):
    noun = "battle"
    invitation = (
        "Two legions of monsters meet on a map of hexes. Quick start is for two people, and "
        "every other battle here is against a bot."
    )
    quick_start = SetUp({})
    solo = SetUp({}, ("", "sensible"))
    starts: ClassVar = {
        name: SetUp({"battle": name}, ("", "sensible")) for name in list(READY_MADE)[1:]
    }
    scenes: ClassVar = SCENES
    own_screens: ClassVar = {puzzles.SCREEN: "Puzzles"}
    farewell = guided_battle.FAREWELL
    pieces_title = "The legions"
    pieces_button = "Legions"

    #: The last view that was drawn and its taps, which several parts of one screen need.
    _drawn: tuple[SeatView[Battle], BoardTaps] | None = None

    def featured(self, context: PageContext) -> Content:
        return puzzles.offer()

    def screen(self, context: PageContext, name: str, state: Battle | None) -> Content:
        return puzzles.covers()

    def start(self, name: str) -> SetUp | None:
        return super().start(name) or puzzles.set_up(name)

    def set_up_form(self, context: PageContext) -> Content:
        return setup.fields(context)

    def set_up(self, context: PageContext) -> SetUp:
        return setup.read(context.form)

    def act(self, context: PageContext, action: str, state: Battle | None) -> None:
        setup.act(context.form, action)

    def _taps(self, view: SeatView[Battle]) -> BoardTaps:
        if not self._drawn or self._drawn[0] is not view:
            self._drawn = view, BoardTaps(view)
        return self._drawn[1]

    def moment(self, view: SeatView[Battle]) -> str:
        turn = view.state.turn
        if puzzle := puzzles.being_played(view.context):
            return f"Puzzle {puzzles.number(puzzle)} · Turn {turn} of {LAST_TURN}"
        return f"Turn {turn} of {LAST_TURN}" if turn else ""

    def position(self, view: SeatView[Battle]) -> Content:
        battle, form, taps = view.state, view.context.form, self._taps(view)
        strike = last_strike.find(battle, view.recent)
        asked = view.draft.fields[:1] if view.draft else []
        is_answered_here = all(
            isinstance(field.step, ChoosePiece | ChooseStrike | Carry) for field in asked
        )
        puzzle = puzzles.being_played(view.context)
        marks = taps.marks
        if view.lesson and not taps.is_inspecting:
            marks = guided_battle.highlights(battle, view.lesson.content.topic)
        field = tag(
            "div.tt-field",
            battleland.draw(form, battle, marks, taps.on_hex, None if marks.lit else strike),
            _turn_track(battle),
            _opener(view, "key", emblem("titan.key")),
            [puzzles.goal(puzzle), _opener(view, "hint", emblem("titan.hint"))] if puzzle else None,
            data_takes_moves=is_answered_here,
        )
        return tag("div.mc-fit", field)

    def latest(self, view: SeatView[Battle]) -> Content:
        puzzle = puzzles.being_played(view.context)
        if puzzle and account.is_opening(view.recent):
            return puzzles.opening(puzzle)
        return account.draw(view.state, view.recent)

    def fields(self, view: SeatView[Battle]) -> Content:
        assert view.draft
        draft, form, taps = view.draft, view.context.form, self._taps(view)
        if draft.aside:
            return tag("p.mc-notice", f"{draft.aside.label}, and the battle is over.")
        on_the_map = [field for field in draft.fields if _is_asked_on_the_map(field)]
        others = [field for field in draft.fields if not _is_asked_on_the_map(field)]
        questions = move_fields.fields(form, others, lambda _: None)
        lists = [_plain_list(view, field) for field in on_the_map]
        # A question of its own, such as where to carry hits, leaves room for a card only on demand.
        shows_card = taps.is_inspecting or on_the_map or not others
        tip = None
        if is_guided(view.state):
            tip = guided_battle.tip(view.state, draft, taps.from_form.chosen, taps.blow)
        return [
            tip,
            None if view.is_wide else legions.trays(view.state, taps),
            cards.draw(view, taps, is_brief=bool(others or draft.waits_for_faces))
            if shows_card
            else None,
            list(questions),
            tag("div.tt-lists", lists) if lists else None,
        ]

    def hand(self, view: SeatView[Battle]) -> Content:
        battle, taps = view.state, self._taps(view)
        card = None
        if view.lesson:
            card = cards.draw(view, taps)
        elif not view.draft:
            card = cards.draw(view, taps) or _bots_card(battle)
        return [card, legions.rosters(battle, taps) if view.is_wide else None]

    def illustration(self, view: SeatView[Battle], lesson: LessonPrompt) -> Illustration:
        return Illustration(exhibit=guided_battle.exhibit(view.state, lesson.content.topic))

    def title(self, view: SeatView[Battle]) -> str | None:
        """A phone's bar has no room for "Attacker strikes back"."""
        if view.is_wide or view.lesson or view.state.phase != "strikeback":
            return None
        return f"{_COLOURS[view.state.acting]} strikes back"

    def verb(self, view: SeatView[Battle]) -> str | None:
        """Say exactly what the main button does, since the card may be about something else."""
        if not view.draft or not view.draft.fields:
            return None
        first, move = view.draft.fields[0], self._taps(view).from_form
        if isinstance(first.step, ChooseStrike):
            return "Hold fire" if first.answer == "done" else None
        if not isinstance(first.step, ChoosePiece | ChooseHex):
            label = first.chosen.label if first.chosen else ""
            return label if 0 < len(label) <= _LONGEST_LABEL else None
        if not move.chosen:
            return "End the move" if first.answer == "done" else None
        name = counters.shortened(move.chosen.name, _LONGEST_NAME_ON_A_BUTTON)
        return f"Move {name} to {move.destination}"

    def pieces(self, view: SeatView[Battle]) -> Content:
        return legions.sheets(view.state)

    def panel(self, view: SeatView[Battle], name: str) -> Panel | None:
        root, puzzle = view.context.form.root, puzzles.being_played(view.context)
        if name == "key":
            return Panel("Key", [hazard_key.draw(view.state.land, root), counter_key.draw(root)])
        return puzzles.hint(puzzle) if puzzle and name == "hint" else None

    def ending(self, view: SeatView[Battle]) -> Controls | None:
        puzzle = puzzles.being_played(view.context)
        return puzzles.result(puzzle, view) if puzzle else None

    def epilogue(self, view: SeatView[Battle]) -> Content:
        return legions.survivors(view.state)


def _is_asked_on_the_map(field: Field) -> bool:
    return isinstance(field.step, ChoosePiece | ChooseHex | ChooseStrike)


def _plain_list(view: SeatView[Battle], field: Field) -> Html:
    """Draw a list, for keyboards and screen readers, of the choices that the map offers."""
    listed = [
        (c.id, " — ".join(filter(None, [c.label, odds.phrase(field.odds.get(c.id, ()))])))
        for c in field.prompt.choices
        if c.value is not None
    ]
    return view.context.form.select(field.name, listed, field.answer, aria_label=field.prompt.text)


def _bots_card(battle: Battle) -> Html:
    verb = {"move": "is moving", "strike": "is striking", "strikeback": "is striking back"}
    side = "defender" if battle.phase == "before" else battle.acting
    words = f"The {side} {verb.get(battle.phase, 'is deciding')}"
    return tag("p.tt-watching", emblem("titan.strike"), words, data_side=side)


def _turn_track(battle: Battle) -> Html:
    # The bar gives the turn in words, so this is only a picture.
    track = tag("span.tt-turns", style=f"--turn:{battle.turn};--turns:{LAST_TURN}")
    return tag("p.tt-cartouche", battle.battleland, track)


def _opener(view: SeatView[Battle], panel: str, picture: Html) -> Html:
    form = view.context.form
    return tag(
        "button.mc-tool",
        picture,
        panel.capitalize(),
        type="button",
        id=form.id(f"open-{panel}"),
        data_corner=panel,
        data_picks="panel",
        value="" if form.values.get("panel") == panel else panel,
    )
