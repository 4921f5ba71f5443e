"""What the survivors may take from a god's End: a Culling, and a Greater Weapon."""

from dataclasses import replace
from fractions import Fraction

from mythcore.dice.combinatorics import ways_to_hit
from mythcore.dice.distribution import Distribution
from mythcore.dice.sources import Pool
from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.adventure.state import Culling
from mythcore.games.mythender.rules.corruption import BOXES, FATE_BOXES
from mythcore.games.mythender.rules.input_checks import check_distinct
from mythcore.games.mythender.rules.party import LONGEST_NAME, MOST_REMEMBERED
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.rules.weapons import Weapon, WeaponType
from mythcore.games.mythender.steps.adventure.base import adventure, move_tracks
from mythcore.games.mythender.steps.base import Decide, Happen, Play, Roll
from mythcore.games.mythender.steps.corruption_boxes import say_permanent_boxes
from mythcore.games.mythender.steps.spoils import THUNDER_FOR_A_LIGHTNING
from mythcore.kernel.answers import Event, Odds, marked
from mythcore.kernel.inputs import Words
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.text import same_name
from mythcore.words import count, how_often, series

LIGHTNING_FOR_A_DIE = 20
CULLS_ON = 6
SIXES_IF_TIED_TO_THE_GOD, SIXES_OTHERWISE = 2, 4
LONGEST_CONCEPT = 80
#: A Culling is of this concept if the player types none.
READY_CONCEPT = "Fear"
GREATER_NATURES: dict[tuple[WeaponType, ...], str] = {
    ("intrinsic", "relic"): "comes and goes at will",
    ("intrinsic", "companion"): "is summoned in any number",
    ("relic", "companion"): "thinks and speaks",
}


def culling_dice(battle: Battle, who: int, concept: str) -> int:
    mythender = battle.mythender(who)
    lightning = mythender.lightning + mythender.thunder // THUNDER_FOR_A_LIGHTNING
    failures = sum(same_name(concept, tried) for tried in mythender.persona.failed_cullings)
    dice = mythender.persona.gods_ended + failures
    struck_the_last_blow = battle.turns[-1:] == [who]
    if struck_the_last_blow:
        dice += 1
    if lightning >= LIGHTNING_FOR_A_DIE:
        dice += 1
    return dice


def chance_to_cull(dice: int, sixes: int) -> Fraction:
    return Distribution(enumerate(ways_to_hit(dice, hitting=1, missing=5))).at_least(sixes)


def read_weapon_name(weapons: list[Weapon], index: int, words: str) -> str:
    """Check the name that a player typed for a Weapon, or keep the old name if they typed none."""
    names = [weapon.name for weapon in weapons]
    name = names[index] = Words("A Weapon's name", LONGEST_NAME).read("text", words) or names[index]
    check_distinct("Weapon", "text", names)
    return name


class Denouement(Happen, id="mythender.denouement", rule="mythender/adventure#the-end"):
    def run(self, play: Play) -> None:
        battle = play.state
        adventure(battle).phase = "denouement"
        for mythender in map(battle.mythender, battle.living):
            ended = min(mythender.persona.gods_ended + 1, MOST_REMEMBERED)
            mythender.persona = replace(mythender.persona, gods_ended=ended)
        if "greater_weapons" in battle.options:
            play.then(*map(ForgeWeapon, battle.living))
        if "culling" in battle.options:
            play.then(*map(NameConcept, battle.living), NextCulling())


class CullingDecision(Decide):
    def stage(self, state: Battle) -> Stage:
        return Stage("The Culling", narration="Tell how the world changes")


