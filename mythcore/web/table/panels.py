"""Draw the panel that is open over a game: its log, its sheets, its menu, or one of its board's.

Only the open panel is drawn, which keeps each tap's HTML short. The field `panel` names it.
"""

from typing import Any

from mythcore.play.screen import Screen
from mythcore.web.emblems import emblem
from mythcore.web.form import button
from mythcore.web.markup import Html, tag
from mythcore.web.table import buttons, game_menu, log, move_details, other_devices
from mythcore.web.table.board import Panel, SeatView
from mythcore.web.table.table import Table

# The log's own column is drawn at every tap, so it has only enough lines to fill a tall window.
_LINES_IN_THE_COLUMN = 30


def opener(table: Table, name: str, label: str) -> Html:
    is_open = table.values.get("panel") == name
    return buttons.tool(
        name,
        label,
        id=table.form.id(f"open-{name}"),
        aria_expanded=str(is_open).lower(),
        data_picks="panel",
        value="" if is_open else name,
    )


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Html | None:
    form, name = table.form, table.values.get("panel", "")
    if name and (panel := _find(table, screen, view, name)):
        close = tag(
            "button.mc-tool",
            emblem("shared.tool", "close"),
            "Close",
            type="button",
            id=form.id("close-panel"),
            data_picks="panel",
            value="",
        )
        return _frame(table, panel, name, close)
    table.values.pop("panel", None)
    if not table.is_wide:
        return None
    lines = log.listed(screen.log[-_LINES_IN_THE_COLUMN:], form.root)
    return _frame(table, Panel("The story so far", lines), "", None)


def _find(table: Table, screen: Screen, view: SeatView[Any], name: str) -> Panel | None:
    board = table.board
    match name:
        case "log":
            export = button("Export the log as Markdown", data_action="export-log")
            return Panel(
                "Log", [log.whole(screen.log, table.form.root), tag("div.mc-chips", export)]
            )
        case "pieces":
            return Panel(board.pieces_title, tag("div.mc-pieces", board.pieces(view)))
        case "menu":
            return None if table.scene else Panel("Menu", game_menu.draw(table, screen, view))
        case "invite":
            return Panel("Invite", other_devices.invitation(table)) if table.can_invite else None
        case "move":
            return move_details.panel(table.form, view.draft) if view.draft else None
    return board.panel(view, name)


def _frame(table: Table, panel: Panel, name: str, close: Html | None) -> Html:
    body = tag(
        "div.mc-panel-body",
        tag("div.mc-stack", panel.content),
        role="group",
        aria_label=panel.title,
        tabindex=0,
        data_shows_end=name in ("", "log"),
        # Each panel keeps its own place, so one does not open where another was scrolled to.
        id=table.form.id(f"panel-{name}"),
    )
    return tag(
        "div.mc-panel",
        tag("div.mc-panel-head", tag("p.mc-title", tag("bdi", panel.title)), close),
        body,
        id=table.form.id("panel"),
        data_open=name or None,
        data_rule=panel.rule or None,
    )
