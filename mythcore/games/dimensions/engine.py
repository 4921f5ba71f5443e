"""Myth Dimensions's implementation of the kernel's `Rules` interface."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.games.dimensions.bots import passing, sensible
from mythcore.games.dimensions.bots.odds import ContestOdds
from mythcore.games.dimensions.bots.strong import DimensionsStrategy
from mythcore.games.dimensions.rules import ratings, secrets
from mythcore.games.dimensions.rules.cards import CARDS, names
from mythcore.games.dimensions.rules.characters import STATS
from mythcore.games.dimensions.rules.setup import KEYWORDS, new_world, wants_tutorial
from mythcore.games.dimensions.rules.state import PHASES, Bout, Player, Side, World, space_name
from mythcore.games.dimensions.steps import checks
from mythcore.games.dimensions.steps.base import Menu, ResponseWindow
from mythcore.games.dimensions.steps.turns import Deal
from mythcore.games.dimensions.steps.tutorial import guide
from mythcore.kernel.inputs import Switch
from mythcore.kernel.prompts import Answer, Prompt, has_one_answer
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Position, Step
from mythcore.play.guide import LessonPrompt
from mythcore.words import count

#: When to ask a person whether they answer an opponent with a card. The first is the default.
ASKING = {
    "matters": "When it could matter to me",
    "always": "Every time",
    "able": "Only when I hold a card for it, which others can tell",
    "never": "Never: pass for me",
}


def asking_option(who: int) -> str:
    return f"ask-{who}"


def staying_out_option(who: int) -> str:
    """Name the option that holds the `passing.moment` at which a person last chose to stay out."""
    return f"out-{who}"


class DimensionsRules(Rules[World]):
    id = "dimensions"
    name = "Myth Dimensions"
    keywords = KEYWORDS
    keeps_secrets = True
    paced = True
    state_type = World
    oddsmaker = ContestOdds()
    strategy = DimensionsStrategy

    def set_up(self, given: Mapping[str, object]) -> tuple[World, Sequence[Step[World]]]:
        if wants_tutorial(given):
            return guide.lay_out()
        companions = Switch("Companions").read("companions", given.get("companions", False))
        return new_world(given), [Deal(companions)]

    def seats(self, state: World) -> tuple[str, ...]:
        return tuple(player.name for player in state.players)

    def seen(self, state: World, seat: str | None) -> World:
        return secrets.seen_by(state, None if seat is None else self.seats(state).index(seat))

    def redeal(self, state: World, seat: str, chance: Generator) -> None:
        secrets.redeal(state, self.seats(state).index(seat), chance)

    def stand_in(self, state: World, seat: str) -> World:
        world = super().stand_in(state, seat)
        for player in world.players:
            if player.name != seat:
                # A redeal keeps track of which cards the others have glimpsed, which is secret too.
                player.seen = []
        return world

    def check(self, position: Position[World]) -> None:
        checks.check(position)

    def upgrade(self, position: dict[str, Any], version: int) -> None:
        if version == 1:
            for player in position["state"]["players"]:
                player["head_start"] = 0
        if version == 2:
            position["state"]["taught"] = None

    def sensible(self, state: World, step: Step[World], prompt: Prompt) -> Answer:
        return sensible.choose(state, step, prompt)

    def automatic(
        self, options: Mapping[str, str], state: World, step: Step[World], prompt: Prompt
    ) -> Answer | None:
        if not isinstance(step, Menu):
            return None
        asking = options.get(asking_option(step.who))
        if asking == "able" and has_one_answer(prompt):
            return prompt.default
        if not isinstance(step, ResponseWindow):
            return None
        since = options.get(staying_out_option(step.who), "")
        if asking == "never" or passing.is_staying_out(state, step, since):
            return prompt.default
        wants_every_chance = asking in ("always", "able")
        return (
            None if wants_every_chance or not passing.is_pointless(state, step) else prompt.default
        )

    def preselected(self, state: World, step: Step[World], prompt: Prompt) -> Answer:
        """Most prompts default to doing nothing, which would never score, so offer a fair move."""
        if isinstance(step, LessonPrompt):
            return prompt.default
        if isinstance(step, ResponseWindow) and passing.is_a_bystander(state, step):
            return prompt.default
        return sensible.choose(state, step, prompt)

    def status(self, state: World) -> Iterator[str]:
        for player in state.players:
            stats = ", ".join(f"{s.capitalize()} {ratings.rating(player, s)}" for s in STATS)
            yield (
                f"{player.name}, at {space_name(player.space)}: {player.reputation} Reputation, "
                f"{player.gold} Gold, {stats}, {count(len(player.hand), 'card')}"
            )
            piles = {
                "In play": player.in_play,
                "Spells": player.spells,
                "Hand": player.hand,
            }
            for title, pile in piles.items():
                if any(pile):
                    yield f"  {title}: {names(pile)}"

    def describe(self, state: World) -> dict[str, object]:
        return {
            "round": state.round,
            "turn": state.active.name,
            "phase": PHASES[state.turn.phase],
            "goal": state.goal,
            "players": [_describe(player) for player in state.players],
            "deck": _card_names(state.deck[::-1]),
            "discards": _card_names(state.discards),
            "played": _card_names(
                [*filter(None, [state.turn.facing]), *(p.card for p in state.played)]
            ),
            "contest": state.bout and [_side(state, state.bout, s) for s in state.bout.sides],
        }


def _card_names(cards: list[str]) -> list[str | None]:
    return [CARDS[card].name if card else None for card in cards]


def _describe(player: Player) -> dict[str, object]:
    keys = ("name", "character", "home", "space", "gold", "reputation", "income")
    piles = ("hand", "spells", "companions", "objects", "known")
    return {
        **{key: getattr(player, key) for key in keys},
        **{stat: ratings.rating(player, stat) for stat in STATS},
        **{pile: _card_names(getattr(player, pile)) for pile in piles},
        "roaming": {CARDS[card].name: space for card, space in player.roaming.items()},
        "job": CARDS[player.job].name if player.job else None,
    }


def _side(world: World, bout: Bout, side: Side) -> dict[str, object]:
    name, total = ratings.side_name(world, side), ratings.total(world, bout, side)
    return {"name": name, "stat": side.stat, "total": total}
