"""Every question and game by its id. A game is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds, Result
from mythcore.kernel.question import Faces, Question
from mythcore.kernel.text import tidy
from mythcore.words import quoted, series

if TYPE_CHECKING:
    from mythcore.kernel.measures import Measures
    from mythcore.kernel.rules import Rules

QUESTIONS = {
    "dice": "roller.rolls:Roll",
    "mythender.action": "mythender.actions:Action",
    "mythender.wound": "mythender.wounds:Wound",
    "mythender.terrorize": "mythender.adventure.moments:Terrorize",
    "mythender.sympathy": "mythender.adventure.moments:Sympathy",
    "mythender.murder": "mythender.adventure.murder:Murder",
    "mythender.apotheosis": "mythender.adventure.falling:Apotheosis",
    "mythender.falling": "mythender.adventure.falling:Falling",
    "mythwatch.stunt": "mythwatch.stunts:Stunt",
    "storyfight.fate": "storyfight.bidding:Contest",
    "storyfight.bid": "storyfight.blocking:Bid",
    "titan.strike": "titan.strikes:Strike",
    "titan.notation": "titan.questions:Notation",
    "titan.position": "titan.questions:Survey",
    "titan.withdrawal": "titan.questions:Withdrawal",
    "dimensions.contest": "dimensions.contests:Contest",
}
GAMES = {
    "mythender": "mythender.rules:BattleRules",
    "mythwatch": "mythwatch.rules:StoryRules",
    "storyfight": "storyfight.rules:StoryRules",
    "titan": "titan.rules:BattleRules",
    "dimensions": "dimensions.rules:DimensionsRules",
}
_MEASURES = {
    "mythender": "mythender.measures:BattleMeasures",
    "mythwatch": "mythwatch.measures:StoryMeasures",
    "storyfight": "storyfight.measures:StoryMeasures",
    "titan": "titan.measures:BattleMeasures",
    "dimensions": "dimensions.measures:DimensionsMeasures",
}


def find(question: object) -> type[Question]:
    place = QUESTIONS.get(tidy(question).lower()) if isinstance(question, str) else None
    if place is None:
        raise MythcoreError(
            f"There is no question called {quoted(question)}. Ask {series(QUESTIONS, 'or')}."
        )
    found: type[Question] = _imported(place)
    return found


def find_game(game: object) -> "Rules[Any]":
    place = GAMES.get(tidy(game).lower()) if isinstance(game, str) else None
    if place is None:
        raise MythcoreError(
            f"There is no game called {quoted(game)} to play. Choose {series(GAMES, 'or')}."
        )
    found: Rules[Any] = _imported(place)()
    return found


def find_measures(game: str) -> "Measures[Any]":
    found: Measures[Any] = _imported(_MEASURES[game])()
    return found


def _imported(place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(f"mythcore.games.{module}"), name)


def resolve(
    question: str, *, faces: Faces = None, seed: int | None = None, **inputs: object
) -> Result:
    """Make one roll or ruling.

    Args:
        question: Its id, such as `mythender.wound`.
        faces: What real dice showed: the first throw, and then any further ones.
        seed: Gives the same dice in every Python version and in the browser. With neither
            `faces` nor `seed`, the dice are random.
        **inputs: The question's own.

    Examples:
        >>> import mythcore
        >>> mythcore.resolve("dice", notation="2d6 + 1", faces=[3, 4]).outcomes
        {'total': 8}
    """
    return find(question).ask(inputs).resolve(faces, seed)


def odds(question: str, **inputs: object) -> Odds:
    """Give the exact distribution of each outcome of a question.

    Examples:
        >>> import mythcore
        >>> mythcore.odds("dice", notation="2d6")["total"][7]
        Fraction(1, 6)
    """
    return find(question).ask(inputs).odds()
