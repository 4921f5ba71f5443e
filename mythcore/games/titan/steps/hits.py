"""What hits do: wounds, cancelled magic, paralysis, withdrawal and carry-over."""

from mythcore.games.titan.rules import carry_over
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.rules.strikes import wounded
from mythcore.games.titan.steps.base import Play, placed, tell
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask
from mythcore.words import count

PARALYSED_ROUNDS = 2


def land_hits(play: Play, blow: Blow, victim: Fighter, hits: int) -> None:
    striker, spare = play.state[blow.striker], hits - victim.hits_left
    victim.hits += min(hits, victim.hits_left)
    tell(play, [wounded(f"the {victim.name}", hits, victim.hits_left)], "result")
    if not hits:
        return
    abilities = striker.piece.abilities
    if "sorcerer" in abilities and victim.piece.magical:
        victim.piece, victim.cancelled = victim.piece.without_magic(), True
        play.say(f"The hit cancels the {victim.name}'s magic.", "titan/magic#sorcerers")
    if victim.lives and "paralysis" in abilities:
        victim.stung = True
        text = f"The {victim.name} will be paralysed for the next {PARALYSED_ROUNDS} rounds."
        play.say(text, "titan/new-creatures#basilisk")
    if victim.lives and "withdrawal" in abilities:
        play.then(ForceOut(blow.striker, play.state.index(victim)))
    if spare > 0 and carry_over.allows_carry_over(striker, victim):
        play.then(Carry(blow, spare))


def _fate(enemy: Fighter, hits: int) -> str:
    left = enemy.hits_left - hits
    return f"leaves it {count(left, 'hit')} from death" if left > 0 else "slays it"


class Carry(Ask[Battle], id="titan.carry", rule="titan/carry-over#carrying"):
    blow: Blow
    hits: int

    def stage(self, state: Battle) -> Stage:
        return Stage(f"{count(self.hits, 'hit')} to spare", serial=self.blow.striker)

    def ask(self, state: Battle) -> Prompt | None:
        choices = [
            Choice(
                enemy.hex.lower(),
                f"Carry to the {placed(enemy)}",
                _fate(enemy, self.hits),
                state.index(enemy),
            )
            for enemy in carry_over.recipients(state, self.blow)
        ]
        if not choices:
            return None
        striker = state[self.blow.striker]
        text = f"Which enemy takes the {striker.name}'s {count(self.hits, 'spare hit')}?"
        return self.prompt(striker.seat, text, [*choices, Choice("no", "Do not carry")])

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            play.say(f"The spare hits carry over to the {play.state[value].name}.")
            land_hits(play, self.blow, play.state[value], self.hits)


class ForceOut(Ask[Battle], id="titan.force-out", rule="titan/withdrawal#forcing"):
    striker: int
    victim: int

    def stage(self, state: Battle) -> Stage:
        return Stage("Force a withdrawal?", serial=self.striker)

    def ask(self, state: Battle) -> Prompt:
        striker, victim = state[self.striker], state[self.victim]
        choices = [
            Choice("withdraw", f"Force the {victim.name} out", "it gives no points", True),
            Choice("no", f"Let the {victim.name} stay"),
        ]
        text = f"The {striker.name} can make the {victim.name} withdraw."
        return self.prompt(striker.seat, text, choices)

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            victim = play.state[self.victim]
            victim.standing, victim.hex = "withdrawn", ""
            play.say(f"The {victim} withdraws from the battle.", kind="result")
