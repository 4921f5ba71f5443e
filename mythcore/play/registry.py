"""Find a game or a question by its id. A game is imported only when it is asked for."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds, Result
from mythcore.kernel.question import Faces, Question
from mythcore.kernel.text import tidy
from mythcore.play.registration import Registration
from mythcore.words import quoted, series

if TYPE_CHECKING:
    from mythcore.kernel.measures import Measures
    from mythcore.kernel.rules import Rules

#: Each is a package in `mythcore/games/`. The site lists the games in this order.
GAMES = ("mythender", "mythwatch", "storyfight", "titan", "dimensions")
#: The package of the one question that belongs to no game.
ROLLER = "roller"
#: The package in which a site ships a designer's rules to the browser.
SITE_RULES = "mythcore_rules"

_registered: dict[str, Registration] = {}


def register(game: str, parts: Registration) -> None:
    _registered[game] = parts


def registration(game: str) -> Registration:
    """Give what is registered under an id, which may be nothing yet."""
    if game not in _registered and is_ours(game):
        register(game, import_module(f"mythcore.games.{game}.game").GAME)
    return _registered.get(game) or Registration(None)


def is_ours(game: str) -> bool:
    return game in GAMES or game == ROLLER


def designers() -> dict[str, Registration]:
    """Give all that designers have registered, first importing what is installed or shipped."""
    installed = SITE_RULES if sys.platform == "emscripten" else "mythcore.play.entry_points"
    if installed not in sys.modules and find_spec(installed):
        import_module(installed)
    return {game: parts for game, parts in _registered.items() if not is_ours(game)}


def forget_designers() -> None:
    for game in designers():
        del _registered[game]


def designers_games() -> list[str]:
    return [game for game, parts in designers().items() if parts.rules]


def designers_questions() -> list[str]:
    return [id_ for parts in designers().values() for id_ in parts.questions]


def package_of(question: str) -> str:
    """The id under which a question of this id would be registered."""
    game, has_a_game, _ = question.partition(".")
    return game if has_a_game and (game in GAMES or game in designers()) else ROLLER


def question_ids() -> list[str]:
    """List every question of ours. This imports every game's registration."""
    return [id_ for package in (ROLLER, *GAMES) for id_ in registration(package).questions]


def find_question(question: object) -> type[Question]:
    id_ = _as_id(question)
    game = registration(package_of(id_))
    if id_ not in game.questions:
        known = series([*designers_questions(), *question_ids()], "or")
        raise MythcoreError(f"There is no question called {quoted(question)}. Ask {known}.")
    found: type[Question] = game.load(game.questions[id_].question)
    return found


def find_game(game: object) -> "Rules[Any]":
    id_ = _as_id(game)
    if id_ not in GAMES and id_ not in designers_games():
        known = series([*designers_games(), *GAMES], "or")
        raise MythcoreError(f"There is no game called {quoted(game)} to play. Choose {known}.")
    registered = registration(id_)
    found: Rules[Any] = registered.load(registered.rules)()
    return found


def find_measures(game: str) -> "Measures[Any]":
    registered = registration(game)
    found: Measures[Any] = registered.load(registered.measures)()
    return found


def _as_id(typed: object) -> str:
    return tidy(typed).lower() if isinstance(typed, str) else ""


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
    return find_question(question).ask(inputs).resolve(faces, seed)


def odds(question: str, **inputs: object) -> Odds:
    """Give the exact distribution of each outcome of a question.

    Examples:
        >>> import mythcore
        >>> mythcore.odds("dice", notation="2d6")["total"][7]
        Fraction(1, 6)
    """
    return find_question(question).ask(inputs).odds()
