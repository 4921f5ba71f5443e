"""The diagrams of Myth Dimensions's pages."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from math import cos, sin, tau

from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.contests import COUNTERATTACK_MARGIN, DICE
from mythcore.games.dimensions.rules.effects import Mission
from mythcore.games.dimensions.rules.state import BAZAARS, REPUTATION_TO_WIN, SPACES
from mythcore.games.dimensions.steps.encounters import MOST_FROM_SCAMS
from mythcore.games.dimensions.steps.foes import LOCALS_FIGHT, LOCALS_SAVVY
from mythcore.games.dimensions.steps.travel import cards_drawn, destinations
from mythcore.web.diagrams import WIDTH, Box, Canvas, Point, Tone, shape
from mythcore.web.markup import Html, tag
from mythcore.words import count, percent

_MIDDLE = WIDTH / 2
_PHASE_WIDTH, _PHASE_HEIGHT = 102, 86
_PHASES = (
    Box("Expenses", "Pay your Companions", "dimensions/turn#expenses", "two-coins", "strong"),
    Box("Travel", "Roll, stay or go home", "dimensions/travel#choices", "portal"),
    Box("Opportunity", "Draw 1, 2 or 3 cards", "dimensions/turn#opportunity", "card-draw"),
    Box("Encounter", "Scam or fight rivals", "dimensions/encounters#attack", "fist", "good"),
    Box("Mission", "Roll to win Reputation", "dimensions/missions#attempt", "treasure-map", "good"),
    Box("Recruit", "Put cards into play", "dimensions/turn#recruit", "sea-dragon"),
    Box("Locals", "Scam them for Gold", "dimensions/foes#locals", "pitchfork"),
    Box("Natives", "A mob may attack you", "dimensions/foes#natives", "minions"),
    Box("Deveel", "Robs you at a Bazaar", "dimensions/foes#deveel", "imp-laugh"),
)
#: The upper left corner of each phase's card, clockwise from the top.
_PHASE_CORNERS = (
    *((109, 0), (218, 52), (218, 158), (218, 264), (170, 370)),
    *((48, 370), (0, 264), (0, 158), (0, 52)),
)
_PHASE_ARROWS = (
    ((213, 30), (269, 30), (269, 49)),
    ((269, 140), (269, 155)),
    ((269, 246), (269, 261)),
    ((296, 352), (296, 413), (275, 413)),
    ((168, 413), (153, 413)),
    ((46, 413), (24, 413), (24, 353)),
    ((51, 262), (51, 247)),
    ((51, 156), (51, 141)),
    ((51, 50), (51, 30), (106, 30)),
)


def _on_the_clock(hour: float, centre: Point, radius: float) -> Point:
    angle = tau * hour / len(SPACES)
    return centre[0] + radius * sin(angle), centre[1] - radius * cos(angle)


def _centred(kind: str, words: object, at: Point, **more: str) -> Html:
    x, y = round(at[0]), round(at[1] + 4.5)
    return tag(f"text.mc-diagram-{kind}", str(words), " ", x=x, y=y, text_anchor="middle", **more)


def _clock(
    canvas: Canvas, centre: Point, radius: float, tones: Mapping[int, Tone], numbered: Sequence[int]
) -> None:
    """Draw the board. A Bazaar is square, any other space is round, and one unnumbered is a dot."""
    ring = shape("circle", cx=centre[0], cy=centre[1], r=radius)
    canvas.add(tag("g.mc-tone-note", ring), bottom=centre[1] + radius)
    for space in SPACES:
        x, y = _on_the_clock(space, centre, radius)
        half = min(radius / 4, 17) if space in numbered else 5
        corner = 4 if space in BAZAARS else half
        outline = shape("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, rx=corner)
        number = _centred("note", space, (x, y)) if space in numbered else None
        canvas.add(tag(f"g.mc-tone-{tones.get(space, 'plain')}", outline, number), bottom=y + half)


def _nine_phases(canvas: Canvas) -> None:
    for phase, (x, y) in zip(_PHASES, _PHASE_CORNERS, strict=True):
        middle = x + _PHASE_WIDTH / 2
        upper, lower = textwrap.wrap(phase.note, 12)
        card = [
            shape("rect", x=x, y=y, width=_PHASE_WIDTH, height=_PHASE_HEIGHT, rx=12),
            canvas.icon(phase.icon, (middle, y + 19), 26),
            # At the usual size, "Opportunity" would touch its card's edges.
            _centred("title", phase.title, (middle, y + 42), style="font-size:13px"),
            _centred("note", upper, (middle, y + 59)),
            _centred("note", lower, (middle, y + 73)),
        ]
        canvas.add(tag(f"g.mc-tone-{phase.tone}", card), bottom=y + _PHASE_HEIGHT, rule=phase.rule)
    for route in _PHASE_ARROWS:
        canvas.arrow(*route)
    canvas.label("A turn starts", (102, 14), align="end")

    centre = _MIDDLE, 222
    _clock(canvas, centre, 41, dict.fromkeys(BAZAARS, "strong"), numbered=sorted(BAZAARS))
    canvas.add(canvas.icon("magic-portal", centre, 36), bottom=0)
    goal = [
        _centred("title", words, (_MIDDLE, 110 + 17 * line))
        for line, words in enumerate((f"First to {REPUTATION_TO_WIN}", "Reputation", "wins"))
    ]
    canvas.add(goal, bottom=0, rule="dimensions/set-up#victory")
    canvas.label("The board is a clock. Its squares are Bazaars", (_MIDDLE, 316), width=100)


def _a_move(canvas: Canvas) -> None:
    start, roll, centre, radius = 5, 4, (_MIDDLE, 112), 94
    ends = destinations(start, roll)
    tones: dict[int, Tone] = {start: "strong", **dict.fromkeys(ends, "good")}
    _clock(canvas, centre, radius, tones, numbered=SPACES)
    for way in (1, -1):
        hours = (start + way * step / 4 for step in range(1, 4 * roll + 1))
        canvas.arrow(*(_on_the_clock(hour, centre, radius - 30) for hour in hours))
    canvas.label("You roll", (_MIDDLE, 86))
    canvas.die(roll, (_MIDDLE, 116), size=36)
    canvas.label("You start here", (230, 208), width=70, align="start")
    for end, x in zip(ends, (0, 165), strict=True):
        title = f"The Bazaar at {end}" if end in BAZAARS else f"{end} o'clock"
        note = f"Draw {count(cards_drawn(end, moved=True), 'card')}"
        canvas.box(Box(title, note, "dimensions/turn#opportunity", tone="good"), x, 236, 155)


def _chain_of_scams(canvas: Canvas) -> None:
    roll = f"{DICE} dice + your Guile, against {DICE} dice + their Savvy"
    scam = Box("Scam", roll, "dimensions/encounters#scams", "domino-mask", "tint")
    top = canvas.box(scam, 22, 0, WIDTH - 22)
    prizes = "All their Gold, an Object, a Companion or 1 Reputation"
    again = f"If you like, until you have won {MOST_FROM_SCAMS} Reputation"
    counter = "They may scam you or fight you"
    won: list[Box | str] = [
        Box("Take a prize", prizes, "dimensions/encounters#prizes", tone="good"),
        "",
        Box("Scam again", again, "dimensions/encounters#prizes"),
    ]
    lost: list[Box | str] = [
        Box("The chain ends", "You keep the prizes that you have already won", tone="note"),
        f"Lost by {COUNTERATTACK_MARGIN} or more",
        Box("Counterattack", counter, "dimensions/contests#counterattack", tone="bad"),
    ]
    _branch(canvas, "You win", 44, top)
    _branch(canvas, "You lose or tie", 198, top)
    _, (upper, lower) = canvas.flow(*won, x=22, y=top + 34, width=144)
    canvas.flow(*lost, x=176, y=top + 34, width=144)
    level = (upper + lower) / 2
    canvas.arrow((20, level), (2, level), (2, top / 2), (19, top / 2))


def _branch(canvas: Canvas, words: str, x: float, top: float) -> None:
    canvas.arrow((x, top + 2), (x, top + 31))
    canvas.label(words, (x + 12, top + 17), align="start")


def _a_mission(canvas: Canvas) -> None:
    card, guile, width = "caper", 8, 88
    task = effect_of(card, Mission)
    once = ratings.chance(guile - task.rating)
    heading = f"{CARDS[card].name}: your Guile {guile} against its Savvy {task.rating}"
    canvas.label(heading, (_MIDDLE, 8))
    for roll in range(task.rolls):
        x = roll * (WIDTH - width) / (task.rolls - 1)
        chance = f"{percent(once)} to win"
        contest = Box(f"Roll {roll + 1}", chance, "dimensions/contests#roll", tone="tint")
        canvas.box(contest, x, 26, width)
        canvas.arrow((x + 18, 76), (x + min(18, 174 - x), 119), dashed=True)
        if roll:
            canvas.arrow((x - 28, 50), (x - 4, 50))
    canvas.label("Lose or tie", (28, 98), align="start")
    _branch(canvas, "Win", 270, 82)
    results, success = "dimensions/missions#results", once**task.rolls
    loss = "Discard all your Companions and Objects"
    canvas.box(Box(f"Fail: {percent(1 - success)}", loss, results, tone="bad"), 0, 122, 190, 64)
    gain = f"Gain {task.reputation} Reputation"
    canvas.box(Box(f"Win: {percent(success)}", gain, results, tone="good"), 200, 122, 120, 64)


def _locals_and_natives(canvas: Canvas) -> None:
    guile = f"against the locals' Savvy {LOCALS_SAVVY}, or the Natives' Savvy"
    fight = f"against the locals' Fight {LOCALS_FIGHT}, or the Natives' Fight"
    edges = canvas.flow(
        Box("Roll your Guile", guile, "dimensions/foes#locals", tone="tint"),
        "You lose or tie",
        Box("Roll your Fight", fight, "dimensions/foes#losing", tone="note"),
        "You lose",
        Box("Discard", "all your Companions and Objects", "dimensions/foes#losing", tone="bad"),
        width=172,
    )
    wins = (
        Box("You win", "Locals pay Gold. Natives let you by"),
        Box("Win or tie", "You lose nothing"),
    )
    for (upper, lower), win in zip(edges, wins, strict=False):
        level = (upper + lower) / 2
        canvas.arrow((174, level), (191, level))
        canvas.box(win._replace(tone="good"), 194, upper, 126, lower - upper)


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "The nine phases round the clock": _nine_phases,
    "A move round the clock": _a_move,
    "A chain of scams": _chain_of_scams,
    "The rolls of a Mission": _a_mission,
    "Locals and Natives": _locals_and_natives,
}
