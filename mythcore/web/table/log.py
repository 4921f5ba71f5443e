"""A game's log: its latest lines with their dice, all of it, and all of it as Markdown."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from mythcore.kernel.steps import Entry
from mythcore.web import dice_tray
from mythcore.web.markup import Content, Html, tag

_MARKUP = re.compile(r"[\\`*_\[\]#|~!$]|^[-+]|(?<=\d)[.)](?= )")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# An open log is drawn again at every tap, so a long one would slow the game down.
_MOST_LISTED = 1_000


def tail(entries: Sequence[Entry], results: int | None) -> Sequence[Entry]:
    """Give the last few results with the lines that led to them, and all that has come since.

    >>> log = [Entry(text, "", "result" if text.isupper() else "line") for text in "aBcDeFg"]
    >>> ["".join(entry.text for entry in tail(log, results)) for results in (2, 3, None)]
    ['cDeFg', 'aBcDeFg', 'aBcDeFg']
    """
    ends = [number for number, entry in enumerate(entries, 1) if entry.kind == "result"]
    return entries[ends[-results - 1] :] if results and len(ends) > results else entries


def recap(entries: Sequence[Entry], seats: Sequence[str]) -> Iterator[Html]:
    """Tell each turn that involves one of these seats as a single paragraph, without its dice."""
    turns: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.kind == "turn":
            turns.append([])
        if entry.kind != "heading" and not entry.dice:
            turns[-1].append(entry)
    for number, lines in enumerate(turns):
        text = " ".join(line.text for line in lines)
        # The first turn is the one in which the reader last acted, though it may not name them.
        if text and any(number == 0 or seat in text for seat in seats):
            yield _paragraph(lines, "line")


def latest(entries: Sequence[Entry]) -> Iterator[Html]:
    """Draw entries with their dice. Ordinary lines share a paragraph, to save room on a phone."""
    for (kind, has_dice), run in groupby(entries, key=lambda e: (e.kind, bool(e.dice))):
        if has_dice:
            yield from (dice_tray.pools(entry.dice) for entry in run)
        else:
            paragraphs = [list(run)] if kind in ("line", "result") else [[each] for each in run]
            yield from (_paragraph(lines, kind) for lines in paragraphs)


def _paragraph(lines: Sequence[Entry], kind: str) -> Html:
    """Run lines together. A tap on any of them opens its rule."""
    sentences = (tag("span", line.text, data_cites=line.rule or None) for line in lines)
    return tag("p.mc-told", Html(" ".join(sentences)), data_kind=kind)


def whole(entries: Sequence[Entry], root: str) -> Content:
    note = f"These are the last {_MOST_LISTED:,} lines. The export has them all."
    return [
        tag("p.mc-echo", note) if len(entries) > _MOST_LISTED else None,
        listed(entries[-_MOST_LISTED:], root),
    ]


def listed(entries: Sequence[Entry], root: str) -> Html:
    lines = (_line(entry.text, entry.rule, entry.kind, root) for entry in entries)
    return tag("ol.mc-log", lines, aria_label="Log")


@lru_cache(maxsize=2 * _MOST_LISTED)
def _line(text: str, rule: str, kind: str, root: str) -> Html:
    address = dice_tray.address(rule, root) if rule else None
    return tag("li", tag("a", text, href=address), data_kind=kind)


def as_markdown(title: str, entries: Sequence[Entry], root: str) -> str:
    blocks = [f"# {title}"]
    for kind, run in groupby(
        entries, key=lambda e: e.kind if e.kind in ("heading", "story") else ""
    ):
        if kind:
            mark = "##" if kind == "heading" else ">"
            blocks += (f"{mark} {_escaped(entry.text)}" for entry in run)
        else:
            blocks.append("\n".join(_list_item(entry, root) for entry in run))
    return "\n\n".join(blocks) + "\n"


def _list_item(entry: Entry, root: str) -> str:
    text = _escaped(entry.text)
    if entry.kind in ("turn", "result"):
        text = f"**{text}**"
    return f"- {text} [§]({dice_tray.address(entry.rule, root)})" if entry.rule else f"- {text}"


def _escaped(text: str) -> str:
    r"""Escape names and story, so that Markdown shows them as they were typed.

    >>> print(_escaped("<b>[Sigrun](x)* acts"))
    &lt;b&gt;\[Sigrun\](x)\* acts
    """
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)
