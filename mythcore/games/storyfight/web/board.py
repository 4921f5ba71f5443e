"""Story Fight's board: the tug of war, the chain, the open book and the hand."""

from typing import ClassVar

from mythcore.games.storyfight.rules import sets
from mythcore.games.storyfight.rules.myths import SEATS
from mythcore.games.storyfight.rules.state import Story
from mythcore.games.storyfight.steps import tutorial
from mythcore.games.storyfight.web import (
    account,
    book,
    hand,
    move,
    own_sets,
    pieces,
    setup,
    standings,
    tale,
)
from mythcore.games.storyfight.web.own_decks import OWN_DECKS, PASTED
from mythcore.games.storyfight.web.own_sets import OWN_SETS
from mythcore.games.storyfight.web.scenes import SCENES
from mythcore.play.lessons import is_guided
from mythcore.web.collection import files
from mythcore.web.collection.editor import Editor
from mythcore.web.context import PageContext
from mythcore.web.markup import Content, tag
from mythcore.web.table.board import Board, Panel, SeatView, SetUp


class StoryBoard(Board[Story]):
    noun = "story"
    invitation = "Quick start makes you Eros, against a bot, in the Maze of the Minotaur."
    quick_start = SetUp({}, players=("", "sensible"))
    scenes: ClassVar = SCENES
    kinds = (OWN_DECKS, OWN_SETS)
    pieces_title = "The chain and the discards"
    pieces_button = "Chain"
    rolls_dice = False
    farewell = (
        "You have told your first story",
        "A real story uses the same controls, with a new Hero, hand and aspect. Quick start makes "
        "you Eros again, against a bot. Tap any card or emblem there to read about it.",
    )

    def set_up_form(self, context: PageContext) -> Content:
        return setup.fields(context)

    def set_up(self, context: PageContext) -> SetUp:
        return setup.read(context)

    def moment(self, view: SeatView[Story]) -> str:
        return f"Round {view.state.round} · {view.state.hero.title}"

    def position(self, view: SeatView[Story]) -> Content:
        story, topic = view.state, view.lesson.content.topic if view.lesson else ""
        return [
            # lesson.css draws a ring round the piece that this names.
            tag("i", hidden=True, data_points_at=topic) if topic else None,
            standings.tug_of_war(story),
            standings.chain_in_brief(story),
            book.draw(story, move.read(view)),
        ]

    def latest(self, view: SeatView[Story]) -> Content:
        # Thanatos has made no tap in the guided story, so at its end all of it counts as recent.
        is_old_news = view.state.winner and is_guided(view.state)
        return account.draw(view.state, () if is_old_news else view.recent)

    def pieces(self, view: SeatView[Story]) -> Content:
        return pieces.whole_chain(view.state, view.context.form.root)

    def panel(self, view: SeatView[Story], name: str) -> Panel | None:
        if name == "tale":
            return tale.panel(view.state)
        return pieces.panel(view.state, name, view.context.form.root)

    def fields(self, view: SeatView[Story]) -> Content:
        return _hand(view)

    def hand(self, view: SeatView[Story]) -> Content:
        if view.lesson and view.lesson.content.button:
            return hand.fate_cards_alone(view.context.form, view.state, tutorial.LEARNER)
        # During a move the cards are the form's fields, so `fields` has drawn them.
        return None if view.draft else _hand(view)

    def epilogue(self, view: SeatView[Story]) -> Content:
        return tale.draw(view.state)

    def title(self, view: SeatView[Story]) -> str | None:
        return move.title(move.read(view))

    def verb(self, view: SeatView[Story]) -> str | None:
        return move.verb(move.read(view))

    def gist(self, view: SeatView[Story]) -> str | None:
        return move.forecast(view, move.read(view))

    def options(self, view: SeatView[Story]) -> Content:
        label, on = "Pass for us when no hand could take the lead", view.options.get("pass")
        return view.context.form.toggle("option-pass", label, on != "no")

    def act(self, context: PageContext, action: str, state: Story | None) -> None:
        verb, _, detail = action.partition(":")
        values = context.form.values
        if verb == "paste":
            files.take_in(context, OWN_DECKS, OWN_DECKS.from_file(values.get(PASTED, ""), context))
            values[PASTED] = ""
        elif verb == "pick" and (item := Editor(context, OWN_DECKS).item):
            OWN_DECKS.pick(context, item, ready_made=detail == "ready-made")
        elif verb == "export" and detail in sets.BUILT_IN:
            context.download = own_sets.as_file(detail, sets.source(detail).decode())


def _hand(view: SeatView[Story]) -> Content:
    seat = next((seat for seat in SEATS if seat == view.viewer), None)
    return list(hand.draw(view, move.read(view), seat)) if seat else None
