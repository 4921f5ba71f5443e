"""`mythcore play` and `mythcore simulate`."""

import argparse
from collections.abc import Sequence
from typing import Any

from mythcore.cli import lab, terminal
from mythcore.cli.arguments import head_and_values, named_file, set_up_from, split
from mythcore.cli.files import CsvFile, SaveFile, read_file
from mythcore.errors import MythcoreError
from mythcore.kernel.game import Game, match_of
from mythcore.kernel.text import same_name
from mythcore.play import registry
from mythcore.play.access import DEVICE
from mythcore.play.new_game import new
from mythcore.play.room import Room
from mythcore.play.simulation import trials
from mythcore.play.taps import ChangeSettings
from mythcore.words import quoted


def play(args: argparse.Namespace) -> None:
    game, given = head_and_values(args)
    rules = registry.find_game(game)
    file = args.save and SaveFile(args.save)
    room = file and file.open(rules.id)
    is_resumed = room is not None
    if not room:
        set_up = {"dice": "manual" if args.real_dice else "rolled", **set_up_from(given)}
        room = Room(match_of(new(game, **set_up)))
    elif given:
        raise MythcoreError(
            "That save holds a game already. Resume it with no set-up, or name another file."
        )
    if args.real_dice:
        room.tap(DEVICE, ChangeSettings(real_dice=True))
    if args.bot:
        bots = dict(_seat_and_bot(word, room.screen(None).seats) for word in args.bot)
        if is_resumed:
            room.tap(DEVICE, ChangeSettings(bots=bots))
        else:
            room.seat_bots(bots)
    terminal.Terminal(room, file).play()


def _seat_and_bot(word: str, seats: Sequence[str]) -> tuple[str, str]:
    seat, named, bot = word.rpartition("=")
    # A seat's own name may hold an equals sign.
    is_a_seat = any(same_name(word, each) for each in seats)
    return (seat, bot) if named and not is_a_seat else (word, "sensible")


def simulate(args: argparse.Namespace) -> None:
    name, given = head_and_values(args)
    first = {"games": args.games, "bots": args.bots, "seat": args.seat, **set_up_from(given)}
    games = trials.GAMES.read("games", first.pop("games"))
    workers = lab.WORKERS.read("workers", args.workers or lab.cores())
    subject: str | Game = name
    if args.save:
        save = read_file(args.save, "The save")
        subject = Game(Room.open(save, registry.find_game(name).id).match)

    def prepare(*, bots: str, seat: str | None, seed: object = None, **set_up: Any) -> trials.Trial:
        return trials.prepare(subject, set_up, bots=bots, seed=seed, seat=seat)

    compared = [prepare(**first)]
    stray, changes = split(args.versus or [])
    if stray.strip():
        raise MythcoreError(f"{quoted(stray)} is not a change. Write each one as name=value.")
    if args.versus:
        compared.append(prepare(**{**first, "seed": compared[0].seed, **set_up_from(changes)}))
    inputs = [args.save, *(named_file(value) for _, value in given + changes)]
    csv = CsvFile(args.csv, filter(None, inputs)) if args.csv else None
    lab.run(compared, games, workers, args.rules, as_json=args.json, csv=csv)
