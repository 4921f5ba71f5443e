"""Draw the parts of a game's screen that concern people at other devices."""

from typing import Any

from mythcore.play.screen import Screen
from mythcore.web.form import button
from mythcore.web.markup import Html, tag
from mythcore.web.table.board import SeatView
from mythcore.web.table.table import Table


def invitation(table: Table) -> Html:
    """Say how to get a relay. If the site has one, the page puts the invitation here instead."""
    guide = f"{table.form.root}guide/phones/"
    return tag(
        "div.mc-stack.mc-invite",
        tag(
            "p",
            "Friends can join this game from their own phones. That needs a relay, which passes "
            "sealed messages between the devices, and this copy of the site has none.",
        ),
        tag(
            "p",
            "At home, run ",
            tag("code", "mythcore serve --host 0.0.0.0"),
            " on a laptop, and play at the address that it gives. ",
            "A hosted copy names its relay with ",
            tag("code", "mythcore build --relay"),
            ".",
        ),
        tag("a.mc-button", "How to play on several phones", href=guide),
        id=table.form.id("invitation"),
        data_untouched=True,
    )


def guests_seat(table: Table, view: SeatView[Any]) -> str:
    """Say whose screen a guest has. The host's device gets no such words."""
    if not table.context.is_for_a_guest:
        return ""
    return table.rules.seat_name(view.state, view.viewer) if view.viewer else "Watching"


def undo_request(table: Table, screen: Screen) -> Html | None:
    """Put a request to undo to the person asked, and tell the asker how it stands."""
    request, is_for_a_guest = screen.undo_request, table.context.is_for_a_guest
    if not request or (is_for_a_guest and not screen.viewer):
        return None
    here = screen.viewer if is_for_a_guest else None
    asker, asked = (
        table.rules.seat_name(screen.state, seat) if seat else "The host"
        for seat in (request.asker, request.asked)
    )
    answers = []
    if here == request.asked and not request.was_refused:
        words = f"{asker} asks to take back your last move."
        answers = [
            button("Allow", data_action="undo-allow"),
            button("Refuse", data_action="undo-refuse"),
        ]
    elif here != request.asker:
        return None
    elif request.was_refused:
        words = f"{asked} would rather keep that move."
    else:
        words = f"{asked} made the last move, and has been asked whether you may take it back."
    return tag("div.mc-notice.mc-request", tag("p", words, role="alert"), answers)
