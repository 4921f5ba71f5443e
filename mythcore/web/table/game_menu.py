"""Draw the menu of a game in progress: moves that can be made at any time, settings and files."""

from collections.abc import Iterator
from typing import Any

from mythcore.play.screen import Screen
from mythcore.web.form import button, row
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import menus
from mythcore.web.table.board import PLAYERS, SeatView, players_for
from mythcore.web.table.table import SPEEDS, Table


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Iterator[Content]:
    form, noun = table.form, table.noun
    asides = [button(each.label, data_picks="aside", value=each.id) for each in view.asides]
    lab = tag("a.mc-button", "Try it in the lab", href=f"{form.root}lab/?position={table.rules.id}")
    pages = [
        button("How to play", data_cites=f"{table.rules.id}/play"),
        button("Quick reference", data_cites=f"{table.rules.id}/quick-reference"),
    ]
    is_for_a_guest = table.context.is_for_a_guest
    yield _buttons(
        button("Invite", data_picks="panel", value="invite") if table.can_invite else None,
        pages if table.board.has_pages else None,
        asides,
        table.board.tools(view),
        lab if screen.prompt and not is_for_a_guest else None,
        button("Change seat", data_changes_seat=True) if is_for_a_guest else None,
    )
    if is_for_a_guest:
        yield table.board.options(view) if screen.own_seats else None
        yield tag("p.mc-echo", f"The host's device keeps the {noun}, and has its other settings.")
        return

    yield tag("p.mc-subtitle", "Settings")
    if table.rules.paced and screen.bots:
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        yield form.radios("option-speed", "Bots play", speeds, view.options.get("speed", "steady"))
    if table.board.rolls_dice:
        yield form.toggle("real-dice", "We roll real dice", screen.real_dice)
    yield form.toggle("option-odds", "Show the odds", view.shows_odds)
    if table.rules.strategy:
        yield form.toggle("option-suggest", "Offer suggestions", screen.offers_suggestions)
    yield table.board.options(view)

    yield tag("p.mc-subtitle", "Players")
    yield row(*_seats(table, screen))

    yield tag("p.mc-subtitle", "Files")
    link = button("Send as a link", data_picks="screen", value="link")
    yield _buttons(
        button(f"New {noun} or import", data_picks="screen", value="start"),
        button(f"Export the {noun}", data_action="export"),
        None if table.context.is_in_a_rules_page else link,
        menus.saved_link(table),
    )


def _buttons(*content: Content) -> Html:
    return tag("div.mc-menu-buttons", content)


def _seats(table: Table, screen: Screen) -> Iterator[Html]:
    form, players = table.form, players_for(screen.rules.id)
    for number, seat in enumerate(screen.seats):
        # A bot that only the terminal offers is listed as A bot.
        bot = screen.bots.get(seat, "")
        name, player = f"seat-{number}", bot if bot in PLAYERS else "sensible"
        label = table.rules.seat_name(screen.state, seat)
        yield form.field(name, form.select(name, players.items(), player), label=label)
