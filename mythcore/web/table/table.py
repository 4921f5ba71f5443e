"""All that a table is drawn from: the Room's screen, the form's fields, and the game's board."""

from collections.abc import Mapping, Sequence
from typing import Any

from mythcore.errors import MythcoreError
from mythcore.kernel.prompts import Choice
from mythcore.kernel.scenes import Scene
from mythcore.play import registry
from mythcore.play.screen import Screen
from mythcore.web.collection.items import Collection
from mythcore.web.context import PageContext
from mythcore.web.form import Form
from mythcore.web.table import board
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Draft
from mythcore.web.table.messages import OtherGame
from mythcore.words import quoted, series

#: How many milliseconds each of a bot's moves is shown, in a paced game.
SPEEDS = {"slow": 2000, "steady": 1000, "fast": 300, "instant": 0}
#: A save holds each of `PageContext.links` among its options, with this before its name.
_LINK = "kept:"


def links_in(screen: Screen | None) -> dict[str, str]:
    options = screen.options if screen else {}
    return {
        name.removeprefix(_LINK): id_ for name, id_ in options.items() if name.startswith(_LINK)
    }


def links_as_options(links: Mapping[str, str]) -> dict[str, str]:
    return {_LINK + name: id_ for name, id_ in links.items()}


class Table:
    def __init__(self, game: str, scene: str, form: Form, collection: str = "") -> None:
        """`scene` names the example or the menu that a rules page shows, if this is one."""
        self.rules = registry.find_game(game)
        self.board = board.find(self.rules.id)
        self.scene = self._find_scene(scene) if scene else None
        #: The menu that is shown while there is no game.
        self.first_menu = scene if scene and not self.scene else "start"
        self.form, self.values = form, form.values
        if preset := self.board.presets.get(self.values.get("screen", "")):
            self.values.update(preset.fields, screen="set-up")
        kept = Collection(self.rules.id, collection)
        self.context = PageContext(form, kept, is_in_a_rules_page=bool(scene))

        #: What the person looking may know of the game, if there is a game.
        self.screen: Screen | None = None
        #: Why the page's save will not open, if it will not.
        self.save_fault = ""
        self.other_games: Sequence[OtherGame] = ()
        self.is_wide = False
        #: Whether this request has moved the game on.
        self.has_moved = False

    @property
    def menu(self) -> str:
        """What is shown in place of the game: `start`, `set-up`, `link` or a board's screen."""
        if self.scene:
            return ""
        wanted = self.values.get("screen", "")
        if wanted in ("start", "set-up", *self.board.screens) or (wanted == "link" and self.screen):
            return wanted
        return "" if self.screen else self.first_menu

    @property
    def state(self) -> Any:
        """The game's state as the person looking may see it, or None if there is no game."""
        return self.screen.state if self.screen else None

    @property
    def noun(self) -> str:
        return self.board.called(self.context, self.state) if self.screen else self.board.noun

    @property
    def file_stem(self) -> str:
        return f"{self.rules.id}-{self.noun}"

    @property
    def can_invite(self) -> bool:
        return not self.context.is_in_a_rules_page and not self.context.is_for_a_guest

    @property
    def aside(self) -> Choice | None:
        """The aside whose form is open."""
        asides = self.screen.asides if self.screen else ()
        return next((aside for aside in asides if aside.id == self.values.get("aside")), None)

    @property
    def is_waiting(self) -> bool:
        screen = self.screen
        if not screen or not screen.prompt or self.menu or self.aside:
            return False
        return not screen.may_answer and not screen.awaited

    @property
    def wait(self) -> int | None:
        """How many milliseconds the page should wait before the bots go on, if it is their turn."""
        screen = self.screen
        if not screen or not screen.is_a_bots_turn or self.menu or self.aside:
            return None
        if screen.awaits_leave_to_undo:
            return None
        if not screen.bot_is_thinking:
            return self.pause(screen.options) if self.rules.paced else None
        # One turn may take several searches, and only those that log something need a pause.
        return self.pause(screen.options) if self.has_moved and screen.has_news else 0

    def pause(self, options: Mapping[str, str]) -> int:
        """Give the milliseconds for which each of a bot's moves is shown."""
        if not self.rules.paced:
            return 0
        return SPEEDS.get(options.get("speed", ""), SPEEDS["steady"])

    def draft(self, *, is_drawn: bool = True) -> Draft | None:
        """Gather the move that the person looking is making, if they may make one."""
        screen = self.screen
        if screen and not screen.awaited and (screen.may_answer or self.aside):
            return Draft(screen, self.values, self.aside, is_drawn=is_drawn)
        return None

    def view(self) -> SeatView[Any]:
        screen = self.screen
        assert screen
        return SeatView(
            screen.state,
            screen.viewer,
            self.context,
            screen.options,
            screen.shows_odds,
            self.draft(),
            [] if screen.awaited else [aside for aside in screen.asides if not aside.writes],
            screen.bots,
            self.is_wide,
            screen.recent,
            screen.log,
        )

    def _find_scene(self, name: str) -> Scene | None:
        names = [*self.board.scenes, "set-up", *self.board.screens]
        if name not in names:
            raise MythcoreError(
                f"{self.rules.name} has no scene called {quoted(name)}. It has {series(names)}."
            )
        return self.board.scenes.get(name)
