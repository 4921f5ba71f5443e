"""Every seat is at a phone, and people press whatever their screens offer."""

import os
import random

import pytest

from mythcore.dice.generator import Generator
from tests.contract.games import CONTRACTS
from tests.web.phones.party import Party
from tests.web.table.test_hidden_hands import check_secrets

THOROUGH = bool(os.environ.get("MYTHCORE_THOROUGH"))
TRIALS, TAPS = (range(8), 250) if THOROUGH else ([1], 25)


def press_something(guest, luck):
    """Change the form at random, and then press the main button."""
    for _ in range(luck.randrange(3)):
        buttons = [b for b in guest.all("button") if b["data-picks"] or b["data-action"]]
        button = luck.choice([b for b in buttons if b["data-picks"] != "suggest"])
        if button["data-action"] != "undo":
            edits = {button["data-picks"]: button["value"]} if button["data-picks"] else {}
            guest.send(button["data-action"] or "", **edits)
            assert "cannot be done" not in guest.refusal
    guest.send("submit")


@pytest.mark.parametrize("trial", TRIALS)
@pytest.mark.parametrize("contract", CONTRACTS, ids=lambda contract: contract.game)
def test_someone_can_always_move_and_the_host_never_for_a_phone(contract, trial):
    party = Party.of_people(contract.game, trial, **contract.set_up(trial, Generator(trial)))
    guests, watcher, luck = party.invite_all(), party.invite(), random.Random(trial)
    positions = set()

    for _ in range(TAPS):
        if watcher.over:
            break
        positions.add(watcher.answer["at"])
        assert party.host.answer["waiting"]
        assert not watcher.is_asked
        if contract.game in ("storyfight", "dimensions"):
            game = party.host.game
            for each, seat in [(party.host, None), (watcher, None), *((g, g.seat) for g in guests)]:
                check_secrets(each, game, seat)
        asked = [guest for guest in guests if guest.is_asked]
        # With nobody asked, a standing order is about to answer.
        assert asked or "The bots are playing" in watcher.text
        press_something(luck.choice(asked or guests), luck)
        party.redraw()

    assert watcher.over or len(positions) > TAPS / 2
