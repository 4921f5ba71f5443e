"""Draw a battle on its battleland, with an HTML button over each hex."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from math import atan2, dist
from typing import NamedTuple

from mythcore.games.titan.rules.attacks import attack
from mythcore.games.titan.rules.battlelands import BATTLELANDS, ENTRIES, SIDES
from mythcore.games.titan.rules.hexes import CENTRE, HEXES
from mythcore.games.titan.rules.sight import Sight, look
from mythcore.games.titan.rules.state import Battle, Fighter
from mythcore.games.titan.web import counters, terrain
from mythcore.games.titan.web.last_strike import LastStrike
from mythcore.games.titan.web.terrain import Point
from mythcore.kernel.answers import Event
from mythcore.web.form import Form
from mythcore.web.markup import Html, tag

#: The attributes that say what a tap does.
Tap = Mapping[str, str | int | None]

# An arrow stops this far short of the centres of its two hexes, to leave their counters legible.
_ARROW_GAP = 23
_PLACES = {hex_: terrain.place(terrain.centre(hex_)) for hex_ in HEXES}


class OddsBadge(NamedTuple):
    """The odds shown on a hex, and the longer wording that a screen reader speaks."""

    short: str
    spoken: str

    @property
    def is_drawn(self) -> bool:
        """A map full of zeros would hide the odds that matter."""
        return self.short != "0%"


class Highlights(NamedTuple):
    chosen: Fighter | None = None
    #: The hexes that the chosen piece could move to.
    reach: Collection[str] = ()
    #: The hex that the form would move the chosen piece to.
    destination: str = ""
    #: The hexes of the enemies that the chosen piece could strike.
    targets: Collection[str] = ()
    #: The hex that is being aimed at or inspected.
    pointed: str = ""
    #: The line of sight from the chosen piece to the pointed hex.
    sight: Sight | None = None
    odds: Mapping[str, OddsBadge] = {}
    #: The hexes that a lesson points at. All the others are shaded.
    lit: Collection[str] = ()


def sight_towards(battle: Battle, fighter: Fighter, hex_: str) -> Sight | None:
    """Find the line of sight to a hex, or None if the piece can attack an enemy there anyway."""
    aims = (attack(battle, fighter, each) for each in battle.at(hex_))
    if not fighter.hex or not hex_ or any(not isinstance(aim, Event) for aim in aims):
        return None
    return look(battle, fighter.hex, hex_)


def draw(
    form: Form,
    battle: Battle,
    marks: Highlights,
    tap: Callable[[str], Tap],
    strike: LastStrike | None = None,
) -> Html:
    ground = tag(
        "div",
        terrain.empty_map(battle.battleland),
        aria_hidden="true",
        # The page leaves this alone for as long as its id is the same.
        id=form.id(f"land-{battle.battleland}"),
        data_untouched=True,
    )
    under = terrain.svg(_under_the_counters(battle, marks), id=form.id("under"), aria_hidden="true")
    pieces = tag(
        "div.tt-pieces",
        _entrances(battle),
        (_piece(form, battle, who, strike) for who, each in enumerate(battle.fighters) if each.hex),
        terrain.svg(_arrows(marks, strike), id=form.id("over")),
        _over_the_counters(form, marks, strike),
        id=form.id("pieces"),
        aria_hidden="true",
    )
    # The Tab key stops at one hex only, and the arrow keys reach the other hexes.
    tab_stop = marks.pointed or marks.destination or (marks.chosen and marks.chosen.hex) or CENTRE
    buttons = (
        tag(
            "button.tt-spot",
            type="button",
            id=form.id(f"hex-{hex_}"),
            style=_PLACES[hex_],
            aria_label=_spoken(battle, marks, hex_),
            tabindex=0 if hex_ == tab_stop else -1,
            data_hex=hex_,
            **tap(hex_),
        )
        for hex_ in HEXES
    )
    label = f"The {battle.battleland}. Arrow keys go from hex to hex."
    hexes = tag("div", buttons, role="group", aria_label=label, data_arrows=True)
    return tag("div.tt-board", ground, under, hexes, pieces)


def _spoken(battle: Battle, marks: Highlights, hex_: str) -> str:
    pieces = (
        f"{each} {each.piece.factors}, {counters.condition(each)}" for each in battle.at(hex_)
    )
    notes = []
    if marks.chosen and marks.chosen.hex == hex_:
        notes.append("chosen")
    if hex_ in marks.reach:
        notes.append("in reach")
    if hex_ in marks.targets:
        notes.append("a target")
    if hex_ in marks.odds:
        notes.append(marks.odds[hex_].spoken)
    return f"{hex_}: {'; '.join([*pieces, *notes, _ground_in_words(battle.battleland, hex_)])}"


@cache
def _ground_in_words(battleland: str, hex_: str) -> str:
    return terrain.in_words(BATTLELANDS[battleland], hex_)


def _entrances(battle: Battle) -> Iterator[Html]:
    """Mark the places that pieces slide in from, which are at their own edges of the map."""
    for side in SIDES:
        if battle.legion(side, "waiting"):
            x, y = _middle(ENTRIES[battle.entry][side])
            middle_x, middle_y = terrain.WIDTH / 2, terrain.HEIGHT / 2
            outside = x + (x - middle_x) / 3, y + (y - middle_y) / 3
            yield tag("span.tt-entrance", style=terrain.place(outside), data_moves=side)


def _middle(hexes: Iterable[str]) -> Point:
    xs, ys = zip(*map(terrain.centre, hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _piece(form: Form, battle: Battle, who: int, strike: LastStrike | None) -> Html:
    fighter = battle[who]
    style, role = _PLACES[fighter.hex], None
    if strike and strike.is_on_the_map and fighter is strike.striker:
        heading = _heading(fighter.hex, strike.target.hex)
        style, role = f"{style};--heading:{heading:.2f}rad", "striker"
    elif strike and strike.hits and fighter is strike.target:
        role = "target"
    return tag(
        "div.tt-piece",
        counters.of(fighter),
        tag("b.tt-hits", f"−{fighter.hits}" if fighter.lives else "✕") if fighter.hits else None,
        tag("b.tt-held", "P") if fighter.paralysis or fighter.stung else None,
        id=form.id(f"piece-{who}"),
        style=style,
        data_moves=f"piece-{who}",
        data_from=fighter.side,
        data_role=role,
        # Two counters that share a hex are drawn smaller and apart.
        data_shares=fighter.side if len(battle.at(fighter.hex)) > 1 else None,
    )


def _heading(start: str, end: str) -> float:
    (x, y), (to_x, to_y) = terrain.centre(start), terrain.centre(end)
    return atan2(to_y - y, to_x - x)


def _hexagons(hexes: Iterable[str], kind: str, scale: float = 0.94) -> Html | None:
    outlines = "".join(terrain.hexagon(terrain.centre(hex_), scale) for hex_ in hexes if hex_)
    return tag("path.tt-ring", d=outlines, data_kind=kind) if outlines else None


def _under_the_counters(battle: Battle, marks: Highlights) -> Iterator[Html | None]:
    if any(each.standing == "waiting" for each in battle.fighters):
        yield from terrain.entries(battle.entry)
    if marks.chosen and marks.reach:
        # The ground that is out of reach is shaded, which leaves the hazards in reach plain to see.
        lit = {*marks.reach, marks.chosen.hex}
        yield _hexagons((hex_ for hex_ in HEXES if hex_ not in lit), "shade", 1)
        dots = (f"{terrain.line_through([terrain.centre(hex_)])}h0" for hex_ in marks.reach)
        yield tag("path.tt-dots", d="".join(dots), data_side=marks.chosen.side)
    if marks.lit:
        yield _hexagons((hex_ for hex_ in HEXES if hex_ not in marks.lit), "shade", 1)
        yield _hexagons(marks.lit, "lit")
    yield from _trails(battle)
    yield _hexagons(marks.targets, "target")
    yield _hexagons([marks.chosen.hex if marks.chosen else ""], "chosen")
    yield _hexagons([marks.pointed], "pointed")


def _trails(battle: Battle) -> Iterator[Html]:
    """Show where pieces came from. A side that is moving also sees its enemy's last move."""
    trails: dict[str, str] = {}
    for each in battle.fighters:
        if each.came_from and each.hex and (each.side == battle.active or battle.phase == "move"):
            line = terrain.line_through(map(terrain.centre, (each.came_from, each.hex)))
            trails[each.side] = trails.get(each.side, "") + line
    return (tag("path.tt-trail", d=path, data_side=side) for side, path in trails.items())


