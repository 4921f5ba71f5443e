"""Two positions that differ only in what a seat cannot know give that seat identical screens."""

import gc
import io
import json
import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from unittest import mock

import pytest

from mythcore.dice.generator import Generator
from mythcore.kernel import serialization
from mythcore.kernel.game import match_of
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import CHANCE
from mythcore.kernel.saves import Seating
from mythcore.play import registry
from mythcore.play.access import DEVICE
from mythcore.play.room import Room
from mythcore.play.taps import TakeDevice
from mythcore.web.form import Form
from mythcore.web.table import frame
from mythcore.web.table.table import Table
from tests.contract.games import CONTRACTS
from tests.contract.trials import Trial
from tests.web.table.visitor import Visitor

pytestmark = pytest.mark.skipif(sys.platform == "emscripten", reason="a browser has no terminal")

GAMES = [contract.game for contract in CONTRACTS]
POSITIONS_A_GAME = 6
MOST_MOVES = 150


@cache
def positions(game):
    """Some positions of a seeded game, each at a different step. Late ones have more secrets."""
    contract = next(each for each in CONTRACTS if each.game == game)
    trial, by_step = Trial(contract, 1), {}
    match = match_of(trial.game)
    for _ in zip(range(MOST_MOVES), trial.moves(), strict=False):
        by_step[match.step.id] = match.copy()
    found = list(by_step.values())[-POSITIONS_A_GAME:]
    return [*found, *with_a_secret_clock()] if game == "mythender" else found


def with_a_secret_clock():
    """The prompts of a rest in which the Mythmaster has already rolled twice for Wrath."""
    rules = registry.find_game("mythender")
    match = Table("mythender", "wrath", Form("", "", {}, {})).scene.begin(rules, seed=1)
    found = []
    while len(found) < 3:
        if len(match.position.state.adventure.wrath_modifiers) == 2:
            found.append(match.copy())
        is_wrath = match.step.id == "mythender.roll-wrath"
        offered = [choice.id for choice in match.prompt.choices]
        moment = next((id_ for id_ in offered if id_.startswith("moment")), match.prompt.default)
        match.play([6] if is_wrath else moment)
    return found


def twins(match, seat):
    """Two rooms. The second has other hidden cards, dice, clock and secret lines of log."""
    other = serialization.clone(match.position)
    other.chance = Generator(10**9)
    match.rules.redeal(other.state, seat, other.chance)
    other_log = [
        entry if entry.is_seen_by(seat) else replace(entry, text="Another secret.", dice=())
        for entry in match.log
    ]
    return room_at(match, match.position, match.log), room_at(match, other, other_log)


def room_at(match, position, log):
    # Otherwise the table passes for a player who holds no answer, which shows that they hold none.
    options = {f"ask-{who}": "always" for who in range(len(match.seats))}
    position = replace(serialization.clone(position), out_of_reach=[])
    return Room(Match(match.rules, position, log, manual=True), Seating(options=options))


def screen_data(room, seat):
    """All that the screen holds, down to the position in its sandbox."""
    screen = room.screen(seat)
    sandbox = screen.sandbox.match
    parts = {**vars(screen), "rules": None, "sandbox": None}
    return repr([parts, sandbox.position, sandbox.prompt, sandbox.log, sandbox.moves])


def own_page(room, seat):
    pages = []
    for panel in ("log", "pieces", "menu", "move"):
        table = Table(room.match.rules.id, "", Form("table", "/", {}, {"panel": panel}))
        table.screen, table.is_wide = room.screen(seat), panel == "log"
        pages.append((frame.draw(table), table.values))
    return pages


def shared_page(room, seat):
    """Every response on the way to the seat's screen, but for `at`, the checksum of the save."""
    visitor = Visitor(room.match.rules.id, save=room.save())
    answers = [visitor.answer]
    if "Pass the device" in visitor.text:
        visitor.go_on()
        answers.append(visitor.answer)
    visitor.show("log")
    return json.dumps([{**answer, "at": ""} for answer in (*answers, visitor.answer)])


def terminal(room, seat):
    from mythcore.cli.terminal import Terminal

    hand_over = "\n" if room.screen(DEVICE).awaited else ""
    typed = io.StringIO(f"{hand_over}status\nlog\nhelp\nno-such-answer\nquit\n")
    with mock.patch.object(sys, "stdin", typed), redirect_stdout(io.StringIO()) as printed:
        Terminal(room.copy(), None).play()
    return printed.getvalue()


def differences(game):
    """Count the pairs of twins that each way of drawing tells apart."""
    found = Counter()
    for match in positions(game):
        asked = room_at(match, match.position, ()).asked
        waiting = next((seat for seat in reversed(match.seats) if seat != asked), None)
        for seat in filter(None, [asked, waiting]):
            first, second = twins(match, seat)
            assert first.save() != second.save()
            ways = [screen_data, own_page]
            if seat == asked:
                ways += [shared_page, terminal]
            found.update(way.__name__ for way in ways if way(first, seat) != way(second, seat))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_a_seats_screen_is_the_same_whatever_is_hidden_from_it(game):
    assert not differences(game)


@pytest.fixture
def one_position(monkeypatch):
    """Have `differences` try only the last position in which a seat has a decision."""
    every = positions

    def last(game):
        return [match for match in every(game) if match.prompt.seat != CHANCE][-1:]

    monkeypatch.setitem(globals(), "positions", last)


@pytest.mark.usefixtures("one_position")
@pytest.mark.parametrize(
    ("game", "method", "leak", "noticed_by"),
    [
        ("storyfight", "seen", lambda match, seat: match.position.state, "terminal"),
        ("storyfight", "seen_log", lambda match, seat: match.log, "shared_page"),
        ("mythender", "seen_log", lambda match, seat: match.log, "own_page"),
        ("mythender", "seen", lambda match, seat: match.position.state, "screen_data"),
        ("titan", "sandbox", lambda match, seat: match.copy(), "screen_data"),
    ],
    ids=["hands", "log", "secret roll", "clock", "dice"],
)
def test_the_comparison_notices_a_leak(game, method, leak, noticed_by, monkeypatch):
    positions(game)
    monkeypatch.setattr(Match, method, leak)

    assert noticed_by in differences(game)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_in_a_screen_leads_to_the_real_game(game):
    room = room_at(match := positions(game)[-1], match.position, match.log)
    room.tap(DEVICE, TakeDevice())
    real = [room, room.match, room.match.position, room.match.position.chance, room.match.log]
    reached, to_visit = set(), [room.screen(DEVICE)]
    while to_visit:
        each = to_visit.pop()
        if id(each) not in reached and not callable(each):
            reached.add(id(each))
            to_visit += gc.get_referents(each)

    assert len(reached) > 100
    assert not reached & set(map(id, real))
