"""`mythcore play`: a game in the terminal."""

import sys
from collections.abc import Mapping

from mythcore.cli.files import SaveFile
from mythcore.cli.streams import with_rule
from mythcore.errors import MythcoreError
from mythcore.kernel.oddsmaker import Figures
from mythcore.kernel.prompts import CHANCE, Choice, Prompt
from mythcore.kernel.text import one_line, tidy
from mythcore.play.access import DEVICE
from mythcore.play.lookahead import Lookahead
from mythcore.play.room import Room
from mythcore.play.screen import Screen
from mythcore.play.taps import Advance, Play, TakeDevice, Undo
from mythcore.words import series

_HELP = (
    "Type a choice's key, or press Enter for the one with a star. Words may follow the key.",
    "undo, status, log and quit do as they say.",
)
# Home, then erase the screen and what has scrolled off it.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_MOVES_AT_A_TIME = 1_000


class Terminal:
    """Prints the Room's screens, and sends it what people type."""

    def __init__(self, room: Room, file: SaveFile | None) -> None:
        self._room, self._file = room, file
        self._has_saved = False
        #: Whose secrets are on the terminal now.
        self._shown: str | None = None
        screen = self._screen_to_print()
        #: How many lines of their own log each viewer has been shown.
        self._told: dict[str | None, int] = {screen.viewer: _lines_before_recent(screen)}

    def play(self) -> None:
        _say("Type help for the commands.")
        room = self._room
        room.tap(DEVICE, Advance())
        while True:
            self._save()
            if not self._hand_over():
                return
            self._tell()
            screen = room.screen(DEVICE)
            if screen.prompt is None:
                return
            if screen.is_a_bots_turn:
                while room.is_thinking:
                    room.think(_MOVES_AT_A_TIME)
                room.tap(DEVICE, Advance())
            elif not self._ask(screen, screen.prompt):
                return

    def _screen_to_print(self) -> Screen:
        """Give the screen whose log and position are printed.

        A game without hidden hands is never cleared from the terminal, so it shows what is public.
        """
        screen = self._room.screen(DEVICE)
        return screen if screen.rules.keeps_secrets else self._room.screen(None)

    def _save(self) -> None:
        try:
            if self._file and (news := self._file.write(self._room)):
                _say(news)
            self._has_saved = True
        except MythcoreError as error:
            # A bad path stops a game before it begins, but a disk that fills up must not end one.
            if not self._has_saved:
                raise
            _say(f"{error} The last save is whole, and each move will try again.")

    def _hand_over(self) -> bool:
        """Hide one person's hand before showing another's. Gives False when the players leave."""
        screen = self._room.screen(DEVICE)
        if not screen.hands_over:
            return True
        if self._shown not in (None, screen.viewer) and sys.stdout.isatty():
            print(end=_CLEAR)
        self._shown = screen.awaited or screen.viewer
        if screen.awaited:
            _say(f"Pass the keyboard to {screen.awaited}, then press Enter.")
            if _read_line() is None:
                return False
            self._room.tap(DEVICE, TakeDevice())
        return True

    def _tell(self, *, everything: bool = False) -> None:
        """Print the lines of the log that the viewer has not been shown."""
        screen = self._screen_to_print()
        viewer, log = screen.viewer, screen.log
        if viewer is None and screen.rules.keeps_secrets and screen.people and not screen.prompt:
            # Not everyone was watching the bots, and nobody has another turn to catch up in.
            self._told.pop(None, None)
        start = 0 if everything else self._told.get(viewer, _lines_before_recent(screen))
        entries = log[start:]
        self._told[viewer] = len(log)
        for entry in entries:
            if entry.kind in ("heading", "turn"):
                print()
            _say(with_rule(entry))
        shows_hand = viewer and (entries or not log)
        if shows_hand or any(entry.dice for entry in entries):
            _show_position(screen)

    def _ask(self, screen: Screen, prompt: Prompt) -> bool:
        """Ask until the game has changed. Gives False when the players leave."""
        keys = _keys(prompt)
        asked = screen.asked and screen.rules.seat_name(screen.state, screen.asked)
        _show_prompt(prompt, keys, asked, _odds(screen))
        while (line := _read_line()) is not None:
            try:
                if self._obey(line, screen, keys):
                    return True
            except MythcoreError as error:
                _say(str(error))
        return False

    def _obey(self, line: str, screen: Screen, keys: dict[str, Choice]) -> bool:
        """Carry out a typed line, and say whether it changed the game."""
        word, _, words = line.partition(" ")
        prompt = screen.prompt
        assert prompt
        match word.lower():
            case "help" | "?":
                _show_help(screen)
            case "status":
                _show_position(self._screen_to_print())
            case "log":
                self._tell(everything=True)
            case "undo":
                self._undo()
                return True
            case key if prompt.seat == CHANCE and key.lstrip("[(")[:1].isdigit():
                self._room.tap(DEVICE, Play([(line, "")]))
                return True
            case key:
                answer = keys[key].id if key in keys else key or prompt.default
                self._room.tap(DEVICE, Play([(answer, words)]))
                return True
        return False

    def _undo(self) -> None:
        self._room.tap(DEVICE, Undo())
        for viewer, told in self._told.items():
            self._told[viewer] = min(told, len(self._room.screen(viewer).log))
        _say("Taken back.")
        self._room.tap(DEVICE, Advance())


