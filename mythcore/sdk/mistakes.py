"""Report a mistake in a designer's rules, with its file and line."""

from collections.abc import Callable
from pathlib import Path, PurePath
from traceback import walk_tb
from typing import Any

from mythcore.errors import MythcoreError

#: The files that hold designers' rules, as Python names them in a traceback.
FILES: set[str] = set()


class MistakeError(MythcoreError):
    """A fault in the rules themselves, and not in what a player asked of them."""


def note_file(function: Callable[..., Any]) -> None:
    FILES.add(function.__code__.co_filename)


def mistake_in(function: Callable[..., Any], complaint: str) -> MistakeError:
    """Make an error that points at the first line of a function."""
    code = getattr(function, "__code__", None)
    return (
        mistake_at(code.co_filename, code.co_firstlineno, complaint)
        if code
        else MistakeError(complaint)
    )


def mistake_at(file: str | Path, line: int | None, complaint: str) -> MistakeError:
    place = f"{PurePath(file).name}, line {line}" if line else PurePath(file).name
    return MistakeError(f"{place}: {complaint}")


def located(error: Exception, function: Callable[..., Any] | None = None) -> MythcoreError:
    """Restate an exception at the last of the designer's lines that it passed through.

    If it passed through none, it is put down to `function`. A refusal is left as it is.
    """
    if isinstance(error, MythcoreError):
        return error
    kind = "" if isinstance(error, MisuseError) else f"{type(error).__name__}: "
    if isinstance(error, SyntaxError) and error.filename:
        return mistake_at(error.filename, error.lineno, f"{kind}{error.msg}.")
    complaint = f"{kind}{str(error).removesuffix('.') or 'no reason was given'}."
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if own_places := [place for place in places if place[0] in FILES]:
        return mistake_at(*own_places[-1], complaint)
    return mistake_in(function, complaint) if function else MistakeError(complaint)


class MisuseError(TypeError):
    """The sdk was called wrongly. `located` finds the line that called it."""
