"""Send each tap to whatever answers it."""

from mythcore.errors import MythcoreError
from mythcore.table import files, moving, opening
from mythcore.table.table import Table


def answer(table: Table) -> None:
    request = table.request
    try:
        _dispatch(table, request.action)
    except MythcoreError as refusal:
        table.form.error, table.form.invalid = refusal, True
        table.desk.shelf = request.shelf
    left, screens = request.values.get("screen", ""), table.board.screens
    if table.screen in screens and left not in screens:
        table.values["way-back"] = left


def _dispatch(table: Table, action: str) -> None:
    if table.request.link or table.request.kept:
        opening.follow(table)
    elif action in files.EXPORTS:
        table.desk.download = files.EXPORTS[action](table)
    elif action.startswith("board:"):
        table.board.act(table.desk, action.removeprefix("board:"), table.seen)
    elif table.request.at != table.held.name:
        # The tap was meant for a position that has gone, here or in another tab.
        return
    elif table.screen:
        opening.tap(table, action)
    else:
        moving.tap(table, action)