def _arrows(marks: Highlights, strike: LastStrike | None) -> Iterator[Html | None]:
    if marks.chosen and marks.chosen.hex and marks.pointed:
        is_blocked = marks.sight and not marks.sight.line
        yield _arrow(marks.chosen.hex, marks.pointed, "blocked" if is_blocked else "aim")
    elif strike and strike.is_on_the_map and not marks.chosen:
        yield _arrow(strike.striker.hex, strike.target.hex, "aim")


def _arrow(start: str, end: str, kind: str) -> Html | None:
    if start == end:
        return None
    origin = terrain.centre(start)
    tip = dist(origin, terrain.centre(end)) - _ARROW_GAP
    half = [(_ARROW_GAP, 2.5), (tip - 14, 3.5), (tip - 15, 11)]
    outline = [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]
    path = terrain.line_through(outline, origin, _heading(start, end))
    return tag("path.tt-arrow", d=f"{path}z", data_kind=kind)


def _over_the_counters(form: Form, marks: Highlights, strike: LastStrike | None) -> Iterator[Html]:
    if marks.chosen and marks.destination:
        yield tag("div.tt-ghost", counters.of(marks.chosen), style=_PLACES[marks.destination])
    for hex_, badge in marks.odds.items():
        # The card has the odds against the target that is being aimed at.
        if hex_ != marks.pointed and badge.is_drawn:
            is_for_a_dot = hex_ in marks.reach and hex_ != marks.destination
            yield tag("b.tt-odds", badge.short, style=_PLACES[hex_], data_for_dot=is_for_a_dot)
    for obstacle in marks.sight.obstacles if marks.sight else ():
        yield tag("b.tt-blocker", "✕", style=terrain.place(_middle(obstacle.place)))
    if strike and strike.hits is not None and strike.target.hex:
        yield tag(
            "b.tt-burst",
            strike.hits or "Miss",
            # Each strike's burst is a new element, so that its animation is played.
            id=form.id(f"burst-{strike.key}"),
            style=_PLACES[strike.target.hex],
            data_missed=not strike.hits,
        )