def _lines_before_recent(screen: Screen) -> int:
    return len(screen.log) - len(screen.recent)


def _odds(screen: Screen) -> Mapping[str, Figures]:
    if not screen.shows_odds:
        return {}
    return Lookahead(screen.sandbox.match, screen.viewer, screen.bots).of_choices()


def _show_position(screen: Screen) -> None:
    for line in screen.rules.status(screen.state):
        _say(line, indent=4)


def _show_help(screen: Screen) -> None:
    for text in (*_HELP, "At any moment:"):
        _say(text)
    for aside in screen.asides:
        command = f"{aside.id} WORDS" if aside.writes else aside.id
        _say(f"{command}: {aside.label}")


def _read_line() -> str | None:
    """Read a line, or give None when the players leave."""
    while True:
        try:
            line = tidy(input("> "))
        except (EOFError, KeyboardInterrupt):
            print()
            return None
        except UnicodeDecodeError:
            _say("That is not text in this terminal's encoding.")
        else:
            return None if line.lower() in ("quit", "exit") else line


def _keys(prompt: Prompt) -> dict[str, Choice]:
    """Choices are numbered, unless a number would be taken for an amount or a face."""
    choices = prompt.choices
    if prompt.pools or prompt.numbers or any(choice.id.isdigit() for choice in choices):
        return {choice.id: choice for choice in choices}
    return {str(number): choice for number, choice in enumerate(choices, 1)}


def _show_prompt(
    prompt: Prompt, keys: dict[str, Choice], asked: str | None, odds: Mapping[str, Figures]
) -> None:
    print()
    _say(f"{asked}: {prompt.text}")
    if prompt.pools:
        dice = series(f"{pool.size} for {pool.name}" for pool in prompt.pools if pool.size)
        _say(f"Type the faces: {dice}.", indent=2)
    if prompt.numbers:
        _say(f"Type a number from {prompt.numbers[0]} to {prompt.numbers[-1]}.", indent=2)
    for key, choice in keys.items():
        about = " · ".join(filter(None, [choice.detail, *map(str, odds.get(choice.id, ()))]))
        star = "*" if choice.id == prompt.default else ""
        detail = f" ({about})" if about else ""
        _say(f"{star}{key}. {choice.label}{detail}", indent=3 - len(star))
    for choice in prompt.barred:
        _say(f"-  {choice.label}: {choice.barred}", indent=3)


def _say(text: str, indent: int = 0) -> None:
    # Names in a save could hold escape codes, which a terminal would obey.
    print(" " * indent + one_line(text))
