"""The board of Myth Dimensions: the race and the clock, with the viewer's cards beneath them."""

from typing import ClassVar

from mythcore.games.dimensions.engine import ASKING, asking_option
from mythcore.games.dimensions.rules.state import PHASES, World
from mythcore.games.dimensions.web import (
    choices,
    clock,
    face_off,
    guided_game,
    hand,
    pawns,
    race,
    setup,
    sheets,
)
from mythcore.games.dimensions.web.scenes import SCENES
from mythcore.web.context import PageContext
from mythcore.web.markup import Content, tag
from mythcore.web.table import log
from mythcore.web.table.board import Board, Panel, SeatView, SetUp
from mythcore.web.table.draft import Field


class DimensionsBoard(Board[World]):
    noun = "game"
    invitation = (
        "Quick start makes you Aahz & Skeeve, racing two bots in our short game. "
        "Your rivals are weaker, so they have a bigger head start."
    )
    quick_start = SetUp({"short": True}, ("", "sensible", "sensible"))
    scenes: ClassVar = SCENES
    farewell = guided_game.FAREWELL
    results_told = 2
    pieces_title = "Players and cards"

    def set_up_form(self, context: PageContext) -> Content:
        return setup.fields(context)

    def set_up(self, context: PageContext) -> SetUp:
        return setup.read(context.form)

    def moment(self, view: SeatView[World]) -> str:
        world = view.state
        goal = f"Goal {world.goal}"
        return f"{goal} · Round {world.round} · {PHASES[world.turn.phase]}" if world.round else goal

    def title(self, view: SeatView[World]) -> str | None:
        return choices.title(view)

    def position(self, view: SeatView[World]) -> Content:
        return [race.draw(view), tag("div.mc-fit", clock.draw(view), face_off.draw(view))]

    def latest(self, view: SeatView[World]) -> Content:
        """Keep the head starts in sight at first, and the winning roll once the game is over."""
        world = view.state
        if world.round == 1 and not world.decisions:
            told = [each for each in view.recent if not each.dice and each.kind != "heading"]
            return log.latest(told)
        if all(player.reputation < world.goal for player in world.players):
            return None
        rolls = [number for number, entry in enumerate(view.recent) if entry.dice]
        if not rolls:
            return None
        roll, *since = view.recent[rolls[-1] :]
        # The first result is the roll's verdict, and the last says who has won the game.
        results = [entry for entry in since if entry.kind == "result"]
        finish = [roll, *results[:1], *results[1:][-1:]]
        rest = [entry for entry in view.recent if not any(entry is each for each in finish)]
        people = [player.name for player in world.players if player.name not in view.bots]
        return [log.recap(rest, people), log.latest(finish)]

    def field(self, view: SeatView[World], field: Field) -> Content:
        return None if field.prompt.numbers else choices.draw(view, field)

    def hand(self, view: SeatView[World]) -> Content:
        return hand.draw(view)

    def verb(self, view: SeatView[World]) -> str | None:
        if choices.staying_out(view):
            return choices.STAY_OUT
        field = choices.asked(view)
        return field.chosen.label if field and field.chosen else "Confirm"

    def main_picks(self, view: SeatView[World]) -> tuple[str, str] | None:
        return choices.staying_out(view)

    def gist(self, view: SeatView[World]) -> str | None:
        field = choices.asked(view)
        return choices.summary(view, field) if field else None

    def pieces(self, view: SeatView[World]) -> Content:
        return sheets.pieces(view)

    def panel(self, view: SeatView[World], name: str) -> Panel | None:
        return sheets.panel(view, name)

    def options(self, view: SeatView[World]) -> Content:
        if (who := pawns.viewer_of(view)) is None:
            return None
        form, option = view.context.form, asking_option(who)
        name, chosen = f"option-{option}", view.options.get(option, next(iter(ASKING)))
        label = f"Ask {view.viewer} about answering others"
        return form.field(name, form.select(name, ASKING.items(), chosen), label=label)
