"""Players for any game. Each knows only what the seat that it answers for may know."""

from abc import ABC, abstractmethod
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.game import Game, match_of
from mythcore.kernel.inputs import OneOf, read_seed
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import CHANCE, ROLL, Answer, Prompt, has_one_answer
from mythcore.play.guide import LessonPrompt
from mythcore.play.search import Search, strategy_of


class Bot(ABC):
    """Made by `mythcore.bot`. It sees neither hidden cards nor the dice to come."""

    def __init__(self, seed: int | None) -> None:
        self._chance = Generator.seeded(seed)

    def choose(self, game: Game) -> Answer:
        """An answer to the game's prompt, for `game.play`."""
        prompt = game.prompt
        if prompt is None:
            raise MythcoreError("The game is over, so there is nothing to choose.")
        return ROLL if prompt.seat == CHANCE else self._choose(match_of(game), prompt)

    @abstractmethod
    def _choose(self, match: Match[Any], prompt: Prompt) -> Answer: ...


class _Random(Bot):
    def _choose(self, match: Match[Any], prompt: Prompt) -> Answer:
        numbers = prompt.numbers
        if not numbers:
            return prompt.choices[self._chance.below(len(prompt.choices))].id
        ids = [c.id for c in prompt.choices if not (c.id.isdecimal() and int(c.id) in numbers)]
        pick = self._chance.below(len(ids) + len(numbers))
        return ids[pick] if pick < len(ids) else numbers[pick - len(ids)]


class _Sensible(Bot):
    def _choose(self, match: Match[Any], prompt: Prompt) -> Answer:
        if has_one_answer(prompt) or _is_a_lesson(match):
            # A game with hidden hands asks many one-answer prompts, and `seen` takes time to copy
            # the state.
            return prompt.default
        if strategy := match.rules.sensible_strategy:
            return Search(match, self._chance.next_seed(), explains=False, strategy=strategy).answer
        return match.rules.sensible(match.seen(prompt.seat), match.step, prompt)


class _Strong(Bot):
    def _choose(self, match: Match[Any], prompt: Prompt) -> Answer:
        # This refuses a game that has no strong bot, even at a prompt that needs no search.
        strategy_of(match.rules)
        if has_one_answer(prompt) or _is_a_lesson(match):
            return prompt.default
        return Search(match, self._chance.next_seed(), explains=False).answer


def _is_a_lesson(match: Match[Any]) -> bool:
    """A lesson's default is the guide's advice, and a game's own bots do not know its step."""
    return isinstance(match.step, LessonPrompt)


BOTS: dict[str, type[Bot]] = {"random": _Random, "sensible": _Sensible, "strong": _Strong}
BOT_NAME = OneOf("Bot", tuple(BOTS))


def bot(name: str = "sensible", seed: int | None = None) -> Bot:
    """Make a player for any game.

    Args:
        name: `random` takes any legal answer, and `sensible` follows rules of thumb. `strong`
            searches, and plays every game but MythWatch.
        seed: Gives the same choices again, within a release.

    Examples:
        >>> import mythcore
        >>> game, player = mythcore.new("storyfight", seed=1), mythcore.bot("sensible", seed=1)
        >>> while game.prompt:
        ...     game.play(player.choose(game))
        >>> len(game.result.winners)
        1
    """
    return BOTS[BOT_NAME.read("bot", name)](read_seed(seed))
