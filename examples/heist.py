"""Two rolls for a game of heists. Try: mythcore odds heist.action pool=4 --rules heist.py"""

from typing import Annotated

from mythcore.sdk import Dice, question


@question("heist.action")
def action(dice: Dice, pool: Annotated[int, range(1, 11)] = 2) -> dict[str, int]:
    """Roll your pool and keep the best. Two sixes are a critical."""
    faces = dice.roll(pool, sides=6)
    return {"best": faces[-1], "critical": faces.count(6) >= 2}


@question("heist.safe")
def crack_the_safe(
    dice: Dice, tumblers: Annotated[int, range(1, 9)] = 3, picks: bool = False
) -> dict[str, int]:
    """Roll a die a minute for each tumbler. It falls on a 6, or on a 5 too if you have picks."""
    minutes, needed = 0, 5 if picks else 6
    # This could go on for ever, so there are no exact odds, and the widget shows an estimate.
    while tumblers:
        tumblers = sum(face < needed for face in dice.roll(tumblers))
        minutes += 1
    return {"minutes": minutes, "in_time": minutes <= 10}
