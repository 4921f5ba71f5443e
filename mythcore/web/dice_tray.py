"""Draw dice, and the working beneath them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from mythcore.dice.sources import FatePool, TooFewFacesError
from mythcore.kernel.answers import FATE, Die, Event, Thrown, fate_die
from mythcore.web.markup import Html, tag
from mythcore.words import count

BLANK = 0
# Past this many in a pool, equal dice are drawn once with their count.
_MOST_DRAWN = 40

#: Each face's pips, as a path on a die that is 40 units wide.
PIPS = {
    1: "M20 20h0",
    2: "M12 28h0M28 12h0",
    3: "M12 28h0M20 20h0M28 12h0",
    4: "M12 12h0M28 12h0M12 28h0M28 28h0",
    5: "M12 12h0M28 12h0M20 20h0M12 28h0M28 28h0",
    6: "M12 11h0M28 11h0M12 20h0M28 20h0M12 29h0M28 29h0",
}
_CUBE = "M9 2h22a7 7 0 0 1 7 7v22a7 7 0 0 1-7 7H9a7 7 0 0 1-7-7V9a7 7 0 0 1 7-7z"
_ROUND = "M20 2a18 18 0 1 0 .01 0z"
_OUTLINES = {
    4: "M20 1 39 35H1z",
    FATE: _CUBE,
    6: _CUBE,
    8: "M20 1 39 20 20 39 1 20z",
    10: "M20 1 38 17v9L20 39 2 26v-9z",
    12: "M20 1 39 15 32 38H8L1 15z",
    20: "M20 1 37 10v20L20 39 3 30V10z",
}
#: The mark and the name of each face of a Fate die.
_FATE_FACES = {1: ("M12 20h16", "minus"), 2: ("", "zero"), 3: ("M12 20h16M20 12v16", "plus")}
_BADGES = {"hit": "✓", "kept": "✓", "lost": "✕", "dropped": "✕", "rerolled": "↻"}


@lru_cache(maxsize=500)
def die_shape(sides: int, face: int, label: str = "") -> Html:
    """One die: pips on a cube, and a numeral on anything else."""
    mark = None
    if sides == 6 and face:
        mark = tag("path.mc-pips", d=PIPS[face])
    elif sides == FATE and face:
        mark = tag("path.mc-pips.mc-sign", d=_FATE_FACES[face][0] or None)
    elif text := label or str(face or ""):
        size = min(13 if label else 17, 46 // len(text))
        mark = tag("text", text, x=20, y=25 if sides == 4 else 21, font_size=size)
    outline = tag("path.mc-outline", d=_OUTLINES.get(sides, _ROUND))
    return tag("svg", outline, mark, viewBox="0 0 40 40", aria_hidden="true")


def pools(thrown: Iterable[Thrown]) -> Html:
    return tag("div.mc-pools", (_pool(pool) for pool in thrown if pool.dice))


def waiting_pools(shortfall: TooFewFacesError) -> Html:
    """Draw a throw that is partly typed, with a blank die for each face that is missing."""
    thrown = []
    for pool, faces in shortfall.throws:
        is_fate = isinstance(pool, FatePool)
        dice = [fate_die(face) if is_fate else Die(face, sides=pool.sides) for face in faces]
        dice += [Die(BLANK, sides=FATE if is_fate else pool.sides)] * (pool.size - len(faces))
        thrown.append(Thrown(pool.name, tuple(dice)))
    return pools(thrown)


def _pool(pool: Thrown) -> Html:
    if len(pool.dice) <= _MOST_DRAWN:
        groups = [(die, 1) for die in pool.dice]
    else:
        groups = sorted(Counter(pool.dice).items(), reverse=True)
    drawn, undrawn = groups[:_MOST_DRAWN], sum(times for _, times in groups[_MOST_DRAWN:])
    if any(die.face for die in pool.dice):
        spoken = ", ".join(_spoken(die, times) for die, times in drawn)
    else:
        spoken = f"{len(pool.dice)} not rolled"
    return tag(
        "div.mc-pool",
        tag("span.mc-label", pool.name),
        tag(
            "div.mc-dice",
            (_die(die, times) for die, times in drawn),
            tag("span.mc-times", f"and {undrawn:,} more") if undrawn else None,
        ),
        role="img",
        aria_label=f"{pool.name}: {spoken}",
        data_pool=pool.name.lower(),
    )


@lru_cache(maxsize=500)
def _die(die: Die, times: int) -> Html:
    badge = "✸" if die.exploded else _BADGES.get(die.mark)
    drawn = tag(
        "span.mc-die",
        die_shape(die.sides, die.face),
        tag("span.mc-badge", badge) if badge else None,
        data_mark=die.mark if die.face else "blank",
    )
    return drawn if times == 1 else tag("span.mc-tally", drawn, tag("span.mc-times", f"×{times}"))


@lru_cache(maxsize=500)
def _spoken(die: Die, times: int) -> str:
    is_fate = die.sides == FATE and die.face
    words = [_FATE_FACES[die.face][1] if is_fate else str(die.face or "blank")]
    if die.mark != "plain":
        words.append(die.mark)
    if die.exploded:
        words.append("exploded")
    if times > 1:
        words.append(count(times, "time"))
    return " ".join(words)


def address(rule: str, root: str) -> str:
    return root + rule.replace("#", "/#")


def citation(rule: str, root: str) -> Html:
    """A link to a rule, worded from its anchor."""
    name = rule.partition("#")[2].replace("-", " ").capitalize()
    return tag("a.mc-rule", f"§\u00a0{name}", href=address(rule, root), aria_label=f"Rule: {name}")


def working(events: Sequence[Event], root: str) -> Html | None:
    lines = [
        tag("li", tag("span", event.text), citation(event.rule, root) if event.rule else None)
        for event in events
    ]
    return tag("ol.mc-working", lines, aria_label="Working") if lines else None
