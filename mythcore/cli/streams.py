"""Standard input, output and error, any of which may be closed or unwritable."""

import io
import os
import sys
from contextlib import suppress

from mythcore.kernel.answers import Event


def prepare_streams() -> None:
    # Python gives None for a closed stream. The null device reads as empty and takes any text.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, errors="replace"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A piece's name may be in a script that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")


def with_rule(event: Event) -> str:
    """A designer's own rules cite no page."""
    return f"{event.text}  [{event.rule}]" if event.rule else event.text


def warn(message: str) -> None:
    """Write to standard error. If that fails, there is nowhere left to say so."""
    with suppress(OSError):
        print(f"mythcore: {message}", file=sys.stderr)


def drop_unwritable_output() -> None:
    """Discard output that cannot be flushed, or Python would retry at exit and print an error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