class NameConcept(CullingDecision, id="mythender.concept", rule="mythender/optional#culling"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        mythender = state[self.who]
        if not mythender.fighting:
            return None
        writes = f"The concept (blank means {READY_CONCEPT})"
        choices = [Choice("cull", "Cull a concept", writes=writes)] + [
            Choice(f"join:{n}", f"Help to Cull {each.concept}", "", (None, each.concept))
            for n, each in enumerate(adventure(state).cullings, 1)
        ]
        text = f"Does {mythender.name} try to erase a concept from the world?"
        return self.prompt(mythender.seat, text, [Choice("no", "No Culling"), *choices])

    def answer(self, play: Play, value: tuple[None, str] | None) -> None:
        if value is None:
            return
        concept = Words("A concept", LONGEST_CONCEPT).read("text", value[1]) or READY_CONCEPT
        cullings = adventure(play.state).cullings
        culling = next((each for each in cullings if same_name(each.concept, concept)), None)
        if culling is None:
            cullings.append(culling := Culling(concept, []))
            # The book names fear among the things that can be Culled.
            if not same_name(concept, READY_CONCEPT):
                play.then(VetoConcept())
        culling.cullers.append(self.who)
        play.say(f"{play.state[self.who].name} will try to Cull {culling.concept}.", kind="turn")


class VetoConcept(CullingDecision, id="mythender.veto", rule="mythender/optional#culling-limits"):
    """The Mythmaster rules on the concept just named. After a veto, its player names another."""

    def ask(self, state: Battle) -> Prompt:
        concept = adventure(state).cullings[-1].concept
        limits = "if it is Mythic, a rule, or the absence of something unknown to mortals"
        veto = Choice("veto", f"The Mythmaster vetoes {concept}", limits, True)
        text = f"Does {concept} break the limits of a Culling?"
        return self.prompt(MYTHMASTER, text, [veto], decline="Allow it")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            culling = adventure(play.state).cullings.pop()
            play.say(f"The Mythmaster vetoes {culling.concept}.")
            play.then(*map(NameConcept, culling.cullers))


def _cullers(battle: Battle) -> list[int]:
    """List the Mythenders who chose to Cull the next concept, and have not been Murdered since."""
    return [who for who in adventure(battle).cullings[0].cullers if battle[who].fighting]


class NextCulling(Happen, id="mythender.next-culling", rule="mythender/optional#culling"):
    def run(self, play: Play) -> None:
        if adventure(play.state).cullings:
            play.then(JudgeConcept(), EndCulling())


class EndCulling(Happen, id="mythender.end-culling", rule="mythender/optional#culling"):
    def run(self, play: Play) -> None:
        del adventure(play.state).cullings[0]
        play.then(NextCulling())


class JudgeConcept(Decide, id="mythender.judge-concept", rule="mythender/optional#culling"):
    def stage(self, state: Battle) -> Stage:
        # A form of its own leaves room for a Murder, once the concepts are known.
        return Stage(f"Culling {adventure(state).cullings[0].concept}")

    def ask(self, state: Battle) -> Prompt | None:
        if not _cullers(state):
            return None
        concept, god = adventure(state).cullings[0].concept, state.myth.name
        choices = [
            Choice(id_, label, f"needs {sixes} sixes", sixes)
            for id_, label, sixes in (
                ("apart", f"Not tied to {god}", SIXES_OTHERWISE),
                ("tied", f"Tied to {god}", SIXES_IF_TIED_TO_THE_GOD),
            )
        ]
        # The table judges together, so that no bot has to read the concept.
        text = f"Is {concept} directly tied to {god}?"
        return self.prompt(MYTHMASTER, text, choices, shared=state.living_seats)

    def answer(self, play: Play, value: int) -> None:
        play.then(RollCulling(value))


class RollCulling(Roll, id="mythender.cull", rule="mythender/optional#culling"):
    sixes: int

    def ask(self, state: Battle) -> Prompt | None:
        seats = [state[who].seat for who in _cullers(state)]
        text = f"Roll to Cull {adventure(state).cullings[0].concept}."
        return self.prompt(seats, text, self._pools(state), "Roll") if seats else None

    def odds(self, state: Battle) -> Odds:
        chance = chance_to_cull(sum(pool.size for pool in self._pools(state)), self.sixes)
        return Odds({}, [Event(f"The Culling succeeds {how_often(chance)}.", self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        battle, now = play.state, adventure(play.state)
        concept, cullers = now.cullings[0].concept, list(map(battle.mythender, _cullers(battle)))
        sixes = sum(thrown.count(CULLS_ON) for thrown in faces)
        dice = (marked(m.name, thrown, CULLS_ON) for m, thrown in zip(cullers, faces, strict=True))
        names = series(mythender.name for mythender in cullers)
        rolled = f"{count(sixes, 'six', 'sixes')} from {names}, and needs {self.sixes}"
        play.say(f"The Culling of {concept} gets {rolled}.", dice=dice)
        if sixes >= self.sixes:
            now.culled += (concept,)
            play.say(f"{concept} is erased from the world.", kind="result")
            text = (
                f"Only these Mythenders remember {concept}. The Mythmaster tells what follows, "
                "reading the words as literally and cruelly as possible."
            )
            play.say(text, "mythender/optional#after-a-culling")
            return
        play.say(f"The Culling fails, and {concept} stays in the world.", kind="result")
        for mythender in cullers:
            failures = (*mythender.persona.failed_cullings, concept)[-MOST_REMEMBERED:]
            mythender.persona = replace(mythender.persona, failed_cullings=failures)

    @staticmethod
    def _pools(battle: Battle) -> list[Pool]:
        concept = adventure(battle).cullings[0].concept
        return [Pool(battle[n].name, culling_dice(battle, n, concept)) for n in _cullers(battle)]


class ForgeWeapon(Decide, id="mythender.forge", rule="mythender/optional#greater-weapons"):
    who: int

    def stage(self, state: Battle) -> Stage:
        return Stage("Greater Weapons", narration="Tell what is taken from the god")

    def ask(self, state: Battle) -> Prompt | None:
        mythender = state[self.who]
        if not mythender.fighting:
            return None
        choices = (
            Choice(
                f"weapon:{i + 1}:{'-'.join(types)}",
                f"{weapon.name} becomes {greater.kind}",
                f"{GREATER_NATURES[types]} · +1 permanent Corruption and Fate",
                (i, greater),
                writes="Its new name",
            )
            for i, weapon in enumerate(mythender.weapons)
            if not weapon.is_greater
            for types in GREATER_NATURES
            for greater in [replace(weapon, types=types)]
        )
        text = f"Does {mythender.name} take a Greater Weapon from {state.myth.name}?"
        return self.prompt(mythender.seat, text, choices, decline="No")

    def answer(self, play: Play, value: tuple[tuple[int, Weapon], str] | None) -> None:
        if value is None:
            return
        mythender, ((index, weapon), words) = play.state.mythender(self.who), value
        if same_name(words, weapon.name):
            raise MythcoreError("A Greater Weapon needs a new name.", field="text", rule=self.rule)
        ready_name = f"{play.state.myth.whose} {weapon.name}"[:LONGEST_NAME]
        name = read_weapon_name(mythender.weapons, index, words or ready_name)
        mythender.weapons[index] = replace(weapon, name=name)
        play.say(f"{mythender.name} takes a Greater Weapon: {name}, {weapon.kind}.", kind="result")
        corruption = mythender.permanent_corruption = min(mythender.permanent_corruption + 1, BOXES)
        fate = mythender.permanent_fate = min(mythender.permanent_fate + 1, FATE_BOXES)
        move_tracks(
            play, mythender, max(mythender.corruption, corruption), max(mythender.fate, fate)
        )
        say_permanent_boxes(play, mythender)
