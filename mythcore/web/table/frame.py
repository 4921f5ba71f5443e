"""Lay out a game on one screen: the bar, the position, the last result, the choice and a panel."""

from typing import Any

from mythcore.play.screen import Screen
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, Html, join, tag
from mythcore.web.table import (
    buttons,
    ending,
    lesson,
    log,
    menus,
    move_form,
    other_devices,
    panels,
    waiting,
)
from mythcore.web.table.board import Controls, SeatView
from mythcore.web.table.table import Table


def draw(table: Table) -> Html:
    if table.menu or not table.screen:
        return menus.draw(table)
    screen, form, view = table.screen, table.form, table.view()
    controls = _controls(table, screen, view)
    position = controls.position or table.board.position(view)
    now = [_region("div.mc-board", position, "The position"), _latest(table, screen, view)]
    return tag(
        "div.mc-table-top",
        _bar(table, view, controls.title),
        tag(
            "div.mc-play",
            tag("div.mc-now", now, id=form.id("now")),
            _region("div.mc-next", controls.choice, "Your move", id=form.id("next")),
        ),
        panels.draw(table, screen, view),
        # The page fills this with the rule that is being read.
        tag("div.mc-rule-slot", id=form.id("rule"), data_untouched=True),
        tag(
            "div.mc-commit",
            other_devices.undo_request(table, screen),
            controls.buttons,
            id=form.id("commit"),
        ),
        id=form.id("top"),
    )


def _controls(table: Table, screen: Screen, view: SeatView[Any]) -> Controls:
    if guided := lesson.draw(table, screen, view):
        return guided
    if view.draft:
        return move_form.draw(table, screen, view)
    if screen.prompt:
        return waiting.draw(table, screen, view)
    return ending.draw(table, screen, view)


def _region(selector: str, content: Content, label: str, **attributes: str | bool) -> Html:
    """Draw a part that scrolls by itself if it must, and so needs to take a keyboard's focus."""
    return tag(selector, content, role="group", aria_label=label, tabindex=0, **attributes)


def _bar(table: Table, view: SeatView[Any], title: str) -> Html:
    form, board, rules = table.form, table.board, table.rules
    home = tag(
        "a.mc-home",
        emblem(f"{rules.id}.game"),
        href=f"{form.root}{rules.id}/",
        aria_label=f"Leave the table for the rules of {rules.name}",
    )
    # A guest who left by a slip of the thumb would find no link back.
    if not board.has_pages or table.context.is_for_a_guest:
        home = tag("span.mc-home", emblem(f"{rules.id}.game"))
    where = table.scene.title if table.scene else other_devices.guests_seat(table, view)
    moment = " · ".join(filter(None, [where, board.moment(view)]))
    last = (
        buttons.tool("restart", "Start again", id=form.id("restart"), data_action="restart")
        if table.scene
        else panels.opener(table, "menu", "Menu")
    )
    return tag(
        "div.mc-top-bar",
        home,
        tag("div.mc-headline", tag("p.mc-when", moment), tag("p.mc-stage", title)),
        buttons.tool("search", "Search", id=form.id("search"), data_opens_search=True),
        panels.opener(table, "invite", "Invite") if table.can_invite else None,
        panels.opener(table, "pieces", board.pieces_button),
        panels.opener(table, "log", "Log"),
        last,
        id=form.id("bar"),
    )


def _latest(table: Table, screen: Screen, view: SeatView[Any]) -> Html:
    told = join(table.board.latest(view) or _account(screen, table.board.results_told))
    status = tag("div.mc-status", told, role="status", id=table.form.id("status"))
    return _region("div.mc-latest", status, "What has just happened", data_quiet=not told)


def _account(screen: Screen, results_told: int | None) -> Content:
    latest = log.tail(screen.recent, results_told)
    earlier = screen.recent[: len(screen.recent) - len(latest)]
    return [log.recap(earlier, _catching_up(screen)), log.latest(latest)]


def _catching_up(screen: Screen) -> list[str]:
    """List the people who must now be told all that has happened to them since they last acted."""
    if not screen.prompt:
        return screen.people
    return [screen.viewer] if screen.viewer and not screen.is_a_bots_turn else []
