"""The taps that begin a game or a rematch, or that open a file, a link or an item."""

from mythcore.kernel.game import match_of
from mythcore.play.access import DEVICE
from mythcore.play.new_game import new
from mythcore.play.room import Room
from mythcore.play.taps import Advance, ChangeSettings
from mythcore.web.collection import actions
from mythcore.web.table import links
from mythcore.web.table.board import SetUp
from mythcore.web.table.host import Host
from mythcore.web.table.table import Table, links_as_options


def tap(host: Host, action: str) -> None:
    table = host.table
    if action == "import":
        if not actions.import_file(table.context, table.board.kinds):
            host.begin(Room.open(table.context.file, table.rules.id))
    elif set_up := _chosen_set_up(table, action):
        host.begin(_new_room(table, set_up))


def rematch(host: Host) -> None:
    assert host.room
    room, unlinked = host.room.rematch(host.table.context.links)
    for option in links_as_options(dict.fromkeys(unlinked, "")):
        room.seating.options.pop(option, None)
    room.tap(DEVICE, Advance(paced=bool(host.table.pause(room.seating.options))))
    host.begin(room)


def open_link(host: Host, link: str) -> None:
    _show_start_menu(host.table)
    host.begin(Room.open(links.unpacked(link), host.table.rules.id))


def open_item(host: Host, item: str) -> None:
    _show_start_menu(host.table)
    actions.show(host.table.context, host.table.board.kinds, item)


def _show_start_menu(table: Table) -> None:
    """If a link or an item will not open, the refusal is shown among the ways into a game."""
    table.values.clear()
    table.values["screen"] = "start"


def _chosen_set_up(table: Table, action: str) -> SetUp | None:
    board = table.board
    match table.menu, action:
        case "set-up", "submit":
            return board.set_up(table.context)
        case "start", "submit":
            return board.quick_start
        case "start", "solo":
            return board.solo or board.quick_start
        case _ if action.startswith("start:"):
            return board.start(action.removeprefix("start:"))
    return None


def _new_room(table: Table, set_up: SetUp) -> Room:
    game = new(table.rules.id, dice="manual", **set_up.keywords)
    room = Room(match_of(game))
    players = zip(game.seats, set_up.players, strict=False)
    room.seat_bots({seat: player for seat, player in players if player})
    real_dice = table.values.get("real-dice") == "yes"
    room.tap(DEVICE, ChangeSettings(links_as_options(set_up.links), real_dice))
    room.tap(DEVICE, Advance(paced=table.rules.paced))
    return room
