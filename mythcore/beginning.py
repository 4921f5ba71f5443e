"""Begin a game, or take one up from its save."""

from mythcore.catalogue import find_game
from mythcore.kernel import saves
from mythcore.kernel.game import Game
from mythcore.kernel.inputs import OneOf, read_seed, settings
from mythcore.kernel.match import Match


def new(game: str, /, *, seed: int | None = None, dice: str = "rolled", **set_up: object) -> Game:
    """Begin a game. With `dice="manual"`, each roll waits for the faces of real dice."""
    rules = find_game(game)
    manual = OneOf("Dice", ("rolled", "manual")).read("dice", dice) == "manual"
    state, steps = rules.set_up(settings(rules.name, set_up, rules.keywords))
    match = Match.begin(rules, state, steps, None if seed is None else read_seed(seed))
    match.manual = manual
    match.roll_on()
    return Game(match)


def load(save: str | bytes) -> Game:
    """Open what `Game.save` wrote, or what a page exported."""
    match, _ = saves.read(save, find_game)
    return Game(match)
