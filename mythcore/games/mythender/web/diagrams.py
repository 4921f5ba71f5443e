"""The diagrams of Mythender's first page and of its battle."""

from collections.abc import Callable, Sequence
from itertools import groupby

from mythcore.games.mythender.rules import corruption, wounds
from mythcore.games.mythender.rules.action_dice import SUCCEEDS_ON
from mythcore.games.mythender.rules.myths import GODS_RAGE, LESSER_RAGE, Rage
from mythcore.games.mythender.rules.tracks import MYTHENDER
from mythcore.games.mythender.rules.weapons import USUAL_BOXES, Mark
from mythcore.games.mythender.web.adventure.diagrams import DIAGRAMS as ADVENTURE_DIAGRAMS
from mythcore.web.diagrams import WIDTH, Box, Canvas, Tone, shape

_FACES = range(1, 7)

# fmt: off
_CHAIN = (
    Box("Storm", "Dice that you roll to act", "mythender/actions#storm", "raining", "tint"),
    Box("Thunder", "Dice that are your life",
        "mythender/actions#thunder", "dice-six-faces-five", "tint"),
    Box("Lightning", "Tokens that you spend",
        "mythender/actions#lightning", "power-lightning", "tint"),
    Box("Wound", "The foe loses Thunder dice", "mythender/wounds#roll", "claw-slashes", "strong"),
)
_BESIDE_THE_CHAIN = (
    Box("Might", "Tokens that pay for Gifts", "mythender/actions#might", "fist", "note"),
    Box("Mythic die", "Risk it for more Thunder",
        "mythender/actions#mythic-die", "spiked-halo", "note"),
    Box("Corruption", "You grow less human",
        "mythender/corruption#corruption", "cracked-mask", "bad"),
    Box("Fate", "New Gifts, and godhood", "mythender/corruption#fate", "triquetra", "bad"),
)
_ROUND = (
    Box("The Myth acts", "It always goes first", "mythender/actions#steps", "daemon-skull", "bad"),
    Box("Each Mythender acts", "In the order that they choose",
        "mythender/rounds#order", "battle-axe", "tint"),
    Box("Gathering Rage", "If the Myth is still alive",
        "mythender/rage#gathering-rage", "lightning-storm", "bad"),
    Box("The next round begins", "The Myth recharges Might",
        "mythender/myths#might-recharge", "fist"),
)
# fmt: on


def _storm_to_wound(canvas: Canvas) -> None:
    width, height, step = 148, 66, 122
    right = WIDTH - width
    for row, (box, neighbour) in enumerate(zip(_CHAIN, _BESIDE_THE_CHAIN, strict=True)):
        canvas.box(box, 0, row * step, width, height)
        canvas.box(neighbour, right, row * step, width, height)

    def join_rows(row: int, left: float, words: str = "", *, upward: bool = False) -> float:
        """Draw an arrow in the gap below a row, and give the height of the gap's middle."""
        x, top, bottom = left + 22, row * step + height + 3, (row + 1) * step - 3
        start, end = (bottom, top) if upward else (top, bottom)
        canvas.arrow((x, start), (x, end))
        canvas.label(words, (x + 10, (top + bottom) / 2), width=108, align="start")
        return (top + bottom) / 2

    for row, prize in enumerate(("each win a die", "each win a token")):
        middle = join_rows(row, 0)
        for place, face in enumerate(_FACES[SUCCEEDS_ON - 1 :]):
            canvas.die(face, (43 + 25 * place, middle - 9), "good", size=21)
        canvas.label(prize, (32, middle + 13), align="start")
    join_rows(2, 0, "Pay the foe's Wound cost")
    join_rows(0, right, "A Titanic roll gives Might", upward=True)
    join_rows(1, right, "Rolling it corrupts you")
    join_rows(2, right, "A high roll adds Fate too")
    canvas.arrow((right - 2, step + height / 2), (width + 3, step + height / 2))


def _round(canvas: Canvas) -> None:
    width = WIDTH - 28
    first, *_, last = canvas.flow(*_ROUND, width=width)
    top, bottom = sum(first) / 2, sum(last) / 2
    canvas.arrow((width + 2, bottom), (WIDTH - 2, bottom), (WIDTH - 2, top), (width + 4, top))


def _weapon_boxes(canvas: Canvas) -> None:
    """Follow one Weapon through three actions."""
    dice = sum(box.dice for box in USUAL_BOXES[:2])
    actions: dict[str, tuple[Mark, ...]] = {
        "First action: charge a box": ("charged", "free", "free"),
        "Second action: charge another box": ("charged", "charged", "free"),
        f"Third action: drain, for {dice} bonus dice": ("drained", "drained", "free"),
    }
    tones: dict[Mark, Tone] = {"free": "plain", "charged": "strong", "drained": "note"}
    rules = {"charged": "mythender/weapons#charging", "drained": "mythender/weapons#draining"}
    for row, (words, marks) in enumerate(actions.items()):
        canvas.label(words, (0, row * 84 + 8), align="start")
        for place, (box, mark) in enumerate(zip(USUAL_BOXES, marks, strict=True)):
            drawn = Box(str(box), mark, rules.get(mark, ""), tone=tones[mark])
            canvas.box(drawn, place * 109, row * 84 + 22, 102)


