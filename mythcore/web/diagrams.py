"""Draw a rule as inline SVG. Only the site's build uses this, so a browser never fetches it."""

import math
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from mythcore.web import dice_tray
from mythcore.web.markup import Content, Html, tag

#: A unit is about one pixel on the narrowest phone.
WIDTH = 320
_LINE = 16
#: Text cannot be measured at build time, so it is wrapped by the width of an average letter.
_LETTER, _BOLD_LETTER = 6.9, 8.6
_ICON, _PADDING = 28, 8

Point = tuple[float, float]
#: diagrams.css colours these from the page's scheme.
Tone = Literal["plain", "tint", "strong", "good", "bad", "note"]


class Box(NamedTuple):
    title: str
    note: str = ""
    #: The rule that a tap on the box opens.
    rule: str = ""
    #: The name of a Game Icons picture.
    icon: str = ""
    tone: Tone = "plain"


class Canvas:
    """A diagram that is being drawn. It is `WIDTH` units wide, and grows to fit its parts."""

    def __init__(self, root: str, icon_markup: Callable[[str], str]) -> None:
        self._root, self._icon_markup = root, icon_markup
        self._parts: list[Content] = []
        self._height = 0.0

    def add(self, content: Content, *, bottom: float, rule: str = "") -> None:
        """Add any SVG, as a link if it has a rule. `bottom` is how far down it reaches."""
        self._height = max(self._height, bottom)
        if rule:
            # The theme assigns to every plain `href`, which an SVG link does not allow.
            address = {"xlink:href": dice_tray.address(rule, self._root)}
            content = tag("a", content, data_cites=rule, **address)
        self._parts.append(content)

    def box(self, box: Box, x: float, y: float, width: float, height: float = 44) -> float:
        """Draw a box, taller than `height` if its words need the room, and give its lower edge."""
        indent = _ICON + _PADDING if box.icon else 0
        room = width - 2 * _PADDING - indent
        lines = [
            *(("title", line) for line in _wrapped(box.title, room / _BOLD_LETTER)),
            *(("note", line) for line in _wrapped(box.note, room / _LETTER)),
        ]
        height = max(height, len(lines) * _LINE + 2 * _PADDING)
        middle = y + height / 2
        left, align = (x + _PADDING + indent, "start") if box.icon else (x + width / 2, "middle")
        parts = [
            shape("rect", x=x, y=y, width=width, height=height, rx=9),
            self.icon(box.icon, (x + _PADDING + _ICON / 2, middle)) if box.icon else None,
            _text(lines, (left, middle), align),
        ]
        self.add(tag(f"g.mc-tone-{box.tone}", parts), bottom=y + height, rule=box.rule)
        return y + height

    def arrow(self, *points: Point, dashed: bool = False) -> None:
        """Draw a line through the points, with its head at the last."""
        (from_x, from_y), (x, y) = points[-2:]
        angle = math.degrees(math.atan2(y - from_y, x - from_x))
        route = " ".join(f"{x:g},{y:g}" for x, y in points)
        line = tag("polyline", points=route, stroke_dasharray="4 4" if dashed else None)
        placing = f"translate({x:g} {y:g}) rotate({angle:.0f})"
        head = tag("path", d="M1 0-8-5v10z", transform=placing)
        self.add(tag("g.mc-arrow", line, head), bottom=max(y for _, y in points))

    def label(self, words: str, at: Point, *, width: float = WIDTH, align: str = "middle") -> None:
        """Write words round a point, or from it if `align` is "start", or up to it if "end"."""
        lines = [("note", line) for line in _wrapped(words, width / _LETTER)]
        self.add(_text(lines, at, align), bottom=at[1] + len(lines) * _LINE / 2)

    def die(self, face: int, at: Point, tone: Tone = "plain", size: float = 30) -> None:
        """Draw a die with pips, so that nobody takes it for a numbered `square`."""
        x, y = at
        placing = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 40:g})"
        pips = tag("path.mc-diagram-pips", d=dice_tray.PIPS[face], transform=placing)
        self._square(pips, at, tone, size)

    def square(self, words: int | str, at: Point, tone: Tone = "plain", size: float = 30) -> None:
        """Draw a small square with a number in it, such as one box of a track."""
        lines = [("title", word) for word in str(words).split()]
        self._square(_text(lines, at, "middle"), at, tone, size)

    def _square(self, content: Content, at: Point, tone: Tone, size: float) -> None:
        x, y = at[0] - size / 2, at[1] - size / 2
        outline = shape("rect", x=x, y=y, width=size, height=size, rx=size / 5)
        self.add(tag(f"g.mc-tone-{tone}", outline, content), bottom=y + size)

    def flow(
        self, *steps: Box | str, x: float = 0, y: float = 0, width: float = WIDTH
    ) -> list[tuple[float, float]]:
        """Stack boxes with an arrow between each two. Words between two boxes label their arrow.

        Give the upper and lower edge of each box, for other parts to line up with.
        """
        edges: list[tuple[float, float]] = []
        words, arrow_x = "", x + _PADDING + _ICON / 2
        for step in steps:
            if isinstance(step, str):
                words = step
                continue
            if edges:
                room = x + width - arrow_x - 12
                gap = max(22, len(_wrapped(words, room / _LETTER)) * _LINE + 14)
                self.arrow((arrow_x, y + 2), (arrow_x, y + gap - 3))
                self.label(words, (arrow_x + 12, y + gap / 2), width=room, align="start")
                y += gap
            edges.append((y, self.box(step, x, y, width)))
            words, y = "", edges[-1][1]
        return edges

    def icon(self, name: str, at: Point, size: float = _ICON) -> Html:
        """Give a Game Icons picture centred on a point, for `add`."""
        x, y = at
        placing = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 512:.4f})"
        return tag("g.mc-icon", Html(self._icon_markup(name)), transform=placing)

    def svg(self, name: str) -> Html:
        # The margin keeps whole the outlines that lie on an edge.
        frame = f"-2 -2 {WIDTH + 4} {math.ceil(self._height) + 4}"
        return tag("svg", self._parts, viewBox=frame, role="group", aria_label=name)


def shape(selector: str, **numbers: float) -> Html:
    """Write an SVG element whose attributes are all numbers.

    >>> shape("circle", cx=10 / 3, cy=2.0, r=5)
    '<circle cx="3.3" cy="2" r="5"></circle>'
    """
    return tag(selector, **{name: f"{round(number, 1):g}" for name, number in numbers.items()})


def _wrapped(words: str, letters: float) -> list[str]:
    return textwrap.wrap(words, max(1, int(letters)), break_long_words=False)


def _text(lines: Sequence[tuple[str, str]], at: Point, align: str) -> Iterator[Html]:
    """Write lines, each as its kind and its words, centred on the point's height."""
    x, y = at
    # The 4.5 lowers a baseline from the middle of its letters.
    baseline = y - (len(lines) - 1) * _LINE / 2 + 4.5
    for kind, words in lines:
        place = {"x": str(round(x)), "y": str(round(baseline)), "text_anchor": align}
        # The space keeps lines apart when a screen reader names a link.
        yield tag(f"text.mc-diagram-{kind}", words, " ", **place)
        baseline += _LINE
