"""The tables of the guide."""

from collections.abc import Callable

from mythcore.dice import limits
from mythcore.kernel.inputs import Whole
from mythcore.play import registry
from mythcore.web.data_tables import Rows


def _dice_limits() -> Rows:
    yield "What", "At most"
    yield "Dice in one roll, before explosions", f"{limits.DICE_IN_A_ROLL:,}"
    yield "Dice in a pool, for odds", f"{limits.DICE_IN_ODDS:,}"
    yield "Exploding dice, for odds", f"{limits.EXPLODING_DICE_IN_ODDS:,}"
    yield "Sides on a die", f"{limits.SIDES:,}"
    yield "Groups of dice in notation", f"{limits.TERMS:,}"
    yield "A modifier, either way", f"{limits.MODIFIER:,}"
    yield "Throws in one roll, on average, with rerolls and explosions", f"{limits.THROWS:,}"
    yield "Steps of notation besides + and -", f"{limits.STEPS:,}"
    yield "Brackets inside brackets", f"{limits.BRACKETS:,}"
    yield "A total, either way", f"{limits.TOTAL:,}"
    yield "Repeats of a roll", f"{limits.REPEATS:,}"
    yield "Bands", f"{limits.BANDS:,}"
    yield "Characters in a band's name", f"{limits.BAND_NAME:,}"
    yield "Fields in a roll", f"{limits.FIELDS:,}"
    yield "Characters of notation", f"{limits.NOTATION_LENGTH:,}"
    yield "Typed faces", f"{limits.TYPED_FACES:,}"


def _input_ranges() -> Rows:
    yield "Question and input", "From", "To"
    for question in registry.question_ids():
        for name, kind in registry.find_question(question).inputs().items():
            if isinstance(kind, Whole):
                yield f"{question} {name}", kind.lowest, f"{kind.highest:,}"


TABLES: dict[str, Callable[[], Rows]] = {
    "Dice limits": _dice_limits,
    "Input ranges": _input_ranges,
}