def _corruption_and_fate(canvas: Canvas) -> None:
    bottom = _corruption_track(canvas)
    canvas.arrow((22, bottom + 4), (22, bottom + 43))
    words = "If the Mythic die equals or beats the die below your box, check a Fate box"
    canvas.label(words, (50, bottom + 21), width=WIDTH - 50, align="start")
    _fate_track(canvas, bottom + 46)


def _corruption_track(canvas: Canvas) -> float:
    """Draw the boxes, grouped by Form, each above its Corruption number. Give the lower edge."""
    note = "Each Mythic or Titanic action checks a box"
    title = Box("Corruption", note, "mythender/corruption#corruption", tone="tint")
    y, step = canvas.box(title, 0, 0, WIDTH), WIDTH / (corruption.BOXES + 1)
    canvas.label("Your Form, by how many boxes are checked", (0, y + 16), align="start")
    for form, alike in groupby(range(corruption.BOXES + 1), corruption.form):
        counts = list(alike)
        left, width = counts[0] * step, len(counts) * step
        panel = shape("rect", x=left + 1, y=y + 28, width=width - 2, height=60, rx=7)
        canvas.add(panel, bottom=y + 88)
        canvas.label(form.name, (left + width / 2, y + 41))
        for boxes in counts:
            x = (boxes + 0.5) * step
            canvas.square(boxes, (x, y + 68))
            if boxes:
                canvas.die(corruption.corruption_number(boxes), (x, y + 108), "bad", size=28)
    return y + 122


def _fate_track(canvas: Canvas, top: float) -> None:
    title = Box("Fate", "Each box opens a slot for a Gift", "mythender/corruption#fate", "", "tint")
    y, step = canvas.box(title, 0, top, WIDTH), 36
    for place, number in enumerate(corruption.APOTHEOSIS_NUMBERS):
        canvas.square(place + 1, (16 + place * step, y + 23))
        if number:
            canvas.die(number, (16 + place * step, y + 58), "bad", size=28)
    safe_width = corruption.APOTHEOSIS_NUMBERS.count(None) * step
    canvas.label("These boxes are safe", (safe_width / 2, y + 60), width=100)
    words = "After a battle, you become a Myth if you roll this or more"
    canvas.label(words, (WIDTH, y + 93), width=210, align="end")


def _surviving_dice(canvas: Canvas) -> None:
    canvas.label("Dice lost", (115, 8), align="start")
    canvas.label("Dice kept", (WIDTH, 8), align="end")
    names = ("1st Wound", "2nd Wound", "3rd Wound", "After that")
    for row, (name, number) in enumerate(zip(names, MYTHENDER.wound_numbers, strict=True)):
        y = 22 + row * 54
        canvas.box(Box(name, f"Dice need {number}", "mythender/wounds#roll"), 0, y, 104)
        for face in _FACES:
            tone: Tone = "strong" if wounds.dice_passing([face], number) else "bad"
            canvas.die(face, (95 + face * 35, y + 24), tone)


def _usual_rage(canvas: Canvas) -> None:
    width, last_round = 134, GODS_RAGE[-1].round
    canvas.label("Round", (0, 24), align="start")
    for x, name, rage in ((46, "A lesser Myth", LESSER_RAGE), (186, "A god", GODS_RAGE)):
        y = canvas.box(Box(name, rule="mythender/myths#ranks", tone="strong"), x, 0, width)
        for number in range(1, last_round + 1):
            height = 96 if number == last_round else 64
            top, y = y + 6, canvas.box(_rage_box(rage, number), x, y + 6, width, height)
            if rage is LESSER_RAGE:
                canvas.square(number, (19, (top + y) / 2))


def _rage_box(rage: Sequence[Rage], round_number: int) -> Box:
    effects = [each for each in rage if each.round == round_number]
    if not effects:
        return Box("", "Nothing")
    words = ", and ".join(map(str, effects))
    anchor = "aftermath-effects" if effects[-1].in_aftermath else "effects"
    tone: Tone = "bad" if effects[-1].ends_the_battle else "plain"
    return Box("", words[0].upper() + words[1:], f"mythender/rage#{anchor}", tone=tone)


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "From Storm to Wound": _storm_to_wound,
    "A round": _round,
    "A Weapon's boxes": _weapon_boxes,
    "Corruption and Fate": _corruption_and_fate,
    "Which dice survive a Wound": _surviving_dice,
    "The usual Rage": _usual_rage,
    **ADVENTURE_DIAGRAMS,
}
