"""The diagrams of Mytho TITAN's pages. Their dice, numbers and verdicts come from the rules."""

from collections.abc import Callable, Iterable
from math import dist
from typing import NamedTuple

from mythcore.errors import MythcoreError
from mythcore.games.titan.rules import carry_over
from mythcore.games.titan.rules.attacks import SHORTEST_RANGE, melee, terms
from mythcore.games.titan.rules.battlelands import ENTRIES, SIDES
from mythcore.games.titan.rules.hexes import HEXES, lines
from mythcore.games.titan.rules.pieces import KNOWN
from mythcore.games.titan.rules.position import Position, lay_out
from mythcore.games.titan.rules.state import LAST_TURN, Blow
from mythcore.games.titan.web import terrain
from mythcore.web.diagrams import WIDTH, Box, Canvas, Point, Tone, shape
from mythcore.web.markup import Html, tag

#: Game Icons' name for each piece whose picture is not called as the piece is.
_ICONS = {"Ranger": "bowman", "Dragon": "spiked-dragon-head"}


class _Map(NamedTuple):
    """Some of a battleland's hexes, drawn at a scale, with the hex `anchor` centred on `at`."""

    canvas: Canvas
    anchor: str
    at: Point
    scale: float

    def centre(self, hex_: str) -> Point:
        (x, y), (anchor_x, anchor_y) = terrain.centre(hex_), terrain.centre(self.anchor)
        return self.at[0] + (x - anchor_x) * self.scale, self.at[1] + (y - anchor_y) * self.scale

    def hexes(self, hexes: Iterable[str], kind: str = "plain") -> None:
        for at in map(self.centre, hexes):
            outline = tag("path.tt-drawn-hex", d=terrain.hexagon(at, self.scale), data_kind=kind)
            self.canvas.add(outline, bottom=at[1] + 35 * self.scale)

    def piece(self, name: str, side: str, hex_: str) -> None:
        piece = KNOWN[name.lower()]
        _counter(self.canvas, name, side, self.centre(hex_), 48 * self.scale, piece.factors)

    def arrow(self, start: str, end: str, *, dashed: bool = False, gap: float = 27) -> None:
        """Draw an arrow that stops `gap` short of each hex's centre, to clear any counter there."""
        (x, y), (to_x, to_y) = ends = self.centre(start), self.centre(end)
        short = gap * self.scale / dist(*ends)
        points = ((x + (to_x - x) * part, y + (to_y - y) * part) for part in (short, 1 - short))
        self.canvas.arrow(*points, dashed=dashed)


def _counter(canvas: Canvas, name: str, side: str, at: Point, size: float, factors: str) -> None:
    x, y = at
    parts = (
        shape("rect", x=x - size / 2, y=y - size / 2, width=size, height=size, rx=size / 9),
        canvas.icon(_ICONS.get(name, name.lower()), (x, y - size / 7), size * 0.58),
        _words(
            "tt-drawn-factors",
            factors,
            (x, y + size * 0.41),
            font_size=f"{size * (0.3 if len(factors) < 5 else 0.26):.1f}",
        ),
    )
    canvas.add(tag("g.tt-drawn-counter", parts, data_kind=side), bottom=y + size / 2)


def _words(kind: str, words: str, at: Point, align: str = "middle", **more: str) -> Html:
    x, y = (f"{each:.0f}" for each in at)
    return tag(f"text.{kind}", words, x=x, y=y, text_anchor=align, **more)


