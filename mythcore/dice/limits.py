"""The largest rolls and odds that the engine takes on, sized so that a phone never hangs."""

from mythcore.errors import MythcoreError

DICE_IN_A_ROLL = 2_000
DICE_IN_ODDS = 500
EXPLODING_DICE_IN_ODDS = 150
SIDES = 10_000
TERMS = 50
# Multiplications, divisions, comparisons and the like.
STEPS = 50
BRACKETS = 20
REPEATS = 20
# Rerolls and explosions have no sure end, so this is a limit on their average.
THROWS = 10_000
TOTAL = 1_000_000_000
BANDS = 200
BAND_NAME = 200
BANDS_LENGTH = 20_000
FIELDS = 6
MODIFIER = 1_000_000
NOTATION_LENGTH = 500
TYPED_FACES = 20_000
# This is in the nanoseconds that the roller estimates. The odds of 300d100 use nearly all of
# ODDS_EFFORT and of ODDS_BITS.
ODDS_EFFORT = 1_400_000_000
# The size of the weights of all the totals together. As JSON, they take 15 times this memory.
ODDS_BITS = 60_000_000
# The effort allowed for one chance beyond the values that an endless distribution lists. It is
# smaller because a chart may ask for several such chances.
FAR_TAIL_EFFORT = ODDS_EFFORT // 4
# The effort allowed for the odds at each other value of a field, which a widget shows unasked.
SIDE_ODDS_EFFORT = ODDS_EFFORT // 50


def check_roll(dice: int, field: str | None = None) -> None:
    if dice > DICE_IN_A_ROLL:
        raise MythcoreError(
            f"That is {dice:,} dice, and the limit for one roll is {DICE_IN_A_ROLL:,}.", field=field
        )


def check_odds(dice: int, *, exploding: bool = False) -> None:
    limit = EXPLODING_DICE_IN_ODDS if exploding else DICE_IN_ODDS
    if dice > limit:
        where = " where dice explode" if exploding else ""
        raise MythcoreError(
            f"The limit for exact odds is {limit} dice{where}, and this pool has {dice:,}. "
            "You can still roll it."
        )


def check_effort(effort: float, bits: float) -> None:
    if effort > ODDS_EFFORT or bits > ODDS_BITS:
        raise MythcoreError(
            "These odds are over the limit of what can be worked out exactly in a few seconds. "
            "Use fewer dice or fewer sides. You can still roll this pool."
        )


def check_far_tail(effort: float) -> None:
    if effort > FAR_TAIL_EFFORT:
        raise MythcoreError(
            "A total this high takes so many explosions that its chance is over the limit of "
            "what can be worked out exactly. It is less than one in a million million."
        )
