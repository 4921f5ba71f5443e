"""Epic feats: the Corruption that they risk, and what they can do to Blights."""

from collections.abc import Iterator

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules.adventure import moments
from mythcore.games.mythender.rules.blights import BOXES
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.steps.adventure.base import (
    MomentDecision,
    adventure,
    moment,
    moment_taker,
)
from mythcore.games.mythender.steps.adventure.mortals import RollTerror, take_toll
from mythcore.games.mythender.steps.base import Play, Roll, paid_choice
from mythcore.games.mythender.steps.blight_use import create, destroy, new_name, owned
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.words import count, how_often, numerals

DICE_IF_WATCHED, DICE_IF_UNSEEN = 1, 2


class ChooseStance(MomentDecision, id="mythender.stance", rule="mythender/feats#corruption"):
    def ask(self, state: Battle) -> Prompt:
        mythender = moment_taker(state)
        choices = [
            Choice("resist", "Resist it", "roll to avoid it · one Blight effect", True),
            Choice("embrace", "Embrace it", "gain Might, Corruption, Fate · any Blight effects"),
        ]
        text = f"Does {mythender.name} resist the feat's Corruption, or embrace it?"
        return self.prompt(mythender.seat, text, choices)

    def answer(self, play: Play, value: bool | None) -> None:
        name = moment_taker(play.state).name
        adventure(play.state).feats.append(moment(play.state).who)
        if value is None:
            play.say(f"{name} embraces Corruption, which counts as Terrorizing.")
            play.then(RollTerror(for_a_feat=True), BlightEffect(embraced=True))
        else:
            play.then(BlightEffect(embraced=False), JudgeWitnesses())


class JudgeWitnesses(MomentDecision, id="mythender.witnesses", rule="mythender/feats#witnesses"):
    def ask(self, state: Battle) -> Prompt:
        choices = [
            Choice("watched", "Mortals see it", "1 die to resist", DICE_IF_WATCHED),
            Choice("unseen", "No mortal sees it", "2 dice to resist", DICE_IF_UNSEEN),
        ]
        return self.prompt(MYTHMASTER, "Mythmaster, do mortals see the feat?", choices)

    def answer(self, play: Play, value: int) -> None:
        play.say(
            "Mortals see the feat." if value == DICE_IF_WATCHED else "No mortal sees the feat."
        )
        play.then(ResistCorruption(value))


class BlightEffect(MomentDecision, id="mythender.feat-blight", rule="mythender/feats#blights"):
    embraced: bool

    def stage(self, state: Battle) -> Stage:
        return Stage(f"{moment_taker(state).whose} feat") if self.embraced else super().stage(state)

    def ask(self, state: Battle) -> Prompt:
        text = "Does the feat change a Blight?"
        return self.prompt(moment_taker(state).seat, text, self._effects(state), decline="No")

    @staticmethod
    def _effects(battle: Battle) -> Iterator[Choice]:
        def effect(id_: str, label: str, index: int = 0, gives: str = "") -> Choice:
            value = id_.partition(":")[0], index
            price = moments.MIGHT_FOR_A_BLIGHT_EFFECT
            return paid_choice(moment_taker(battle), price, id_, label, value, gives)

        yield effect("create", "Create a Lasting Blight")._replace(value=None, writes="Its name")
        for i, blight in owned(battle, "mythenders"):
            if blight.charges < BOXES:
                gives = f"+{moments.CHARGES_BOLSTERED} charges"
                yield effect(f"bolster:{i + 1}", f"Bolster {blight.name}", i, gives)
        for i, blight in enumerate(battle.blights):
            whose = "the Myths' Blight" if blight.side == "myth" else "your own Blight"
            yield effect(f"destroy:{i + 1}", f"Destroy {blight.name}", i, whose)

    def answer(self, play: Play, value: tuple[str, int] | tuple[None, str] | None) -> None:
        battle, mythender = play.state, moment_taker(play.state)
        match value:
            case None, str(words):
                create(play, mythender, new_name(battle, "mythenders", words), lasting=True)
            case "bolster", int(index):
                blight = battle.blights[index]
                blight.charge(moments.CHARGES_BOLSTERED)
                charges = count(blight.charges, "charge")
                play.say(f"{mythender.name} bolsters {blight.name} to {charges}.", kind="result")
            case "destroy", int(index):
                play.say(f"{mythender.name} destroys {destroy(battle, index).name}.", kind="result")
            case _:
                return
        mythender.gain(might=-moments.MIGHT_FOR_A_BLIGHT_EFFECT)
        play.say(f"{mythender.name} pays {moments.MIGHT_FOR_A_BLIGHT_EFFECT} Might for the effect.")
        if self.embraced:
            play.then(self)


class ResistCorruption(Roll, id="mythender.resist-corruption", rule="mythender/feats#corruption"):
    dice: int

    def ask(self, state: Battle) -> Prompt:
        mythender = moment_taker(state)
        text = (
            f"Roll for {mythender.name} to resist Corruption. A {moments.MORTAL_ON} or 6 succeeds."
        )
        return self.prompt([mythender.seat], text, [Pool("Resistance", self.dice)], "Roll")

    def odds(self, state: Battle) -> Odds:
        chance = moments.chance_to_stay_mortal(self.dice)
        text = f"{moment_taker(state).name} resists {how_often(chance)}."
        return Odds({}, [Event(text, self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        mythender, (thrown,) = moment_taker(play.state), faces
        text = f"{mythender.name} rolls {numerals(thrown)}."
        play.say(text, dice=[moments.mark_dice("Resistance", thrown)])
        if moments.stays_mortal(thrown):
            play.say(f"{mythender.name} resists, and gains no Corruption.", kind="result")
        else:
            play.say(f"{mythender.name} fails to resist Corruption.")
            toll = moments.failed_to_resist(mythender.corruption, mythender.fate)
            take_toll(play, toll, for_a_feat=True)