def _round(canvas: Canvas) -> None:
    _turn_track(canvas)
    position = Position("Plains", {"C3": "Lion"}, {"D4": "Centaur"})
    blow, reply = position.strike("C3", "D4"), position.strike("D4", "C3")

    move = Box("Red moves", "Each piece goes up to its skill in hexes", "titan/movement#moving")
    land = _step(canvas, 0, move)
    land.arrow("B3", "C3", gap=0)
    land.piece("Lion", "attacker", "B3")
    land.piece("Centaur", "defender", "D4")

    land = _step(canvas, 1, Box("Red strikes", terms(blow), "titan/strikes#strike-number"))
    _dice(land, (6, 5, 5, 3, 2), blow.number)
    land.piece("Lion", "attacker", "C3")
    land.piece("Centaur", "defender", "D4")

    land = _step(canvas, 2, Box("Blue strikes back", terms(reply), "titan/battle#rounds"))
    _dice(land, (5, 3, 1), reply.number)
    land.piece("Lion", "attacker", "C3")
    land.piece("Centaur", "slain", "D4")

    fate = f"{KNOWN['centaur'].toughness} hits have slain the Centaur"
    land = _step(canvas, 3, Box("The slain leave", fate, "titan/strikes#slaying"))
    land.piece("Lion", "attacker", "C3")


def _turn_track(canvas: Canvas) -> None:
    width = WIDTH / LAST_TURN
    halves = (
        tag(
            "g.tt-drawn-counter",
            shape("rect", x=turn * width + 2 + half * 21, y=22, width=20, height=16, rx=3),
            data_kind=side,
        )
        for turn in range(LAST_TURN)
        for half, side in enumerate(reversed(SIDES))
    )
    title = _words("mc-diagram-title", f"{LAST_TURN} turns, each of two rounds", (WIDTH / 2, 13))
    key = _words("mc-diagram-note", "Blue defends and goes first. In red's round:", (WIDTH / 2, 56))
    canvas.add([title, halves, key], bottom=60, rule="titan/battle#rounds")


def _step(canvas: Canvas, number: int, step: Box) -> _Map:
    """Draw a step of the round, and give the little map on which to show it."""
    top, height, room = 66 + number * 100, 86, 146
    if number:
        canvas.arrow((24, top - 14), (24, top - 2))
    frame = shape("rect", x=0, y=top, width=WIDTH, height=height, rx=9)
    heading = _words("mc-diagram-title", step.title, (12, top + 22), "start")
    canvas.add([frame, heading], bottom=top + height, rule=step.rule)
    # A short note leaves the room of its second line to the dice.
    middle = 38 if len(step.note) <= 20 else 48
    canvas.label(step.note, (12, top + middle), width=room, align="start")
    land = _Map(canvas, "C3", (242, top + 56), 0.72)
    land.hexes(["B3", "C3", "D4"])
    return land


def _dice(land: _Map, faces: Iterable[int], number: int) -> None:
    for place, face in enumerate(faces):
        tone: Tone = "good" if face >= number else "plain"
        land.canvas.die(face, (24 + place * 28, land.at[1] + 10), tone, size=24)


def _reading_a_counter(canvas: Canvas) -> None:
    dragon = KNOWN["dragon"]
    _counter(canvas, dragon.name, "attacker", (WIDTH / 2, 50), 100, dragon.factors)
    power = f"Rolls {dragon.power} dice. Dies at {dragon.toughness} hits"
    skill = f"It moves {dragon.skill} hexes. More skill fights better"
    canvas.box(
        Box(f"Power {dragon.power}", power, "titan/pieces#power", tone="tint"), 0, 20, 92, 80
    )
    canvas.box(Box(f"Skill {dragon.skill}", skill, "titan/pieces#skill", tone="tint"), 0, 124, 170)
    canvas.box(
        Box("* Flies", "It passes over other pieces", "titan/movement#flight"), 180, 124, 140, 64
    )
    canvas.box(Box("~ Shoots", "It uses half its dice", "titan/rangestrikes#who"), 228, 20, 92, 80)
    canvas.arrow((92, 82), (108, 82))
    canvas.arrow((154, 124), (154, 102))
    canvas.arrow((196, 124), (178, 102))
    canvas.arrow((228, 82), (212, 82))


def _hexes(canvas: Canvas) -> None:
    land = _Map(canvas, "D6", (181, 76), 0.7)
    land.hexes(HEXES)
    for side, hexes in ENTRIES["bottom"].items():
        land.hexes(hexes, side)
    for hex_ in HEXES:
        canvas.label(hex_, land.centre(hex_))
    canvas.box(Box("Blue: the defender enters here", rule="titan/movement#entering"), 0, 0, WIDTH)
    canvas.box(Box("Red: the attacker enters here", rule="titan/movement#entering"), 0, 350, WIDTH)


