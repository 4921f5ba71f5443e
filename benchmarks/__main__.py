"""Run the benchmarks. Each prints Markdown tables."""

import argparse
import os
import platform
import sys
import time
from importlib import import_module

from mythcore.play.registry import GAMES

USUAL = (
    *("odds", "worst_cases", "playouts", "cores", "long_games"),
    *("download", "start", "taps", "guest_taps", "rooms", "search"),
)
# These take many minutes each, and being seeded, give the same figures on any machine.
LONG = ("bots", "legends", "storyfight", "dimensions")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"default: {' '.join(USUAL)}; only when named: {' '.join(LONG)}",
    )
    parser.add_argument("--game", choices=GAMES, help="for taps: measure only this game")
    arguments = parser.parse_args()
    names = arguments.names or USUAL
    if strays := [name for name in names if name not in USUAL + LONG]:
        parser.error(f"there is no benchmark {strays[0]!r}. Choose from {', '.join(USUAL + LONG)}.")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    for name in names:
        print(f"\n## {name}\n", flush=True)
        # Each benchmark reads its own options.
        sys.argv[1:] = ["--game", arguments.game] if name == "taps" and arguments.game else []
        started = time.monotonic()
        import_module(f"benchmarks.{name}").main()
        print(f"\n{name} took {time.monotonic() - started:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
