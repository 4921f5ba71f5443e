"""The `mythcore` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from mythcore import __version__
from mythcore.cli import games, questions
from mythcore.cli.streams import drop_unwritable_output, prepare_streams, warn
from mythcore.errors import MythcoreError
from mythcore.play import registry
from mythcore.play.bots import BOTS
from mythcore.sdk.files import load_rules
from mythcore.words import quoted

_SITE_EXTRA = (
    "This command needs the site extra. In a copy of the project, run: pip install '.[site]'"
)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return _run(_read_arguments(argv))
    finally:
        drop_unwritable_output()


def _read_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    # Leftovers are words that follow an option, or notation such as -1d6 that looks like one.
    args, leftovers = parser.parse_known_args(argv)
    if leftovers and ("words" not in args or any(word.startswith("--") for word in leftovers)):
        parser.error(f"unrecognized arguments: {quoted(' '.join(leftovers))}")
    if "words" in args:
        args.words += leftovers
    return args


def _run(args: argparse.Namespace) -> int:
    try:
        for path in getattr(args, "rules", ()):
            load_rules(path)
        args.run(args)
        sys.stdout.flush()
    except MythcoreError as error:
        if getattr(args, "json", False):
            with suppress(OSError):
                print(json.dumps({"error": str(error), "field": error.field, "rule": error.rule}))
        warn(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        return 0
    except OSError as error:
        warn(f"Input or output failed: {error.strerror or error}.")
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mythcore", description="Rules that run.")
    parser.add_argument("--version", action="version", version=f"mythcore {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    known = f"Questions: {', '.join(registry.question_ids())}."
    roll = commands.add_parser("roll", help="make a roll or ruling", epilog=known)
    roll.set_defaults(run=questions.roll)
    roll.add_argument("--seed", nargs=1, metavar="N", help="roll the same dice every time")
    roll.add_argument("--faces", nargs="+", metavar="FACE", help="use real dice, such as 3 6 4")
    odds = commands.add_parser("odds", help="give exact odds", epilog=known)
    odds.set_defaults(run=questions.odds)
    for command in (roll, odds):
        command.add_argument(
            "words",
            nargs="*",
            metavar="WHAT",
            help="dice notation such as 3d6+4, or a question followed by its inputs as name=value",
        )
        command.add_argument("--json", action="store_true", help="print JSON")

    known = f"Games: {', '.join(registry.GAMES)}."
    known += f" Bots: {', '.join(BOTS)}."
    play = commands.add_parser("play", help="play a game in the terminal", epilog=known)
    play.set_defaults(run=games.play)
    play.add_argument("--save", type=Path, metavar="FILE", help="resume from it, and save to it")
    play.add_argument(
        "--bot", action="append", metavar="SEAT[=BOT]", help="seat a bot; may be repeated"
    )
    play.add_argument("--real-dice", action="store_true", help="type the faces of each roll")
    simulation = commands.add_parser("simulate", help="have bots play many games", epilog=known)
    simulation.set_defaults(run=games.simulate)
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
    for command in (roll, odds, play, simulation):
        command.add_argument(
            "--rules",
            action="append",
            default=[],
            type=Path,
            metavar="FILE",
            help="run a Python file of your own questions and games; may be repeated",
        )

    serve = commands.add_parser("serve", help="build the site, and serve it with a relay")
    serve.set_defaults(run=lambda args: _run_site_command("serve", args.host, args.port))
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets phones join; default: %(default)s"
    )
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    build = commands.add_parser("build", help="build the site into a folder")
    build.set_defaults(
        run=lambda args: _run_site_command(
            "build", args.folder, args.site_url, args.portable, args.relay
        )
    )
    build.add_argument("folder", metavar="DIR")
    build.add_argument("--site-url", metavar="URL", help="the address where it will be hosted")
    build.add_argument("--portable", action="store_true", help="to open with no server")
    build.add_argument(
        "--relay", metavar="URL", help="an MQTT broker's wss:// address, for play between phones"
    )
    return parser


def _run_site_command(name: str, *arguments: object) -> None:
    # Found by entry point, because the engine must never import the site's tools.
    try:
        command = entry_points(group="mythcore.commands")[name].load()
    except (KeyError, ImportError) as error:
        raise MythcoreError(_SITE_EXTRA) from error
    command(*arguments)
