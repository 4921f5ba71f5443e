"""Gathering Rage, at the end of each round."""

from mythcore.games.mythender.rules.corruption import BOXES
from mythcore.games.mythender.rules.myths import Rage
from mythcore.games.mythender.rules.state import Battle, PendingWound
from mythcore.games.mythender.steps.base import Decide, Happen, Play, paid_choice
from mythcore.games.mythender.steps.blight_use import boxes_charged_by, create, new_name, owned
from mythcore.games.mythender.steps.corruption_boxes import suffer_corruption
from mythcore.games.mythender.steps.payment import ViciousDenial
from mythcore.games.mythender.steps.weapon_use import charge
from mythcore.games.mythender.steps.wound_responses import wound_steps
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.words import count


class GatherRage(Happen, id="mythender.rage", rule="mythender/rage#gathering-rage"):
    rage: Rage

    def run(self, play: Play) -> None:
        battle, myth, rage = play.state, play.state.myth, self.rage
        if battle.decided:
            return
        if rage.in_aftermath:
            battle.aftermath += (rage,)
            text = f"Gathering Rage: {myth.does(str(rage))}, once the battle is over."
            play.say(text, "mythender/rage#aftermath-effects", kind="turn")
            return
        play.say(f"Gathering Rage: {myth.does(str(rage))}.", kind="turn")
        match rage.effect:
            case "thunder" | "lightning" | "might":
                myth.gain(**{rage.effect: rage.amount})
            case "sunder":
                myth.may_sunder = True
            case "blight":
                play.then(RageBlight())
            case "charge":
                play.then(*[RageCharge()] * rage.amount)
            case "corrupt":
                play.then(*(RageCorruption(who, rage.amount) for who in battle.living))
            case "wound":
                play.then(*(RageWound(who, rage.amount) for who in battle.living), RageWounds())
            case "leave":
                play.then(Leave())
            case "slay" | "fall or die":
                self._slay(play)

    def _slay(self, play: Play) -> None:
        for mythender in map(play.state.mythender, play.state.living):
            falls = self.rage.effect == "fall or die" and mythender.corruption == BOXES
            mythender.standing = "fallen" if falls else "dead"
            end = "Falls, and becomes a Myth" if falls else "dies, with no way back"
            play.say(f"{mythender.name} {end}.", kind="result")


class RageDecision(Decide):
    def stage(self, state: Battle) -> Stage:
        return Stage("Gathering Rage", narration="Describe the Rage")


class RageBlight(RageDecision, id="mythender.rage-blight", rule="mythender/rage#effects"):
    def ask(self, state: Battle) -> Prompt:
        boxes = self._boxes(state)
        writes = f"Name it, or use {new_name(state, 'myth')}"
        choices = [Choice("create", "Create a Blight", "free", writes=writes)]
        for i, blight in owned(state, "myth"):
            detail = f"has {count(blight.charges, 'charge')}, gains {boxes}"
            choices.append(Choice(f"charge:{i + 1}", f"Charge {blight.name}", detail, (i, "")))
        return self.prompt(state.myth.seat, "Create a Blight, or charge one?", choices)

    def answer(self, play: Play, value: tuple[int | None, str]) -> None:
        battle, (index, words) = play.state, value
        if index is None:
            create(play, battle.myth, new_name(battle, "myth", words))
        else:
            blight = battle.blights[index]
            blight.charge(self._boxes(battle))
            charges = count(blight.charges, "charge")
            play.say(f"{battle.myth.does('charges')} {blight.name} to {charges}.")

    @staticmethod
    def _boxes(battle: Battle) -> int:
        return boxes_charged_by(battle, battle.myth) + battle.myth.bonus("blight boxes")


class RageCharge(RageDecision, id="mythender.rage-charge", rule="mythender/rage#effects"):
    def ask(self, state: Battle) -> Prompt | None:
        choices = [
            Choice(f"charge:{i + 1}:{box + 1}", weapon.name, str(weapon.boxes[box]), (i, box))
            for i, weapon in enumerate(state.myth.weapons)
            for box in weapon.marked("free")
        ]
        text = "Which Weapon box does the Rage charge?"
        return self.prompt(state.myth.seat, text, choices) if choices else None

    def answer(self, play: Play, value: tuple[int, int]) -> None:
        charge(play, play.state.myth, *value)


class RageTarget(RageDecision):
    who: int
    might: int

    def offer(self, battle: Battle, verb: str) -> Prompt | None:
        myth, target = battle.myth, battle[self.who]
        if not target.fighting:
            return None
        label = f"{verb} {target.name}"
        choice = paid_choice(myth, self.might, "yes", label)
        return self.prompt(myth.seat, f"{label}?", [choice], decline="No", default="yes")

    def pay(self, play: Play, verb: str) -> None:
        myth, target = play.state.myth, play.state[self.who]
        myth.gain(might=-self.might)
        play.say(f"{myth.does('pays')} {self.might} Might to {verb} {target.name}.")


class RageCorruption(RageTarget, id="mythender.rage-corruption", rule="mythender/rage#effects"):
    def ask(self, state: Battle) -> Prompt | None:
        is_full = state.mythender(self.who).corruption >= BOXES
        return None if is_full else self.offer(state, "Corrupt")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            self.pay(play, "corrupt")
            suffer_corruption(play, play.state.mythender(self.who))


class RageWound(RageTarget, id="mythender.rage-wound", rule="mythender/rage#effects"):
    def ask(self, state: Battle) -> Prompt | None:
        return self.offer(state, "Wound")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            self.pay(play, "Wound")
            play.state.wounds.append(PendingWound(self.who, attacker=None))


class RageWounds(Happen, id="mythender.rage-wounds", rule="mythender/rage#effects"):
    def run(self, play: Play) -> None:
        if play.state.wounds:
            play.then(ViciousDenial(), *wound_steps(play.state))


class Leave(RageDecision, id="mythender.leave", rule="mythender/rage#effects"):
    def ask(self, state: Battle) -> Prompt:
        choices = [Choice("flee", "Flee", "", "flees"), Choice("die", "Die", "", "chooses to die")]
        text = "How does the Myth leave? The Mythenders lose either way."
        return self.prompt(state.myth.seat, text, choices)

    def answer(self, play: Play, value: str) -> None:
        battle, myth = play.state, play.state.myth
        myth.standing = "fled"
        play.say(f"{myth.does(value)}, unbeaten.", kind="result")
        # Leaving earns the god one charge. The book's stat blocks already list that charge in the
        # same round, so it is added here only for a Myth whose Rage does not.
        listed = [rage.effect for rage in battle.aftermath if rage.round == battle.round]
        if myth.rank != "god" and "god charge" not in listed:
            battle.aftermath += (Rage(battle.round, "god charge"),)
