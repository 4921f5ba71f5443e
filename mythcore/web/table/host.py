"""The one part of a table that holds the Room. The code that draws gets only the Room's screen."""

from collections.abc import Mapping
from dataclasses import replace

from mythcore.play.access import DEVICE, Caller
from mythcore.play.room import Room
from mythcore.play.taps import AnswerUndo, ChangeSettings, PutDownDevice, TakeDevice, Tap, Undo
from mythcore.web.form import Form
from mythcore.web.table import board
from mythcore.web.table.messages import GameRequest, ScreenRequest
from mythcore.web.table.room_cache import CachedRoom
from mythcore.web.table.table import Table, links_in


class Host:
    """Runs one request: it passes taps to the Room, and each new screen to the `Table`."""

    def __init__(
        self,
        request: GameRequest,
        cached: CachedRoom,
        values: Mapping[str, str],
        root: str = "",
        collection: str = "",
        caller: Caller = DEVICE,
    ) -> None:
        self._caller = caller
        self._phones = request.phones if isinstance(request, ScreenRequest) else ()
        form = Form(request.key, root, {}, dict(values))
        self.table = Table(request.game, request.scene, form, collection)
        self.table.save_fault = cached.fault
        self.table.context.is_for_a_guest = caller is not DEVICE
        self.has_changed_the_save = False
        self._scene_name, self._stored_pieces, self._begun = request.scene, cached.pieces, False
        if self.table.scene and not cached.room:
            cached = replace(cached, room=self.new_example())
        self._use(cached)
        self.table.context.links = links_in(self.table.screen)

    @classmethod
    def for_screen(cls, request: ScreenRequest, cached: CachedRoom) -> "Host":
        values = {**request.values, **request.edits}
        host = cls(request, cached, values, request.root, request.collection)
        host.table.other_games, host.table.is_wide = request.others, request.wide
        return host

    @property
    def room(self) -> Room | None:
        return self.cached.room

    def tap(self, tap: Tap) -> None:
        """Apply a tap for whoever is looking."""
        assert self.room
        # The page may fail to store the new save, so the cached room must stay as it is.
        room = self.room.copy()
        # A guest's form holds only settings that its own screen offered, such as when to pass.
        room.tap(DEVICE if isinstance(tap, ChangeSettings) else self._caller, tap)
        only_asks = isinstance(tap, Undo | AnswerUndo) and room.move_count == self.room.move_count
        if only_asks or isinstance(tap, TakeDevice | PutDownDevice):
            # Who has the device is no part of the save, and nor is a request to undo.
            self._use(replace(self.cached, room=room))
        else:
            self.store(room)

    def store(self, room: Room) -> None:
        """Make this room the table's game, and write its save for the page to fetch."""
        self._use(CachedRoom.written(room, self._stored_pieces, begun=self._begun))
        self.has_changed_the_save, self.table.save_fault = True, ""

    def begin(self, room: Room) -> None:
        """Begin a new game, which the page stores beside the present one."""
        self._stored_pieces, self._begun = {}, True
        room.seat_phones(self._phones)
        self.store(room)
        self.table.context.links = links_in(self.table.screen)
        self.table.values.clear()

    def new_example(self) -> Room:
        """Set up the rules page's example. Each reader gets dice of their own."""
        table = self.table
        assert table.scene
        script = board.script(table.rules.id, self._scene_name)
        room = Room(table.scene.begin(table.rules, seed=None), script=script)
        room.seat_bots(table.scene.bots)
        return room

    def _use(self, cached: CachedRoom) -> None:
        self.cached, self.table.screen = cached, cached.screen(self._caller)
