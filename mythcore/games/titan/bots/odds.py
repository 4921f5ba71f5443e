"""The odds shown beside each strike, and beside each move that leads to a strike."""

from fractions import Fraction
from functools import lru_cache

from mythcore.games.titan.rules import carry_over
from mythcore.games.titan.rules.attacks import open_attacks
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.rules.strikes import ToHit, hit_odds
from mythcore.games.titan.steps.moves import ChooseHex, hurt_by_drift
from mythcore.games.titan.steps.strike_roll import ChoosePenalty, ChooseStrike
from mythcore.kernel.oddsmaker import Figures, Oddsmaker, average, chance
from mythcore.kernel.prompts import Choice
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Step


class StrikeOdds(Oddsmaker[Battle]):
    def weighs(self, state: Battle, step: Step[Battle]) -> bool:
        return isinstance(step, ChooseStrike | ChoosePenalty | ChooseHex)

    def of_choice(self, state: Battle, step: Step[Battle], choice: Choice) -> Figures:
        if isinstance(step, ChooseHex):
            return _best_from(state, step.who, choice.value)
        blow: Blow | None = choice.value
        if blow is None:
            return ()
        force, needed = state[blow.striker].piece.force, state[blow.target].hits_left
        slays, hits = _chance_and_mean(blow.dice, blow.needs, force, needed)
        if isinstance(step, ChooseStrike):
            return chance("Slays", slays), average(hits, "hits")
        carries = Fraction(0)
        if carry_over.qualifying(state, blow):
            carries, _ = _chance_and_mean(blow.dice, blow.needs, force, needed + 1)
        return chance("Slays", slays), chance("Carries", carries)

    def caveat(self, state: Battle, step: Step[Battle]) -> str:
        if isinstance(step, ChooseHex):
            return (
                "The odds are the piece's best chance to slay from each hex, if nothing else moves."
            )
        return ""


@lru_cache(maxsize=512)
def _chance_and_mean(dice: int, needs: ToHit, force: int, needed: int) -> tuple[Fraction, Fraction]:
    """Give the chance of at least `needed` hits, and the average number of hits."""
    hits = hit_odds(dice, needs, force)
    return hits.at_least(needed), hits.mean


def _best_from(battle: Battle, who: int, hex_: str) -> Figures:
    """Give a piece's best chance to slay from a hex, after drift has dealt its hits."""
    battle = clone(battle)
    mover = battle[who]
    mover.hex, mover.standing = hex_, "fighting"
    for each in battle.fighters:
        if hurt_by_drift(battle, each, each.hex):
            each.hits += 1
    strikes: list[tuple[tuple[Fraction, Fraction], Fighter]] = [
        (_chance_and_mean(aimed.dice, aimed.needs, mover.piece.force, target.hits_left), target)
        for target, aimed in open_attacks(battle, mover)
    ]
    if not strikes:
        return ()
    (slays, hits), target = max(strikes, key=lambda strike: strike[0])
    return chance(f"Slays the {target.name}", slays), average(hits, "hits")
