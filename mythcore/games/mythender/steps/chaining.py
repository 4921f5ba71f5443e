"""Chaining: a die for building on a companion's action.

Only the players can judge whether an action builds on the one before. So every action chains,
unless they take the aside "Not chaining".
"""

from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps.base import Happen, Play
from mythcore.play.lessons import is_guided

CHAIN_DICE = 1


def _chains_on(battle: Battle) -> int | None:
    """Find the Mythender on whose action the next action to be rolled would build."""
    if "chaining" not in battle.options or battle.chain_broken or battle.over:
        return None
    if is_guided(battle):
        # An optional rule waits until the guided battle is over.
        return None
    if battle.action:
        can_chain = not battle.action.faces and battle.action.actor != MYTH
        earlier_turns = battle.turns[:-1]
    else:
        can_chain, earlier_turns = bool(battle.waiting), battle.turns
    if can_chain and earlier_turns and earlier_turns[-1] != MYTH:
        return earlier_turns[-1]
    return None


def may_break_the_chain(battle: Battle) -> bool:
    return _chains_on(battle) is not None


def chain_dice(battle: Battle) -> int:
    """Count the bonus Storm dice that chaining gives the action about to be rolled."""
    last = _chains_on(battle)
    if last is None or battle.now.scoring.titanic:
        return 0
    return CHAIN_DICE + max(each.bonus("chain dice") for each in (battle[last], battle.actor))


def with_barbed_chains(battle: Battle, swiftness: Use) -> Use:
    """Swiftness costs more straight after the action of a Mythender who holds Barbed Chains."""
    if "chaining" not in battle.options:
        return swiftness
    barbs = battle[battle.turns[-1]].bonus("cutting in")
    return swiftness._replace(might=swiftness.might + barbs)


class BreakChain(Happen, id="mythender.break-chain", rule="mythender/optional#chaining"):
    def run(self, play: Play) -> None:
        play.state.chain_broken = True
        play.say("This action does not build on the one before it, so it gets no Chaining die.")
