"""The diagrams of Mythender's first page and of its battle."""

from collections.abc import Callable, Sequence

from mythcore.games.mythender.rules import corruption, wounds
from mythcore.games.mythender.rules.action_dice import SUCCEEDS_ON
from mythcore.games.mythender.rules.myths import GODS_RAGE, LESSER_RAGE, Rage
from mythcore.games.mythender.rules.tracks import MYTHENDER
from mythcore.games.mythender.rules.weapons import USUAL_BOXES
from mythcore.web.diagrams import WIDTH, Box, Canvas, Tone

_FACES = range(1, 7)


def _storm_to_wound(canvas: Canvas) -> None:
    width, height, step = 150, 66, 122
    right = WIDTH - width + 10
    main = (
        Box("Storm", "Dice that you roll each turn", "mythender/actions#storm", "raining", "tint"),
        Box(
            "Thunder",
            "Dice that are your life",
            "mythender/actions#thunder",
            "dice-six-faces-five",
            "tint",
        ),
        Box(
            "Lightning",
            "Tokens that you spend",
            "mythender/actions#lightning",
            "power-lightning",
            "tint",
        ),
        Box(
            "Wound", "The foe loses Thunder dice", "mythender/wounds#roll", "claw-slashes", "strong"
        ),
    )
    beside = (
        Box(
            "Mythic die",
            "Roll it if you dare",
            "mythender/actions#mythic-die",
            "spiked-halo",
            "note",
        ),
        Box(
            "Corruption",
            "You grow less human",
            "mythender/corruption#corruption",
            "cracked-mask",
            "bad",
        ),
        Box("Fate", "You may become a god", "mythender/corruption#fate", "triquetra", "bad"),
        Box("Might", "Tokens that power Gifts", "mythender/actions#might", "fist", "note"),
    )
    for row, (box, neighbour) in enumerate(zip(main, beside, strict=True)):
        canvas.box(box, 0, row * step, width, height)
        canvas.box(neighbour, right, row * step, WIDTH - right, height)

    def arrow_below(row: int, x: float, words: str = "", *, dashed: bool = False) -> float:
        top, bottom = row * step + height, (row + 1) * step
        canvas.arrow((x, top + 2), (x, bottom - 3), dashed=dashed)
        canvas.label(words, (x + 10, (top + bottom) / 2), width=108, align="start")
        return (top + bottom) / 2

    for row, prize in enumerate(("win a die each", "win a token each")):
        middle = arrow_below(row, 22)
        for place, face in enumerate(_FACES[SUCCEEDS_ON - 1 :]):
            canvas.die(face, (43 + 25 * place, middle - 9), "good", size=21)
        canvas.label(prize, (32, middle + 13), align="start")
    arrow_below(2, 22, "Pay the foe's Wound cost")
    arrow_below(0, right + 22, "Every roll corrupts you")
    arrow_below(1, right + 22, "A high roll adds Fate")
    arrow_below(2, right + 22, "Fate opens new Gifts", dashed=True)
    canvas.arrow((right - 1, height - 4), (width - 12, step - 4))


def _round(canvas: Canvas) -> None:
    width = WIDTH - 28
    first, *_, last = canvas.flow(
        Box(
            "The Myth acts",
            "It always goes first",
            "mythender/actions#steps",
            "daemon-skull",
            "bad",
        ),
        Box(
            "Each Mythender acts",
            "In the order that they choose",
            "mythender/rounds#order",
            "battle-axe",
            "tint",
        ),
        Box(
            "Gathering Rage",
            "If the Myth is still alive",
            "mythender/rage#gathering-rage",
            "lightning-storm",
            "bad",
        ),
        Box(
            "The next round begins",
            "The Myth recharges Might",
            "mythender/myths#might-recharge",
            "fist",
        ),
        width=width,
    )
    top, bottom = sum(first) / 2, sum(last) / 2
    canvas.arrow((width + 2, bottom), (WIDTH - 2, bottom), (WIDTH - 2, top), (width + 4, top))


