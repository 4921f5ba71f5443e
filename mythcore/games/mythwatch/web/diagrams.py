"""The diagrams of MythWatch's pages."""

from collections.abc import Callable, Mapping

from mythcore.games.mythwatch.rules import resolve, stunts
from mythcore.games.mythwatch.rules.party import READY_MADE, STANDARD_RESOLVE
from mythcore.games.mythwatch.rules.state import FATE_DICE, Mythmaker
from mythcore.web.diagrams import WIDTH, Box, Canvas, Point, Tone, shape
from mythcore.web.markup import tag
from mythcore.words import count

#: The pictures of the first three ready-made Mythmakers' Anchors.
_PORTRAITS = ("spectacles", "ringing-bell", "ticket")
_COLUMNS = (176, 236, 296)
_ROW, _RADIUS = 74, 18
_HEART = "M0 19C-34-3-16-28 0-13C16-28 34-3 0 19z"


def _cascade(canvas: Canvas) -> None:
    """Draw a failed Stunt and all that follows, with a column for each Mythmaker's Resolve."""
    party = [Mythmaker(*each) for each in zip(READY_MADE, (3, 2, 7), strict=False)]
    loss, hits_to_recover = party[0].resolve, (1, 3)
    blow, first, second = resolve.cascade(party, {0: loss})
    anouk, bram, _ = (each.name for each in party)
    toll = f"allies lose {resolve.ALLIES_LOSE}"
    recovery = [resolve.recovered(hits, STANDARD_RESOLVE) for hits in hits_to_recover]
    rows = (
        (Box("Failure hurts", f"{anouk} loses {loss} Resolve", "mythwatch/resolve#losing"), blow),
        (Box("Major Setback", f"{anouk} is at 0: {toll}", "mythwatch/setbacks#setback"), first),
        (Box("Cascade", f"Now {bram} is at 0: {toll}", "mythwatch/setbacks#cascade"), second),
        (
            Box("Recovery", "Both roll to regain Resolve", "mythwatch/setbacks#recovery"),
            resolve.Loss(None, dict(enumerate(recovery))),
        ),
    )

    top = _failed_stunt(canvas, anouk) + 14
    y = top + 78
    for x, each, portrait in zip(_COLUMNS, party, _PORTRAITS, strict=True):
        canvas.add(canvas.icon(portrait, (x, top + 15), 30), bottom=top + 30)
        canvas.label(each.name, (x, top + 42))
    now = {who: each.resolve for who, each in enumerate(party)}
    about = Box(
        "Resolve", "What each had before the roll", "mythwatch/resolve#in-brief", tone="strong"
    )
    _row(canvas, about, y, now, now)
    for box, (fallen, left) in rows:
        y += _ROW
        for who in left:
            source = _COLUMNS[who if fallen is None else fallen]
            _arrow_between(canvas, (source, y - _ROW), (_COLUMNS[who], y))
        _row(canvas, box._replace(tone="plain" if fallen is None else "bad"), y, now, left)
        now |= left


def _failed_stunt(canvas: Canvas, name: str) -> float:
    """Draw the roll that starts the cascade, and give its lower edge."""
    faces, threshold = [5, 2, 1], 2
    note = f"{name} rolls. Each {stunts.HITS_ON} or more is a hit"
    bottom = canvas.box(Box("A risky Stunt", note, "mythwatch/stunts#hits"), 0, 0, 142)
    for place, face in enumerate(faces):
        canvas.die(face, (196 + 40 * place, 18), _tone_of(face), size=34)
    verdict = f"She needs {count(threshold, 'hit')}, gets {stunts.count_hits(faces)}, and fails"
    canvas.label(verdict, (236, 56), width=130)
    return bottom


def _row(
    canvas: Canvas, box: Box, y: float, before: Mapping[int, int], changed: Mapping[int, int]
) -> None:
    canvas.box(box, 0, y - 32, 142, 64)
    for who, had in before.items():
        left = changed.get(who, had)
        tone: Tone = "plain"
        if not left:
            tone = "bad"
        elif left != had:
            tone = "good" if left > had else "note"
        _heart(canvas, left, (_COLUMNS[who], y), tone)


def _heart(canvas: Canvas, resolve_left: int, at: Point, tone: Tone) -> None:
    x, y = at
    colours = "fill:var(--tone-fill);stroke:var(--tone-edge);stroke-width:1.5"
    outline = tag("path", d=_HEART, style=colours)
    number = tag("text.mc-diagram-title", resolve_left, y=4, text_anchor="middle")
    heart = tag(f"g.mc-tone-{tone}", outline, number, transform=f"translate({x:g} {y:g})")
    canvas.add(heart, bottom=y + _RADIUS)


