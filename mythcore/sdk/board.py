"""The board that every designer's game gets: a sheet for each player, then what is shared."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from types import CodeType
from typing import Any, ClassVar

from mythcore.kernel.prompts import Choice
from mythcore.sdk import drawing, fields, values
from mythcore.sdk.design import COLOURS, Design
from mythcore.sdk.moves import is_made_with, square_of
from mythcore.sdk.parameters import Listed
from mythcore.sdk.state import State
from mythcore.sdk.summaries import moment
from mythcore.web.context import PageContext
from mythcore.web.form import as_text, row
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import odds
from mythcore.web.table.board import Board, SeatView, SetUp, played_by
from mythcore.web.table.draft import Field
from mythcore.words import count

_BOT = "sensible"
#: More moves than this are drawn as a drop-down list.
_MOST_BUTTONS = 30


class DefaultBoard(Board[State]):
    design: ClassVar[Design]
    noun = "game"
    scenes: ClassVar = {}
    has_pages = False
    pieces_title, pieces_button = "How to play", "Rules"
    results_told = 3

    def __init_subclass__(cls) -> None:
        design = cls.design
        players = 2 if 2 in design.players else design.players[0]
        cls.rolls_dice = any(_mentions_roll(method.__code__) for method in design.methods.values())
        cls.quick_start = SetUp({"players": players}, ("", *[_BOT] * (players - 1)))
        rivals = f"You play {COLOURS[0]}, against {count(players - 1, 'bot')}."
        cls.invitation = " ".join([*design.about[:1], rivals if players > 1 else ""]).strip()

    def set_up_form(self, context: PageContext) -> Iterator[Content]:
        form, design = context.form, self.design
        seats = range(self._settle(context))
        if len(design.players) > 1:
            yield fields.control(form, "players", Listed("Players", tuple(design.players)))
        for seat in seats:
            name = form.field(
                f"name-{seat}", form.words(f"name-{seat}"), label=f"Player {seat + 1}"
            )
            yield row(name, played_by(context, f"player-{seat}"))
        options = design.options.inputs.items()
        yield (
            row(*(fields.control(form, f"own-{name}", kind) for name, kind in options))
            if options
            else None
        )

    def set_up(self, context: PageContext) -> SetUp:
        seats, typed = range(self._settle(context)), context.form.values
        options = self.design.options.inputs.items()
        keywords = {name: kind.read(f"own-{name}", typed[f"own-{name}"]) for name, kind in options}
        keywords["players"] = [typed[f"name-{seat}"] for seat in seats]
        return SetUp(keywords, tuple(typed[f"player-{seat}"] for seat in seats))

    def _settle(self, context: PageContext) -> int:
        """Give every field of the set-up a value, and give the number of players."""
        form, design = context.form, self.design
        usual = str(self.quick_start.keywords["players"])
        players = int(form.settled("players", list(map(str, design.players)), usual))
        for seat in range(players):
            form.values.setdefault(f"name-{seat}", COLOURS[seat])
            form.values.setdefault(f"player-{seat}", _BOT if seat else "")
        for name, default in design.options.defaults.items():
            form.values.setdefault(f"own-{name}", as_text(default))
        return players

    def moment(self, view: SeatView[State]) -> str:
        return moment(view.state)

    def position(self, view: SeatView[State]) -> Html:
        state, shown = view.state, values.shown(view.state)
        own = {name: value for name, value in shown.items() if self._is_by_player(name, state)}
        shared = {name: value for name, value in shown.items() if name not in own}
        sheets = (self._sheet(view, own, player) for player in state.players)
        field = _field(view)
        moves = self._moves_by_square(view).items()
        taps = {square: _picking(field, choice) for square, choice in moves if field}
        return tag(
            "div.mc-default-board",
            tag("div.mc-seats", sheets),
            drawing.facts(shared, view.context.form.id("shared"), taps=taps),
        )

    def _moves_by_square(self, view: SeatView[State]) -> dict[tuple[int, int], Choice]:
        """Find the squares of the one shared grid that have one move, which a tap on them picks."""
        field = _field(view)
        grids = list(filter(drawing.is_grid, values.shown(view.state).values()))
        if not field or len(grids) != 1:
            return {}
        by_square = defaultdict[tuple[int, int], list[Choice]](list)
        for choice in field.prompt.choices:
            if square := square_of(self.design, choice.id):
                by_square[square].append(choice)
        return {
            (row, column): choices[0]
            for (row, column), choices in by_square.items()
            if len(choices) == 1 and row < len(grids[0]) and column < len(grids[0][0])
        }

    def _is_by_player(self, name: str, state: State) -> bool:
        value = getattr(state.own, name)
        return self._is_private(name) or (isinstance(value, dict) and {*value} == {*state.players})

    def _is_private(self, name: str) -> bool:
        return name in self.design.secrets and self.design.secrets[name].is_private

    def _sheet(self, view: SeatView[State], by_player: Mapping[str, Any], player: str) -> Html:
        state, seat = view.state, view.state.players.index(player)
        # The viewer's own secrets are drawn in their hand.
        facts = {
            name: value.get(player)
            for name, value in by_player.items()
            if player != view.viewer or not self._is_private(name)
        }
        # A player may be asked for a move in another's turn.
        to_play = field.prompt.seat if (field := _field(view)) else state.active
        is_active = player == to_play and state.winners is None
        notes = ["bot" if player in view.bots else "", "to play" if is_active else ""]
        return tag(
            "div.mc-sheet",
            tag(
                "p.mc-sheet-head",
                tag("b", tag("bdi", player)),
                tag("span", " · ".join(filter(None, notes))),
            ),
            drawing.facts(facts, view.context.form.id(f"seat-{seat}-facts")),
            role="group",
            aria_label=player,
            data_colour=COLOURS[seat].lower(),
            data_active=is_active,
        )

    def hand(self, view: SeatView[State]) -> Content:
        form, field = view.context.form, _field(view)
        moves_by_card = self._moves_by_card(view)

        def draw_card(card: object) -> Html:
            choice = moves_by_card.get(values.in_words(card))
            if not field or not choice:
                return drawing.card(card)
            return drawing.card(card, "button", **_picking(field, choice))

        if not (held := drawing.facts(self._held(view), form.id("hand"), draw_card)):
            return None
        return tag("div.mc-default-board", held, role="group", aria_label="Only you see this")

    def _held(self, view: SeatView[State]) -> dict[str, Any]:
        shown = values.shown(view.state) if view.viewer else {}
        held = {name: shown[name].get(view.viewer) for name in shown if self._is_private(name)}
        return {name: value for name, value in held.items() if value is not None}

    def _moves_by_card(self, view: SeatView[State]) -> dict[str, Choice]:
        """Find the cards in hand that are the argument of one move, which a tap on them picks."""
        field, found = _field(view), {}
        for cards in self._held(view).values():
            for card in cards if field and isinstance(cards, list) else ():
                assert field
                choices = [c for c in field.prompt.choices if is_made_with(c.id, card)]
                # A card has no room for odds.
                if len(choices) == 1 and not field.odds.get(choices[0].id):
                    found[values.in_words(card)] = choices[0]
        return found

    def field(self, view: SeatView[State], field: Field) -> Content:
        # A square has no room for odds, so a move that has some is listed as well.
        on_squares = [c for c in self._moves_by_square(view).values() if not field.odds.get(c.id)]
        tapped = [*self._moves_by_card(view).values(), *on_squares]
        others = [choice for choice in field.prompt.choices if choice not in tapped]
        if len(others) > _MOST_BUTTONS:
            return None
        if not others:
            return tag("p.mc-label", field.prompt.text)
        faces = {c.id: [tag("bdi", c.label), odds.beside(field.odds.get(c.id, ()))] for c in others}
        return view.context.form.radios(
            field.name, field.prompt.text, faces, field.answer, "wrapping"
        )

    def verb(self, view: SeatView[State]) -> str | None:
        field = _field(view)
        return field.chosen.label if field and field.chosen else None

    def pieces(self, view: SeatView[State]) -> Content:
        return [tag("p", text) for text in self.design.about or ["This game gives no rules."]]


def _field(view: SeatView[State]) -> Field | None:
    """A designer's game asks one question at a time."""
    return view.draft.fields[0] if view.draft and view.draft.fields else None


def _picking(field: Field, choice: Choice) -> dict[str, str]:
    """Give the attributes of a button that picks a move."""
    return {
        "type": "button",
        "aria_label": choice.label,
        "aria_pressed": str(choice.id == field.answer).lower(),
        "data_picks": field.name,
        "value": choice.id,
    }


def _mentions_roll(code: CodeType) -> bool:
    """Guess whether code rolls dice. If this is wrong, each roll still offers real ones."""
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return "roll" in code.co_names or any(map(_mentions_roll, inner))