def _weapon_boxes(canvas: Canvas) -> None:
    """Follow one Weapon through three actions."""
    first, second, _ = USUAL_BOXES
    rows = (
        ("First action: charge a box", ("charged", "free", "free")),
        ("Second action: charge another box", ("charged", "charged", "free")),
        (
            f"Third action: drain, for {first.dice + second.dice} bonus dice",
            ("drained", "drained", "free"),
        ),
    )
    tones: dict[str, Tone] = {"free": "plain", "charged": "strong", "drained": "note"}
    rules = {"charged": "mythender/weapons#charging", "drained": "mythender/weapons#draining"}
    for row, (words, marks) in enumerate(rows):
        canvas.label(words, (0, row * 84 + 8), align="start")
        for place, (box, mark) in enumerate(zip(USUAL_BOXES, marks, strict=True)):
            drawn = Box(str(box), mark, rules.get(mark, ""), tone=tones[mark])
            canvas.box(drawn, place * 109, row * 84 + 22, 102)


def _corruption_and_fate(canvas: Canvas) -> None:
    numbers = corruption.CORRUPTION_NUMBERS
    note = "Each Mythic or Titanic action checks a box"
    y = canvas.box(
        Box("Corruption", note, "mythender/corruption#corruption", tone="tint"), 0, 0, WIDTH
    )
    for place, number in enumerate(numbers):
        pair, is_second = divmod(place, 2)
        x = 30 + pair * 110 + (40 if is_second else 0)
        canvas.die(number, (x, y + 26), "tint" if is_second else "plain", size=34)
        if is_second:
            canvas.label(corruption.form(place + 1).name, (x - 20, y + 55))

    canvas.arrow((22, y + 72), (22, y + 117))
    words = "If the Mythic die shows your box's number or more, check a Fate box"
    canvas.label(words, (36, y + 94), width=WIDTH - 36, align="start")

    note = "Each box opens a slot for a Gift"
    y = canvas.box(Box("Fate", note, "mythender/corruption#fate", tone="tint"), 0, y + 120, WIDTH)
    for place, apotheosis in enumerate(corruption.APOTHEOSIS_NUMBERS):
        canvas.die(
            apotheosis or "", (16 + place * 36, y + 25), "bad" if apotheosis else "plain", size=32
        )
    risky_from = corruption.APOTHEOSIS_NUMBERS.count(None) * 36
    canvas.label("These boxes are safe", (risky_from / 2, y + 62), width=100)
    words = "After a battle, you Fall on this roll or more"
    canvas.label(words, ((risky_from + WIDTH) / 2, y + 62), width=WIDTH - risky_from)


def _surviving_dice(canvas: Canvas) -> None:
    names = ("1st Wound", "2nd Wound", "3rd Wound", "Later ones")
    for row, (name, number) in enumerate(zip(names, MYTHENDER.wound_numbers, strict=True)):
        y = 22 + row * 54
        canvas.box(Box(name, f"Number {number}", "mythender/wounds#roll"), 0, y, 104)
        for face in _FACES:
            is_kept = wounds.dice_passing([face], number) > 0
            canvas.die(face, (95 + face * 35, y + 24), "strong" if is_kept else "bad")
    canvas.label("Lost", (115, 8), align="start")
    canvas.label("Kept", (WIDTH, 8), align="end")


def _usual_rage(canvas: Canvas) -> None:
    width, columns = 140, {"A lesser Myth": (LESSER_RAGE, 34), "A god": (GODS_RAGE, 180)}
    for name, (_, x) in columns.items():
        canvas.box(Box(name, rule="mythender/myths#ranks", tone="strong"), x, 0, width)
    y = 50.0
    for number in range(1, GODS_RAGE[-1].round + 1):
        boxes = [(_rage_box(rage, number), x) for rage, x in columns.values()]
        height = 80 if number == GODS_RAGE[-1].round else 48
        bottom = max(canvas.box(box, x, y, width, height) for box, x in boxes)
        canvas.die(number, (14, (y + bottom) / 2), size=28)
        y = bottom + 6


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
}
