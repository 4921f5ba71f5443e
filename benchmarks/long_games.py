"""What a tap costs in each game, and how the costs grow in a game ten times the usual length.

python -m benchmarks.long_games

Times are this process's CPU time. A tap goes through `api.handle`, and includes its autosave.
"""

import gc
import json
import tracemalloc
from statistics import mean, median, quantiles
from time import process_time
from typing import Any
from unittest import mock

import mythcore
from benchmarks.markdown import heading, row
from mythcore import Game, api
from mythcore.games.dimensions.steps import checks
from mythcore.kernel.game import match_of
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import Answer
from mythcore.play import registry
from mythcore.play.room import Room

#: The games that have no limit to their length.
ENDLESS = ("mythwatch", "dimensions")
LENGTHS = (1, 10)
MOVES_TIMED, TAPS_TIMED = 500, 100


class Page:
    """Taps the main button as a browser would, and notes what each tap cost."""

    def __init__(self, game: str, save: str = "") -> None:
        self._game = {
            "key": "table",
            "game": game,
            "scene": "",
            "save_id": "opened" if save else "",
        }
        self._form = {"values": {}, "collection": "", "others": [], "root": "", "phones": []}
        self._seconds, self._stored = 0.0, 0
        if save:
            self._ask("table.load", pieces={"": save})
        self._answer = self._ask("table.open", **self._form, edits={})
        # The first tap loads code, or cuts the save into pieces.
        self._send("submit")
        self.milliseconds: list[float] = []
        self.stored: list[int] = []

    def tap(self, times: int) -> "Page":
        for _ in range(times):
            if self._answer["over"]:
                self._send("submit", screen="start")
            self._send("advance" if self._answer["wait"] else "submit")
            self.milliseconds.append(self._seconds * 1000)
            self.stored.append(self._stored)
        return self

    def _send(self, action: str, **edits: str) -> None:
        """Make a tap, and fetch the save if the tap has changed it."""
        self._seconds, at = 0.0, self._answer["at"]
        self._answer = self._ask("table.tap", **self._form, edits=edits, action=action, at=at)
        self._form |= {name: self._answer[name] for name in ("values", "collection")}
        self._game["save_id"] = self._answer["at"]
        self._stored = len(json.dumps(self._ask("table.save"))) if self._answer["unsaved"] else 0

    def _ask(self, kind: str, **parts: object) -> Any:
        request, begun = json.dumps({"kind": kind, **self._game, **parts}), process_time()
        response = api.handle(request)
        self._seconds += process_time() - begun
        return json.loads(response)

    @property
    def slow_tap(self) -> float:
        return quantiles(self.milliseconds, n=20)[-1]


def usual_length(name: str) -> int:
    """The median number of decisions in three games between sensible bots."""
    lengths = []
    for seed in range(3):
        game, player, decisions = mythcore.new(name, seed=seed), mythcore.bot("sensible"), 0
        while game.prompt:
            game.play(player.choose(game))
            decisions += 1
        lengths.append(decisions)
    return int(median(lengths))


def play_on(game: Game, decisions: int) -> list[Answer]:
    """MythWatch's Guide begins a new story where they would have ended one."""
    player = mythcore.bot("sensible")
    is_a_story = match_of(game).rules.id == "mythwatch"
    answers = []
    for _ in range(decisions):
        answer = player.choose(game)
        answers.append("new-story" if is_a_story and answer == "end" else answer)
        game.play(answers[-1])
    return answers


def grown(name: str, decisions: int) -> tuple[Game, int]:
    """A game so long, and the bytes that it takes up."""
    tracemalloc.start()
    game = mythcore.new(name, seed=1)
    if name == "dimensions":
        # Even the highest goal that the set-up allows would be reached too soon.
        match_of(game).position.state.goal = decisions
    play_on(game, decisions)
    gc.collect()
    memory, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return game, memory


def microseconds_a_move(game: Game) -> float:
    """The engine's time alone, by playing again what a bot has chosen. The best of five."""
    answers, times = play_on(game.copy(), MOVES_TIMED), []
    for _ in range(5):
        again, begun = game.copy(), process_time()
        for answer in answers:
            again.play(answer)
        times.append(process_time() - begun)
    return min(times) / MOVES_TIMED * 1e6


def taps() -> None:
    heading("Game, from Quick start", "Median tap", "95th percentile")
    for name in registry.GAMES:
        page = Page(name).tap(TAPS_TIMED)
        title = registry.find_game(name).name
        row(title, f"{median(page.milliseconds):.1f} ms", f"{page.slow_tap:.1f} ms")


def without_history(game: Game) -> Game:
    match = match_of(game.copy())
    return Game(Match(match.rules, match.position))


def page_of(game: Game) -> Page:
    """A person has the first seat, and bots the rest."""
    room = Room(match_of(game))
    room.seat_bots(dict.fromkeys(game.seats[1:], "sensible"))
    save = room.save()
    # The goal that `grown` has set is one that no save may have.
    with mock.patch.dict(checks._ALLOWED, goal=range(10**6)):
        # A table would offer Quick start in place of a refused save, and that would be timed.
        mythcore.load(save)
        page = Page(room.match.rules.id, save)
    return page.tap(TAPS_TIMED)


def growth() -> None:
    heading("Game", "Length", "Decisions", "A move", "A tap", "Stored a tap", "Memory", "Save")
    for name in ENDLESS:
        usual = usual_length(name)
        for times in LENGTHS:
            game, memory = grown(name, usual * times)
            games = game, without_history(game)
            move, bare_move = map(microseconds_a_move, games)
            page, bare_page = map(page_of, games)
            sizes = mean(page.stored), memory, len(game.save())
            row(
                registry.find_game(name).name,
                f"{times}×",
                f"{usual * times:,}",
                f"{move:.0f} µs ({bare_move:.0f})",
                f"{mean(page.milliseconds):.1f} ms ({mean(bare_page.milliseconds):.1f})",
                *(f"{size / 1000:,.0f} kB" for size in sizes),
            )
    print("\nIn brackets: from the same position, with no history behind it.")


def main() -> None:
    taps()
    print()
    growth()


if __name__ == "__main__":
    main()
