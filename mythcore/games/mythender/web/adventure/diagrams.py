"""The diagrams of what happens round Mythender's battles."""

from collections.abc import Callable

from mythcore.games.mythender.rules.adventure import moments, murder
from mythcore.games.mythender.rules.campaign.world import NORDENS_GODS, USUAL_GODS_TO_WIN
from mythcore.games.mythender.steps.adventure.feats import DICE_IF_UNSEEN, DICE_IF_WATCHED
from mythcore.web.diagrams import WIDTH, Box, Canvas, Tone, shape
from mythcore.web.markup import tag

_HALF = 154
_RIGHT = WIDTH - _HALF
_GAP = 24


def _down(canvas: Canvas, x: float, top: float, bottom: float | None = None) -> float:
    """Draw an arrow between two boxes, and give the upper edge of the second."""
    bottom = bottom or top + _GAP
    canvas.arrow((x, top + 2), (x, bottom - 3))
    return bottom


def _adventure(canvas: Canvas) -> None:
    left, right = _HALF / 2, _RIGHT + _HALF / 2
    note = "Its Rage makes the god stronger"
    lesser = Box("Fight a lesser Myth", note, "mythender/myths#ranks", "horned-helm", "bad")
    note = "Roll to see who Falls"
    aftermath = Box("The aftermath", note, "mythender/aftermath#apotheosis", "triquetra")
    *_, (_, fork) = canvas.flow(lesser, aftermath)

    rest = Box("Rest", "Wounds heal", "mythender/aftermath#resting", "campfire", "good")
    y = canvas.box(rest, 0, _down(canvas, left, fork), _HALF)
    scenes = Box("Moments", "A scene each", "mythender/moments#moments", "healing", "good")
    y = canvas.box(scenes, 0, _down(canvas, left, y), _HALF)
    note = "Wounds stay, and you get no Moments"
    press_on = Box("Or press on", note, "mythender/adventure#what-carries")
    canvas.box(press_on, _RIGHT, _down(canvas, right, fork), _HALF, y - fork - _GAP)

    _down(canvas, left, y)
    note = "End it, without everyone Falling"
    god = Box("Fight the god", note, "mythender/adventure#the-end", "thor-fist", "strong")
    canvas.box(god, 0, _down(canvas, right, y), WIDTH)


def _three_moments(canvas: Canvas) -> None:
    least, most = (moments.terrorized(0, 0, face).fate for face in (1, 6))
    terror = (
        f"Gain Might, but check {moments.CORRUPTION_GAINED} Corruption and {least} or {most} Fate"
    )
    sympathy = f"Uncheck {moments.CORRUPTION_HEALED} Corruption, and Fate too if you give up Gifts"
    feat = f"Pay {moments.MIGHT_FOR_A_BLIGHT_EFFECT} Might to change a Blight, and risk Corruption"
    choices = (
        Box("Terrorize mortals", terror, "mythender/moments#terrorizing", "screaming", "bad"),
        Box("Seek Sympathy", sympathy, "mythender/moments#sympathy", "healing", "good"),
        Box("Do an epic feat", feat, "mythender/feats#feats", "mountain-road", "note"),
    )
    start = Box("After a rest, choose one", "", "mythender/aftermath#resting", "campfire", "strong")
    y = fork = canvas.box(start, 0, 0, WIDTH)
    for choice in choices:
        top = y + 10
        y = canvas.box(choice, 44, top, WIDTH - 44)
        canvas.arrow((22, fork + 2), (22, (top + y) / 2), (41, (top + y) / 2))