def _range(canvas: Canvas) -> None:
    (line,) = lines("D1", "D5")
    land = _Map(canvas, "D1", (34, 250), 0.8)
    for reach, hex_ in enumerate(line, 1):
        number = _number_to_shoot(line[0], hex_)
        if number:
            verdict = f"It hits a Lion on {number} or more"
        elif reach == 1:
            verdict = "The Ranger's own hex"
        else:
            verdict = "Too near to shoot" if reach < SHORTEST_RANGE else "Beyond the Ranger's skill"
        land.hexes([hex_], "open" if number else "plain")
        box = Box(
            f"Range {reach}",
            verdict,
            "titan/rangestrikes#range",
            tone="good" if number else "plain",
        )
        canvas.box(box, 78, land.centre(hex_)[1] - 24, WIDTH - 78)
    land.piece("Ranger", "attacker", line[0])
    land.arrow("D1", "D4", gap=24)


def _number_to_shoot(start: str, end: str) -> int | None:
    try:
        shot = Position("Plains", {start: "Ranger"}, {end: "Lion"}).strike(start, end)
    except MythcoreError:
        return None
    return shot.number if shot.ranged else None


def _sight(canvas: Canvas) -> None:
    cases: tuple[tuple[int, int, str, dict[str, str], str], ...] = (
        (0, 88, "D3", {}, "Nothing between"),
        (95, 88, "D3", {"D2": "Ogre"}, "A piece between"),
        (190, 130, "E2", {"D2": "Ogre"}, "It only skirts the Ogre's hex"),
    )
    for x, width, end, others, words in cases:
        land = _Map(canvas, "D1", (x + 42, 150), 0.85)
        land.hexes(sorted({hex_ for line in lines("D1", end) for hex_ in line}))
        attackers = {"D1": "Ranger", **others}
        for hex_, name in attackers.items():
            land.piece(name, "attacker", hex_)
        land.piece("Lion", "defender", end)
        is_clear = Position("Plains", attackers, {end: "Lion"}).can_see("D1", end)
        land.arrow("D1", end if is_clear else "D2")
        tone: Tone = "good" if is_clear else "bad"
        box = Box("Clear" if is_clear else "Blocked", words, "titan/sight#blocked", tone=tone)
        canvas.box(box, x, 188, width)


def _carry_over(canvas: Canvas) -> None:
    enemies = {"D4": "Gargoyle", "C3": "Ogre", "E3": "Centaur"}
    battle = lay_out("Plains", {"D3": "Hydra"}, enemies)
    hydra, target, *others = battle.fighters
    aimed = melee(battle, hydra, target)
    blow = Blow(battle.index(hydra), battle.index(target), aimed.dice, aimed.needs, ranged=False)
    land = _Map(canvas, "D4", (WIDTH / 2, 106), 1.25)
    land.hexes(["D3", *enemies])
    for each in battle.fighters:
        land.piece(each.name, each.side, each.hex)
    land.arrow("D3", "D4", gap=25)
    note = f"The Hydra hits it on {aimed.number} or more, and slays it"
    canvas.box(
        Box(f"Target: the {target.name}", note, "titan/strikes#slaying", tone="tint"), 0, 0, WIDTH
    )
    for x, enemy in zip((0, 170), others, strict=True):
        needs = f"The {enemy.name} is hit on {melee(battle, hydra, enemy).number} or more"
        if enemy in carry_over.qualifying(battle, blow):
            land.arrow("D4", enemy.hex, gap=24)
            box = Box("Hits can carry", needs, "titan/carry-over#carrying", tone="good")
        else:
            box = Box("No carry-over", needs, "titan/carry-over#penalties", tone="bad")
        canvas.box(box, x, 244, 150)


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "A round": _round,
    "Reading a counter": _reading_a_counter,
    "The hexes": _hexes,
    "Range": _range,
    "Line of sight": _sight,
    "Carry-over": _carry_over,
}
