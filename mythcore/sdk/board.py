"""The board that every designer's game gets: a sheet for each player, then what is shared."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from mythcore.sdk import fields, values
from mythcore.sdk.design import COLOURS, Design
from mythcore.sdk.parameters import Listed, label_of
from mythcore.sdk.secrets import FaceDown
from mythcore.sdk.state import State
from mythcore.sdk.summaries import moment
from mythcore.web.context import PageContext
from mythcore.web.form import as_text, row
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.board import Board, SeatView, SetUp, played_by
from mythcore.words import count

_BOT = "sensible"
#: A longer pile that is face down is drawn as one card with its number.
_MOST_BACKS = 7
#: A longer value is set in ordinary type.
_LONGEST_FIGURE = 8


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
        return tag(
            "div.mc-default-board",
            tag("div.mc-seats", sheets),
            _facts(shared, view.context.form.id("shared")),
        )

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
        is_active = player == state.active and state.winners is None
        notes = ["bot" if player in view.bots else "", "to play" if is_active else ""]
        return tag(
            "div.mc-sheet",
            tag(
                "p.mc-sheet-head",
                tag("b", tag("bdi", player)),
                tag("span", " · ".join(filter(None, notes))),
            ),
            _facts(facts, view.context.form.id(f"seat-{seat}-facts")),
            role="group",
            aria_label=player,
            data_colour=COLOURS[seat].lower(),
            data_active=is_active,
        )

    def hand(self, view: SeatView[State]) -> Content:
        shown = values.shown(view.state) if view.viewer else {}
        held = {
            name: value.get(view.viewer) for name, value in shown.items() if self._is_private(name)
        }
        facts = _facts(held, view.context.form.id("hand"))
        return facts and tag(
            "div.mc-default-board", facts, role="group", aria_label="Only you see this"
        )

    def verb(self, view: SeatView[State]) -> str | None:
        chosen = view.draft.fields[0].chosen if view.draft and view.draft.fields else None
        return chosen.label if chosen else None

    def pieces(self, view: SeatView[State]) -> Content:
        return [tag("p", text) for text in self.design.about or ["This game gives no rules."]]


def _facts(facts: Mapping[str, Any], key: str) -> Html | None:
    drawn = [
        tag("div", tag("dt", label_of(name)), tag("dd", _value(value, f"{key}-{name}")))
        for name, value in facts.items()
    ]
    return tag("dl.mc-values", drawn) if drawn else None


def _value(value: Any, key: str) -> Content:
    if isinstance(value, dict) and value:
        return _facts(value, key)
    if isinstance(value, list) and value:
        if all(isinstance(item, list) for item in value):
            return tag("div.mc-card-rows", map(_cards, value))
        return _cards(value)
    if isinstance(value, FaceDown):
        return _cards([value])
    text = values.in_words(value)
    counts = key if type(value) is int else None
    return tag("bdi.mc-value", text, data_counts=counts, data_long=len(text) > _LONGEST_FIGURE)


def _cards(cards: list[Any]) -> Html:
    if not values.is_face_down(cards):
        return tag("div.mc-card-row", map(_card, cards))
    backs = (
        map(_card, cards) if len(cards) <= _MOST_BACKS else tag("span", len(cards), data_back=True)
    )
    return tag("div.mc-card-row", backs, role="img", aria_label=values.in_words(cards))


def _card(card: object) -> Html:
    if isinstance(card, FaceDown):
        return tag("span", data_back=True, role="img", aria_label="Face down")
    text = values.in_words(card)
    return tag("span", text, data_red="♥" in text or "♦" in text, data_blank=text == "–")