def _feat(canvas: Canvas) -> None:
    rule, left, right = "mythender/feats#corruption", _HALF / 2, _RIGHT + _HALF / 2
    start = Box(
        "Describe the feat", "It always works", "mythender/feats#feats", "mountain-road", "strong"
    )
    fork = canvas.box(start, 0, 0, WIDTH)

    embrace = Box("Embrace", "Accept the feat's Corruption", rule, tone="tint")
    terrorize = Box(
        "As Terrorizing",
        "Gain Corruption, Fate and Might",
        "mythender/moments#terrorizing",
        tone="bad",
    )
    effects = Box("Blight effects", "Buy any number", "mythender/feats#blights")
    y = fork
    for box in (embrace, terrorize, effects):
        y = canvas.box(box, 0, _down(canvas, left, y), _HALF, 64)

    resist = Box("Resist", "Buy one Blight effect at most", rule, tone="tint")
    note = f"Or {DICE_IF_UNSEEN} dice, if no mortal sees the feat"
    roll = Box(f"Roll {DICE_IF_WATCHED} die", note, "mythender/feats#witnesses")
    y = canvas.box(resist, _RIGHT, _down(canvas, right, fork), _HALF, 64)
    y = canvas.box(roll, _RIGHT, _down(canvas, right, y), _HALF, 64)
    safe = Box(f"Any {moments.MORTAL_ON} or 6", "No Corruption", rule, tone="good")
    y = canvas.box(safe, _RIGHT, _down(canvas, right, y), _HALF)
    toll = moments.failed_to_resist(0, 0)
    note = f"Gain {toll.corruption} Corruption, {toll.fate}\u00a0Fate and {toll.might} Might"
    canvas.box(Box("Otherwise", note, rule, tone="bad"), _RIGHT, y + 6, _HALF)


def _murder_odds(canvas: Canvas) -> None:
    plain, bond = murder.DICE, murder.DICE + murder.DICE_FOR_A_BOND
    cases = {
        "Nobody breaks a Bond": (plain, plain),
        "Only the attacker breaks a Bond": (bond, plain),
        "Only the victim breaks a Bond": (plain, bond),
        "Both break a Bond": (bond, bond),
    }
    results: dict[str, Tone] = {"Victim dies": "tint", "Both die": "bad", "Attacker dies": "note"}
    for column, (name, tone) in enumerate(results.items()):
        canvas.box(Box(name, rule="mythender/murder#who-dies", tone=tone), column * 108, 0, 104, 48)
    for row, (case, (attacker, victim)) in enumerate(cases.items()):
        y, x = 84 + row * 62, 0.0
        canvas.label(f"{case}: {attacker} dice to {victim}", (0, y - 12), align="start")
        wins, loses = map(float, murder.chances_to_win([attacker, victim]))
        for chance, tone in zip((wins, 1 - wins - loses, loses), results.values(), strict=True):
            width = chance * WIDTH
            bar = shape("rect", x=x, y=y, width=width - 2, height=30, rx=4)
            canvas.add(tag(f"g.mc-tone-{tone}", bar), bottom=y + 30)
            canvas.label(f"{chance:.0%}", (x + width / 2 - 1, y + 15))
            x += width


def _campaign(canvas: Canvas) -> None:
    rule, first = "mythender/campaigns#rules", len(NORDENS_GODS)
    canvas.box(Box("End a god", "One god fewer", rule, tone="tint"), 0, 0, _HALF)
    canvas.box(Box("Someone Falls", "One god more", rule, tone="note"), _RIGHT, 0, _HALF)
    canvas.arrow((_HALF - 10, 64), (10, 64))
    canvas.arrow((_RIGHT + 10, 64), (WIDTH - 10, 64))
    step = WIDTH / (USUAL_GODS_TO_WIN + 1)
    tones: dict[int, Tone] = {0: "good", first: "strong", USUAL_GODS_TO_WIN: "bad"}
    for gods in range(USUAL_GODS_TO_WIN + 1):
        canvas.square(gods, ((gods + 0.5) * step, 90), tones.get(gods, "plain"), size=step - 1.5)
    canvas.label("Gods at the start", ((first + 0.5) * step, 128), width=90)
    ending = "mythender/campaigns#endings"
    canvas.box(Box("You win", rule=ending, tone="good"), 0, 110, 104, 48)
    canvas.box(Box("Norden wins", rule=ending, tone="bad"), WIDTH - 104, 110, 104, 48)


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "An adventure": _adventure,
    "The three Moments": _three_moments,
    "An epic feat": _feat,
    "Who dies in a Murder": _murder_odds,
    "Norden's gods": _campaign,
}