def _arrow_between(canvas: Canvas, upper: Point, lower: Point) -> None:
    """Join two hearts. An arrow that changes column runs along the gap between their rows."""
    (from_x, from_y), (x, y) = upper, lower
    gap = (from_y + y) / 2 - 4
    canvas.arrow((from_x, from_y + _RADIUS + 1), (from_x, gap), (x, gap), (x, y - _RADIUS - 3))


def _stunt(canvas: Canvas) -> None:
    pool, reroll, threshold = [6, 1, 4, 2], 5, 3
    hits = stunts.count_hits([*pool, reroll])
    canvas.flow(
        Box("Roll", f"{stunts.HITS_ON} or more is a hit", "mythwatch/stunts#hits"),
        Box("Explode", f"Roll each {stunts.EXPLODES_ON} again", "mythwatch/stunts#exploding"),
        Box("Count the hits", "Reach the Threshold", "mythwatch/stunts#threshold"),
        width=152,
    )
    for place, face in enumerate(pool):
        canvas.die(face, (184 + 39 * place, 24), _tone_of(face), size=34)
    canvas.arrow((184, 43), (184, 74))
    canvas.die(reroll, (184, 94), _tone_of(reroll), size=34)
    canvas.label("one more hit", (208, 94), align="start")
    result = Box("Success", f"{count(hits, 'hit')}, Threshold {threshold}", tone="good")
    canvas.box(result, 167, 140, WIDTH - 167)


def _tone_of(face: int) -> Tone:
    return "strong" if stunts.count_hits([face]) else "plain"


def _fate_dice(canvas: Canvas) -> None:
    rating, top = READY_MADE[0].ratings[2], 70
    canvas.add(
        tag("g.mc-tone-tint", shape("rect", x=0, y=top, width=WIDTH, height=74, rx=9)),
        bottom=top + 74,
    )
    for place in range(rating):
        canvas.square("", (27 + 36 * place, top + 25))
    canvas.label(f"{READY_MADE[0].name}'s own dice", (66, top + 57))
    canvas.label("one fate die from each", (232, top + 57))
    canvas.label(f"Everyone has {FATE_DICE} fate dice", (0, 30), width=110, align="start")
    for x, sheet in zip((172, 232, 292), READY_MADE, strict=False):
        canvas.label(sheet.name, (x, 8))
        for place in range(FATE_DICE):
            canvas.square("", (x + 17 * (place - 1), 34), "note", size=15)
        canvas.arrow((x, 45), (x, top + 7))
        canvas.square("+1", (x, top + 25), "note")


def _at_zero(canvas: Canvas) -> None:
    toll = f"Each ally loses {resolve.ALLIES_LOSE} Resolve"
    _, (_, bottom) = canvas.flow(
        Box("Your Resolve reaches 0", "", "mythwatch/resolve#losing", "broken-heart"),
        Box("Take a Major Setback", toll, "mythwatch/setbacks#cards", "card-draw", "bad"),
    )
    recover = Box("Roll Mind", "1 Resolve for each hit, at least 1", "mythwatch/setbacks#recovery")
    leave = Box("Leave the story", "You are back for the next story", "mythwatch/setbacks#leaving")
    for x, which, box in (
        (0, "first Setback", recover._replace(tone="good")),
        (166, "second Setback", leave._replace(tone="bad")),
    ):
        canvas.arrow((x + 22, bottom + 2), (x + 22, bottom + 33))
        canvas.label(which, (x + 34, bottom + 18), align="start")
        canvas.box(box, x, bottom + 36, 154)


def _legend(canvas: Canvas) -> None:
    width = 250
    scene, _, stunt, _ = canvas.flow(
        Box("Read a scene", "", "mythwatch/legends#scenes", "open-book"),
        Box("Choose together", "", "mythwatch/legends#choices", "direction-signs"),
        "if the choice is risky",
        Box(
            "Roll a Stunt",
            "Pass or fail, you go on",
            "mythwatch/legends#stunts",
            "dice-six-faces-six",
        ),
        "after the last scene",
        Box(
            "An ending",
            "Then the true history",
            "mythwatch/legends#endings",
            "scroll-unfurled",
            "tint",
        ),
        width=width,
    )
    start, end = sum(stunt) / 2, sum(scene) / 2
    canvas.arrow((width + 2, start), (width + 20, start), (width + 20, end), (width + 4, end))
    canvas.label("next scene", (width + 27, (start + end) / 2), width=42, align="start")


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "The cascade": _cascade,
    "A Stunt": _stunt,
    "Fate dice": _fate_dice,
    "At 0 Resolve": _at_zero,
    "A legend": _legend,
}
