"""Fuzz at length with atheris, which steers by coverage: `python -m tests.fuzz`."""

import argparse
import os
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from time import process_time

import atheris

with atheris.instrument_imports(include=["mythcore"]):
    import mythcore

    # Games load lazily, and would otherwise go unwatched.
    for module in walk_packages(mythcore.__path__, "mythcore."):
        if not module.name.endswith("__main__"):
            import_module(module.name)

from tests.fuzz.tape import LENGTH, Tape
from tests.fuzz.targets import TARGETS

BY_NAME = {target.__name__: target for target in TARGETS}
#: Seconds of processor time. Watching coverage makes the engine several times slower.
HANG = 15
FIRST_INPUTS = 10


class Hang(BaseException):
    """The engine's own handlers would catch an Exception."""


def _interrupt(*_):
    raise Hang


class Campaign:
    """Goes on past a fault, and keeps the first input for each place that fails."""

    def __init__(self, names, seconds, folder):
        self.names, self.folder, self.until = names, folder, process_time() + seconds
        self.runs, self.faults = Counter(), set()

    def try_input(self, data):
        name = self.names[data[0] % len(self.names)] if data else self.names[0]
        self.runs[name] += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
        try:
            BY_NAME[name](Tape(data[1:]))
        except (Exception, Hang) as error:
            self._note(name, data[1:], error)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if process_time() > self.until:
            print(f"{self.runs.total():,} runs, {len(self.faults)} faults: {dict(self.runs)}")
            sys.stdout.flush()
            # libFuzzer would take SystemExit for a crash.
            os._exit(bool(self.faults))

    def _note(self, name, tape, error):
        last = traceback.extract_tb(error.__traceback__)[-1]
        if (place := (last.filename, last.lineno)) not in self.faults:
            self.faults.add(place)
            path = self.folder / f"{name}.{len(self.faults)}"
            path.write_bytes(tape)
            print(f"Fault, kept as {path}:", *traceback.format_exception(error, limit=-5))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TARGET", help=", ".join(BY_NAME))
    parser.add_argument("--seconds", type=int, default=720, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if strays := set(args.names) - set(BY_NAME):
        parser.error(f"no such target: {', '.join(strays)}")

    names, luck = args.names or list(BY_NAME), random.Random(args.seed)
    folder = Path(tempfile.mkdtemp(prefix="mythcore-fuzz-"))
    (corpus := folder / "corpus").mkdir()
    for number in range(FIRST_INPUTS * len(names)):
        (corpus / str(number)).write_bytes(bytes([number % len(names)]) + luck.randbytes(LENGTH))
    signal.signal(signal.SIGVTALRM, _interrupt)
    options = [f"-seed={args.seed}", f"-max_len={LENGTH + 1}", "-len_control=0", "-verbosity=0"]
    campaign = Campaign(names, args.seconds, folder)
    atheris.Setup([sys.argv[0], str(corpus), *options], campaign.try_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
