"""Read bands as people write them: a mapping, or lines such as `Weak hit: 7-9` or `1-3 Rain`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from math import inf

from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.terms import Bounds
from mythcore.kernel.text import one_line
from mythcore.words import quoted

#: A band's name, and the text of its totals.
Entry = tuple[str, str]

_DASHES = str.maketrans({"−": "-", "–": "-", "—": "-"})
_N = r"([-+]?[0-9]{1,10})"
_BETWEEN = rf"{_N}\s*(?:-|\.{{2,3}}|…|to)\s*{_N}"
_AT_MOST = (
    rf"{_N}\s*(?:-|(?:or|and) (?:less|fewer|lower|under|below))|(?:<=|≤|up to|at most)\s*{_N}"
)
_AT_LEAST = rf"{_N}\s*(?:\+|(?:or|and) (?:more|higher|over|above|up))|(?:>=|≥|at least)\s*{_N}"
_UNDER = rf"(?:<|under|below|less than)\s*{_N}"
_OVER = rf"(?:>|over|above|more than)\s*{_N}"
_ONE_RANGE = f"(?:{_BETWEEN}|{_AT_MOST}|{_AT_LEAST}|{_UNDER}|{_OVER}|{_N})"
_RANGES = rf"(?P<totals>{_ONE_RANGE}(?:(?:\s*,\s*| or ){_ONE_RANGE})*)"
#: The ways to lay out one line. A list follows the first that fits all of its lines.
_LAYOUTS = (
    rf"(?P<name>.+?)\s*[:=|]\s*{_RANGES}",
    rf"{_RANGES}(?:\s*[:=|.)]\s*| - | )(?P<name>.+)",
    rf"(?P<name>.+?) \(?{_RANGES}\)?",
)
_LONGEST_LINE = 400


def refusal(message: str) -> MythcoreError:
    return MythcoreError(message, field="bands", rule="dice#bands")


def entries_in_text(text: str) -> list[Entry]:
    """Split text at its line breaks, or if it is one line, at semicolons or else commas.

    >>> entries_in_text("Miss: 6-, Weak hit: 7–9"), entries_in_text("1-3 Rain; 4+ Sun, at last")
    ([('Miss', '6-'), ('Weak hit', '7-9')], [('Rain', '1-3'), ('Sun, at last', '4+')])
    """
    if text.startswith('{"'):
        with suppress(ValueError, RecursionError):
            return entries_in_mapping(json.loads(text))
    if text.startswith("{") and text.endswith("}") and text.count("{") == 1:
        text = text[1:-1]
    lines = text.splitlines()
    if len(lines) == 1:
        # A comma before a bare range, as in "Fumble: 2, 12", stays within its band.
        lines = text.split(";") if ";" in text else re.split(r",(?![\s\d+-]*(?:,|$))", text)
    lines = [line for each in lines if (line := one_line(each).strip("|,; "))]
    if any(len(line) > _LONGEST_LINE for line in lines):
        raise refusal(f"The limit for one band is {_LONGEST_LINE} characters.")
    readings = []
    for layout in _LAYOUTS:
        readings.append([_entry(layout, line) for line in lines])
        if all(readings[-1]):
            return [entry for entry in readings[-1] if entry]
    best = min(readings, key=lambda entries: entries.count(None))
    raise refusal(
        f"The band {quoted(lines[best.index(None)])} needs a name and its totals. "
        "Write every band alike, such as Miss: 6-, Weak hit: 7-9 or Strong hit: 10+."
    )


def _entry(layout: str, line: str) -> Entry | None:
    match = re.fullmatch(layout, line.translate(_DASHES), re.IGNORECASE)
    if not match:
        return None
    # The name is cut from the line as it was typed, so that it keeps its own dashes.
    return line[slice(*match.span("name"))], match["totals"]


def entries_in_mapping(bands: Mapping[object, object]) -> list[Entry]:
    """A mapping goes from names to totals, or as in a random table, from totals to names."""
    entries = []
    for key, value in bands.items():
        if not (isinstance(key, str | int) and isinstance(value, str | int)):
            raise refusal(
                f"The band {quoted(key)} must be text with its totals as text, such as '7-9'."
            )
        entries.append((one_line(_as_text(key)), one_line(_as_text(value))))
    if sum(_are_totals(key) for key, _ in entries) > sum(_are_totals(v) for _, v in entries):
        return [(name, totals) for totals, name in entries]
    return entries


def _as_text(part: object) -> str:
    return part if isinstance(part, str) else quoted(part)


def _are_totals(text: str) -> bool:
    return len(text) <= _LONGEST_LINE and bool(re.fullmatch(_RANGES, text.translate(_DASHES), re.I))


def ranges_in(entry: Entry) -> list[Bounds]:
    """Read a band's totals.

    >>> ranges_in(("Odd", "≤-1, 3 to 5, 96-00"))
    [(-inf, -1), (3, 5), (96, 100)]
    """
    name, totals = entry
    if not _are_totals(totals):
        raise refusal(
            f"{quoted(name)} has the totals {quoted(totals)}, which are no range. "
            "Write them like 7, 7-9, 10+ or, for 6 or less, 6-."
        )
    ranges = [
        _range(each[0]) for each in re.finditer(_ONE_RANGE, totals.translate(_DASHES).lower())
    ]
    for lowest, highest in ranges:
        if lowest > highest:
            raise refusal(
                f"{quoted(name)} runs backwards, from {lowest} to {highest}. "
                f"Write {highest} to {lowest}."
            )
    return ranges


def _range(text: str) -> Bounds:
    if between := re.fullmatch(_BETWEEN, text):
        return _number(between[1]), _number(between[2])
    (number,) = map(_number, re.findall(_N, text))
    if re.fullmatch(_AT_MOST, text):
        return -inf, number
    if re.fullmatch(_AT_LEAST, text):
        return number, inf
    if re.fullmatch(_UNDER, text):
        return -inf, number - 1
    return (number + 1, inf) if re.fullmatch(_OVER, text) else (number, number)


def _number(text: str) -> int:
    # A percentile table ends at 00.
    return 100 if text == "00" else int(text)
