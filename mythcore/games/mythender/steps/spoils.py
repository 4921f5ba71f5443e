"""After a battle: Lasting Blights, and the Might that leftover pools can win."""

from collections.abc import Iterator

from mythcore.games.mythender.rules.blights import LIGHTNING_TO_CLAIM, LIGHTNING_TO_CREATE_LASTING
from mythcore.games.mythender.rules.state import Battle, Combatant
from mythcore.games.mythender.steps.base import Decide, Happen, Play
from mythcore.games.mythender.steps.blight_use import create, new_name, owned
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.text import same_name

THUNDER_FOR_A_LIGHTNING = 2
LIGHTNING_FOR_MIGHT = 20
MIGHT_WON = 2


def _lasting_choices(battle: Battle, claimer: Combatant) -> Iterator[Choice]:
    own = [blight for _, blight in owned(battle, claimer.side)]
    for index, blight in enumerate(battle.blights):
        # A side that has the mirror of a Blight makes its own card Lasting instead.
        mirrored = blight not in own and any(same_name(blight.name, b.name) for b in own)
        if not blight.lasting and not mirrored:
            label = f"Claim {blight.name}"
            yield Choice(f"claim:{index + 1}", label, "", index, writes="A new name, if you like")
    yield Choice("create", "Create a Lasting Blight", "", None, writes="Its name")


def _make_lasting(play: Play, claimer: Combatant, index: int | None, words: str) -> None:
    battle = play.state
    if index is None:
        create(play, claimer, new_name(battle, claimer.side, words), lasting=True)
        return
    blight, old = battle.blights[index], battle.blights[index].name
    name = new_name(battle, claimer.side, words) if words and not same_name(words, old) else old
    blight.name, blight.side, blight.creator = name, claimer.side, claimer.name
    blight.lasting = True
    renamed = f", now called {name}" if name != old else ""
    play.say(f"{claimer.does('claims')} {old} as a Lasting Blight{renamed}.", kind="result")


class MythsLastingBlight(Decide, id="mythender.myth-claims", rule="mythender/aftermath#lasting"):
    def ask(self, state: Battle) -> Prompt:
        text = f"{state.myth.does('leaves')} a Lasting Blight. Which Blight is it?"
        return self.prompt(state.myth.seat, text, _lasting_choices(state, state.myth))

    def answer(self, play: Play, value: tuple[int | None, str]) -> None:
        _make_lasting(play, play.state.myth, *value)


class CountSpoils(Happen, id="mythender.count-spoils", rule="mythender/aftermath#leftovers"):
    def run(self, play: Play) -> None:
        living = [play.state[who] for who in play.state.living]
        lightning, thunder = sum(m.lightning for m in living), sum(m.thunder for m in living)
        play.state.spoils = lightning + thunder // THUNDER_FOR_A_LIGHTNING
        play.say(
            f"The Mythenders' {lightning} Lightning and {thunder} Thunder "
            f"are worth {play.state.spoils} Lightning."
        )
        play.then(BuyLastingBlight(), DiscardPools())


class BuyLastingBlight(Decide, id="mythender.buy-lasting", rule="mythender/aftermath#lasting"):
    def ask(self, state: Battle) -> Prompt:
        choices = [Choice("no", "Buy none")]
        for choice in _lasting_choices(state, state[state.living[0]]):
            price = self._price(choice.value)
            short = f"It costs {price} Lightning; the Mythenders have {state.spoils}."
            barred = short if price > state.spoils else ""
            choices.append(choice._replace(detail=f"{price} Lightning", barred=barred))
        seats = state.living_seats
        text = (
            f"The Mythenders have {state.spoils} Lightning. If they keep {LIGHTNING_FOR_MIGHT}, "
            f"each gains {MIGHT_WON} Might. Buy a Lasting Blight?"
        )
        return self.prompt(seats[0], text, choices, shared=seats)

    def answer(self, play: Play, value: tuple[int | None, str] | None) -> None:
        if value:
            battle, price = play.state, self._price(value[0])
            _make_lasting(play, battle[battle.living[0]], *value)
            battle.spoils -= price
            play.say(f"The Mythenders pay {price} Lightning, and have {battle.spoils} left.")
            play.then(self)

    @staticmethod
    def _price(claimed: int | None) -> int:
        return LIGHTNING_TO_CREATE_LASTING if claimed is None else LIGHTNING_TO_CLAIM


class DiscardPools(Happen, id="mythender.discard-pools", rule="mythender/aftermath#more-might"):
    def run(self, play: Play) -> None:
        battle = play.state
        if battle.spoils >= LIGHTNING_FOR_MIGHT:
            for who in battle.living:
                battle[who].gain(might=MIGHT_WON)
            text = f"With {battle.spoils} Lightning left, each Mythender gains {MIGHT_WON} Might."
            play.say(text, kind="result")
        for mythender in battle.party:
            mythender.thunder = mythender.lightning = 0
        battle.spoils = 0
        play.say("Thunder and Lightning are discarded.", "mythender/aftermath#leftovers")
