"""Sleep, and what the Guide grants at a Turning Point."""

from mythcore.games.mythwatch.rules.party import GUIDE, NUMBERS
from mythcore.games.mythwatch.rules.resolve import SLEEP_RESTORES
from mythcore.games.mythwatch.rules.state import FATE_DICE, Story
from mythcore.games.mythwatch.steps.base import Play, StoryAsk
from mythcore.games.mythwatch.steps.turns import stop_turns
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Do
from mythcore.words import series


def restore(play: Play, whom: list[int], resolve: int, rule: str) -> None:
    if not resolve:
        return
    for who in whom:
        each = play.state.party[who]
        if gained := each.recover(resolve):
            play.say(f"{each.name} recovers {gained} Resolve, to {each.resolve}.", rule)
        else:
            play.say(f"{each.name} has full Resolve already.", "mythwatch/resolve#full")


def sleep(play: Play, whom: list[int]) -> None:
    if sleepers := play.state.names(whom):
        stop_turns(play)
        play.say(f"A good night's sleep for {series(sleepers)}.", Sleep.rule, kind="turn")
        restore(play, whom, SLEEP_RESTORES, Sleep.rule)


def refill_fate_dice(play: Play, whom: list[int]) -> None:
    for who in whom:
        play.state.party[who].fate_dice = FATE_DICE
    names = series(play.state.names(whom))
    play.say(f"Fate dice go back to {FATE_DICE} for {names}.", GrantFateDice.rule)


class Sleep(Do[Story], id="mythwatch.sleep", rule="mythwatch/resolve#sleep"):
    def run(self, play: Play) -> None:
        sleep(play, play.state.chosen)


class GrantResolve(StoryAsk, id="mythwatch.grant-resolve", rule="mythwatch/guiding#turning-points"):
    def ask(self, state: Story) -> Prompt | None:
        if not state.chosen:
            return None
        amounts = range(NUMBERS["max_resolve"].highest + 1)
        text = "How much Resolve is restored?"
        return self.ask_number(text, amounts, 0, label=lambda n: f"{n} Resolve")

    def answer(self, play: Play, value: int) -> None:
        restore(play, play.state.chosen, value, self.rule)


class GrantFateDice(StoryAsk, id="mythwatch.grant-fate", rule="mythwatch/guiding#turning-points"):
    def ask(self, state: Story) -> Prompt | None:
        if not state.chosen:
            return None
        refill = Choice("refill", "Refill their fate dice", f"back to {FATE_DICE}", True)
        return self.prompt(GUIDE, "Refill their fate dice?", [refill], decline="Do not refill them")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            refill_fate_dice(play, play.state.chosen)
