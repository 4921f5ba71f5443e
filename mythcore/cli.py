"""The `mythcore` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from mythcore import __version__, catalogue, terminal, terminal_lab
from mythcore.beginning import new
from mythcore.bots import BOTS
from mythcore.dice.distribution import Distribution, likely_values
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Event
from mythcore.kernel.game import Game, match_of
from mythcore.kernel.inputs import decoded, same_name
from mythcore.kernel.question import Question
from mythcore.simulation import trials
from mythcore.sitting import Sitting
from mythcore.terminal_files import SaveFile, read_file
from mythcore.words import decimal, percent, quoted

_BAR_WIDTH = 30
_SITE_EXTRA = (
    "This command needs the site extra. In a copy of the project, run: pip install '.[site]'"
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    # Leftovers are words that follow an option, or notation such as -1d6 that looks like one.
    args, leftovers = parser.parse_known_args(argv)
    if leftovers and ("words" not in args or any(word.startswith("--") for word in leftovers)):
        parser.error(f"unrecognized arguments: {quoted(' '.join(leftovers))}")
    if "words" in args:
        args.words += leftovers
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A piece's name may be in a script that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args.run(args)
        sys.stdout.flush()
    except MythcoreError as error:
        if getattr(args, "json", False):
            print(json.dumps({"error": str(error), "field": error.field, "rule": error.rule}))
        print(f"mythcore: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mythcore", description="Rules that run.")
    parser.add_argument("--version", action="version", version=f"mythcore {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    questions = f"Questions: {', '.join(catalogue.QUESTIONS)}."
    roll = commands.add_parser("roll", help="make a roll or ruling", epilog=questions)
    roll.set_defaults(run=_roll)
    roll.add_argument("--seed", nargs=1, metavar="N", help="roll the same dice every time")
    roll.add_argument("--faces", nargs="+", metavar="FACE", help="use real dice, such as 3 6 4")
    odds = commands.add_parser("odds", help="give exact odds", epilog=questions)
    odds.set_defaults(run=_odds)
    for command in (roll, odds):
        command.add_argument(
            "words",
            nargs="*",
            metavar="WHAT",
            help="dice notation such as 3d6+4, or a question followed by its inputs as name=value",
        )
        command.add_argument("--json", action="store_true", help="print JSON")

    games = f"Games: {', '.join(catalogue.GAMES)}."
    games += f" Bots: {', '.join(BOTS)}."
    play = commands.add_parser("play", help="play a game in the terminal", epilog=games)
    play.set_defaults(run=_play)
    play.add_argument("--save", type=Path, metavar="FILE", help="resume from it, and save to it")
    play.add_argument(
        "--bot", action="append", metavar="SEAT[=BOT]", help="seat a bot; may be repeated"
    )
    play.add_argument("--real-dice", action="store_true", help="type the faces of each roll")
    simulation = commands.add_parser("simulate", help="have bots play many games", epilog=games)
    simulation.set_defaults(run=_simulate)
    simulation.add_argument("--games", default=1000, metavar="N", help="default: %(default)s")
    simulation.add_argument("--bots", default="sensible", help="one for all seats, or one for each")
    simulation.add_argument("--save", type=Path, metavar="FILE", help="play on from this position")
    simulation.add_argument("--seat", help="whose hidden cards a save keeps; default: nobody's")
    simulation.add_argument(
        "--versus", nargs="+", metavar="NAME=VALUE", help="compare with a set-up so changed"
    )
    simulation.add_argument("--workers", metavar="N", help="default: one for each core")
    simulation.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each game")
    simulation.add_argument("--json", action="store_true", help="print JSON")
    for command in (play, simulation):
        command.add_argument(
            "words", nargs="+", metavar="GAME", help="then its set-up, as name=value or name=@FILE"
        )
        command.add_argument("--seed", nargs=1, metavar="N", help="the same dice every time")

    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.set_defaults(run=lambda args: _run_site_command("serve", args.host, args.port))
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    build = commands.add_parser("build", help="build the site into a folder")
    build.set_defaults(
        run=lambda args: _run_site_command("build", args.folder, args.site_url, args.portable)
    )
    build.add_argument("folder", metavar="DIR")
    build.add_argument("--site-url", metavar="URL", help="the address where it will be hosted")
    build.add_argument("--portable", action="store_true", help="to open with no server")
    return parser


def _run_site_command(name: str, *arguments: object) -> None:
    # Found by entry point, because the engine must never import the site's tools.
    try:
        command = entry_points(group="mythcore.commands")[name].load()
    except (KeyError, ImportError) as error:
        raise MythcoreError(_SITE_EXTRA) from error
    command(*arguments)


def _split(words: Sequence[str]) -> tuple[str, list[tuple[str, str]]]:
    """Split words into a head and named values, however the shell cut them."""
    head, *pairs = re.split(r"(?:^|\s)([A-Za-z][\w-]*)\s*=", " ".join(words))
    return head, list(zip(pairs[::2], pairs[1::2], strict=True))


def _split_words(args: argparse.Namespace) -> tuple[str, list[tuple[str, str]]]:
    head, given = _split(args.words)
    options = {name: vars(args).get(name) for name in ("faces", "seed")}
    return head, given + [(name, " ".join(words)) for name, words in options.items() if words]


def _read_words(args: argparse.Namespace) -> tuple[type[Question], dict[str, object]]:
    head, given = _split_words(args)
    first, _, rest = head.strip().partition(" ")
    if re.fullmatch(r"[A-Za-z_.]{2,}", first):
        question = catalogue.find(first)
    else:
        question, rest = catalogue.find("dice"), head
    if rest and question.id != "dice":
        raise MythcoreError(f"{quoted(rest)} is not an input. Write each one as name=value.")
    if rest or not args.words:
        given.append(("notation", rest))
    return question, _by_name(given)


def _by_name(given: Sequence[tuple[str, str]]) -> dict[str, Any]:
    inputs: dict[str, object] = {}
    for typed, value in given:
        name = typed.lower().replace("-", "_")
        if name in inputs:
            raise MythcoreError(f"{quoted(name)} is given twice. Give each input once.")
        inputs[name] = value
    return inputs


def _set_up(given: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """A game's keywords, in which @FILE stands for that file's text."""
    keywords = _by_name(given)
    for name, value in keywords.items():
        if value.strip().startswith("@"):
            path = Path(os.path.expanduser(value.strip()[1:]))  # noqa: PTH111 (it never raises)
            keywords[name] = decoded(read_file(path, f"The file {quoted(path.name)}"))
    return keywords


def _play(args: argparse.Namespace) -> None:
    game, given = _split_words(args)
    rules = catalogue.find_game(game)
    file = args.save and SaveFile(args.save)
    sitting = file and file.open(rules.id)
    if not sitting:
        set_up = {"dice": "manual" if args.real_dice else "rolled", **_set_up(given)}
        sitting = Sitting(match_of(new(game, **set_up)))
    elif given:
        raise MythcoreError(
            "That save holds a game already. Resume it with no set-up, or name another file."
        )
    sitting.match.manual |= args.real_dice
    if args.bot:
        sitting.seat_bots(dict(_seat_and_bot(word, sitting.match.seats) for word in args.bot))
    terminal.Terminal(sitting, file).play()


def _seat_and_bot(word: str, seats: Sequence[str]) -> tuple[str, str]:
    seat, named, bot = word.rpartition("=")
    # A seat's own name may hold an equals sign.
    is_a_seat = any(same_name(word, each) for each in seats)
    return (seat, bot) if named and not is_a_seat else (word, "sensible")


def _simulate(args: argparse.Namespace) -> None:
    name, given = _split_words(args)
    first = {"games": args.games, "bots": args.bots, "seat": args.seat, **_set_up(given)}
    games = trials.GAMES.read("games", first.pop("games"))
    workers = terminal_lab.WORKERS.read("workers", args.workers or terminal_lab.cores())
    subject: str | Game = name
    if args.save:
        save = read_file(args.save, "The save")
        subject = Game(Sitting.open(save, catalogue.find_game(name).id).match)
        if args.csv and os.path.realpath(args.csv) == os.path.realpath(args.save):
            raise MythcoreError("The CSV would replace the save. Name another file.")

    def prepare(*, bots: str, seat: str | None, seed: object = None, **set_up: Any) -> trials.Trial:
        return trials.prepare(subject, set_up, bots=bots, seed=seed, seat=seat)

    compared = [prepare(**first)]
    if args.versus:
        stray, changes = _split(args.versus)
        if stray.strip():
            raise MythcoreError(f"{quoted(stray)} is not a change. Write each one as name=value.")
        compared.append(prepare(**{**first, "seed": compared[0].seed, **_set_up(changes)}))
    terminal_lab.run(compared, games, workers, as_json=args.json, csv=args.csv)


def _roll(args: argparse.Namespace) -> None:
    question, inputs = _read_words(args)
    faces, seed = inputs.pop("faces", None), inputs.pop("seed", None)
    result = question.ask(inputs).resolve(faces, seed)
    if args.json:
        _print_json(question, result.events, outcomes=result.outcomes, faces=result.faces)
    else:
        _print_events(result.events)


def _odds(args: argparse.Namespace) -> None:
    question, inputs = _read_words(args)
    odds = question.ask(inputs).odds()
    if args.json:
        # Exact fractions can pass Python's usual limit on digits.
        sys.set_int_max_str_digits(0)
        outcomes = {name: _as_json(distribution) for name, distribution in odds.items()}
        _print_json(question, odds.events, outcomes=outcomes)
        return
    _print_events(odds.events)
    for name, distribution in odds.items():
        print()
        _print_table(name, distribution)


def _as_json(distribution: Distribution) -> dict[str, object]:
    return {
        "chances": {value: str(chance) for value, chance in distribution.items()},
        "mean": str(distribution.mean),
        "open_ended": distribution.open_ended,
    }


def _print_json(question: type[Question], events: Sequence[Event], **answer: object) -> None:
    print(json.dumps({"question": question.id, **answer, "events": list(map(asdict, events))}))


def _print_events(events: Sequence[Event]) -> None:
    for event in events:
        print(f"{event.text}  [{event.rule}]")


def _print_table(name: str, distribution: Distribution) -> None:
    if len(distribution) == 1:
        print(f"{name}: always {min(distribution)}")
        return
    # Leave out the far tails, which for a large pool run to hundreds of empty rows.
    chances = {value: distribution[value] for value in likely_values(distribution, 1000)}
    likeliest, at_least = max(chances.values()), distribution.at_least(min(chances))
    print(f"{name}: mean {decimal(distribution.mean, 2)}")
    print(f"{'value':>8}  {'chance':>10}  {'at least':>10}")
    for value, chance in chances.items():
        bar = "#" * round(_BAR_WIDTH * chance / likeliest)
        print(f"{value:>8}  {percent(chance):>10}  {percent(at_least):>10}  {bar}".rstrip())
        at_least -= chance
    if len(chances) < len(distribution):
        print("Rarer values are left out; --json gives them all.")
