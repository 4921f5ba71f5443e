"""What must hold of everything that comes out, whatever went in."""

import csv
import io
import json
import re
from contextlib import contextmanager, suppress

import mythcore
from mythcore import MythcoreError
from mythcore.kernel.game import match_of

ROOT = "/site/"
_OBEYED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def is_plain(text):
    assert not _OBEYED.search(text), f"A terminal would obey {text!a}."


def is_only_our_markup(html):
    assert "<fuzz" not in html
    assert " onfuzz=_" not in re.sub(r'="[^"]*"', "=_", html)
    for address in re.findall(r' (?:href|src)="([^"]*)"', html):
        assert address.startswith((ROOT, "#")), f"A link leads to {address!a}."


def has_no_formula(text):
    for separator in ",;":
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
            assert not [cell for cell in row if re.match(r"\s*[-+=@]\D", cell)], row


@contextmanager
def refusing():
    """Let a refusal through, and nothing else."""
    try:
        yield
    except MythcoreError as error:
        is_plain(str(error))


def plays_on(game, tape, moves=60):
    """No answer that a game offers may be refused, and it can be seen and saved as it goes."""
    player = mythcore.bot(tape.pick(["random", "sensible"]), seed=tape.below(256))
    for move in range(moves):
        if move % 20 == 0:
            _is_shown(game, tape)
        if not game.prompt:
            break
        if tape.one_in(16):
            aside = tape.pick(game.asides)
            with refusing():
                game.play(aside.id, tape.word() if aside.writes else None)
        else:
            game.play(player.choose(game))
    with suppress(MythcoreError):
        game.copy().undo()
    is_plain("\n".join(event.text for event in game.log()))
    assert mythcore.load(game.save()).view() == game.view()


def _is_shown(game, tape):
    match, seat = match_of(game), tape.pick(game.seats)
    json.dumps(game.redeal(seat, seed=0).view(seat))
    is_plain("\n".join(match.rules.status(match.seen(seat))))
    if prompt := game.prompt:
        is_plain("\n".join([prompt.text, *(each.label + each.detail for each in prompt.choices)]))
