"""Charging, draining and sundering Weapons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import Battle, Combatant, Wielded
from mythcore.games.mythender.rules.weapons import (
    MIGHT_FOR_THUNDER,
    MIGHT_TO_LIFT_DENIAL,
    SUNDER_REWARDS,
    Box,
    Weapon,
)
from mythcore.games.mythender.steps.base import (
    Decide,
    Happen,
    Play,
    amounts,
    buy,
    paid_choice,
    uses,
)
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import count


def charge_choices(weapon: Weapon) -> list[Choice]:
    return [_charge_choice(index, weapon.boxes[index]) for index in weapon.marked("free")]


@lru_cache(maxsize=256)
def _charge_choice(index: int, box: Box) -> Choice:
    return Choice(f"charge:{index + 1}", f"Charge box {index + 1}", str(box), index)


def charge(play: Play, owner: Combatant, index: int, box: int, rule: str = "") -> None:
    weapon = owner.weapons[index] = owner.weapons[index].with_mark("charged", box)
    play.say(f"{owner.does('charges')} {weapon.name}, storing {weapon.boxes[box]}.", rule)


def _weapon_choices(battle: Battle, fee: int = 0, prefix: str = "") -> Iterator[Choice]:
    actor, taken = battle.actor, [wielded.weapon for wielded in battle.now.wielded]
    for index, weapon in enumerate(actor.weapons):
        if index not in taken and not weapon.sundered:
            might = fee + MIGHT_TO_LIFT_DENIAL if weapon.denied else fee
            state = "denied" if weapon.denied else str(weapon.stored) or weapon.kind
            label = prefix + weapon.name
            yield paid_choice(actor, might, f"weapon:{index + 1}", label, index, state)


def _take_up(play: Play, index: int) -> None:
    actor = play.state.actor
    if (weapon := actor.weapons[index]).denied:
        actor.gain(might=-MIGHT_TO_LIFT_DENIAL)
        actor.weapons[index] = replace(weapon, denied=False)
        text = f"{actor.does('pays')} {MIGHT_TO_LIFT_DENIAL} Might to take back {weapon.name}."
        play.say(text, "mythender/gifts#vicious-denial")
    play.state.now.wielded.append(Wielded(index))
    play.then(ChargeOrDrain(index))


def _second_drain(battle: Battle) -> Use | None:
    """What Dual Wield adds to the price of a drain, if one Weapon is already drained."""
    drained = any(wielded.drained for wielded in battle.now.wielded)
    return next(iter(uses(battle.actor, "second drain")), None) if drained else None


def _drain(play: Play, index: int) -> None:
    actor = play.state.actor
    if use := _second_drain(play.state):
        buy(play, actor, use, "both Weapons are drained")
    weapon, wielded = actor.weapons[index], play.state.now.wielded
    drained = Wielded(index, True, weapon.stored.dice, weapon.stored.might)
    wielded[wielded.index(Wielded(index))] = drained
    actor.weapons[index] = weapon.drained()
    play.say(
        f"{actor.does('drains')} {weapon.name}, for {weapon.stored}.", "mythender/weapons#draining"
    )


class ChooseWeapon(Decide, id="mythender.weapon", rule="mythender/weapons#choosing"):
    def ask(self, state: Battle) -> Prompt:
        actor, choices = state.actor, list(_weapon_choices(state))
        if all(choice.barred for choice in choices):
            choices.append(Choice("no", "No Weapon"))

        def preference(choice: Choice) -> tuple[bool, int, int]:
            if choice.barred or choice.value is None:
                return False, -1, -1
            weapon = actor.weapons[choice.value]
            return not weapon.denied, weapon.stored.dice, len(weapon.marked("free"))

        text = f"Which Weapon {actor.verb('does')} {actor.name} use?"
        return self.prompt(actor.seat, text, choices, default=max(choices, key=preference).id)

    def answer(self, play: Play, value: int | None) -> None:
        if value is None:
            play.say(f"{play.state.actor.does('fights')} on with no Weapon.")
        else:
            _take_up(play, value)


class ChargeOrDrain(Decide, id="mythender.charge-or-drain", rule="mythender/weapons#charging"):
    weapon: int

    def ask(self, state: Battle) -> Prompt:
        actor, weapon = state.actor, state.actor.weapons[self.weapon]
        choices = charge_choices(weapon) or [Choice("use", "Use it as it is", "no free box")]
        if weapon.marked("charged"):
            might = use.might if (use := _second_drain(state)) else 0
            choices.append(paid_choice(actor, might, "drain", "Drain", "drain", str(weapon.stored)))
        more_dice = any(weapon.boxes[box].dice for box in weapon.marked("free"))
        default = "drain" if state.now.scoring.titanic or not more_dice else ""
        verbs = "Charge or drain" if weapon.marked("free") else "Use or drain"
        return self.prompt(actor.seat, f"{verbs} {weapon.name}?", choices, default=default)

    def answer(self, play: Play, value: int | str | None) -> None:
        actor = play.state.actor
        if value is None:
            play.say(
                f"{actor.does('uses')} {actor.weapons[self.weapon].name}, with no box to charge."
            )
        elif isinstance(value, int):
            charge(play, actor, self.weapon, value)
            play.then(FastStrike(self.weapon))
        else:
            _drain(play, self.weapon)


class FastStrike(Decide, id="mythender.fast-strike", rule="mythender/gifts#fast-strike"):
    weapon: int

    def ask(self, state: Battle) -> Prompt | None:
        actor, weapon = state.actor, state.actor.weapons[self.weapon]
        offers = uses(actor, "drain after charging")
        if not offers or offers[0].gift in state.now.used or not weapon.marked("charged"):
            return None
        use, extra = offers[0], _second_drain(state)
        might = use.might + (extra.might if extra else 0)
        choice = paid_choice(actor, might, use.gift, use.name, use, f"drain {weapon.stored}")
        return self.prompt(actor.seat, f"Drain {weapon.name} at once?", [choice], decline="No")

    def answer(self, play: Play, value: Use | None) -> None:
        if value:
            play.state.now.used += (value.gift,)
            buy(play, play.state.actor, value, "the Weapon is drained at once")
            _drain(play, self.weapon)


class DualWield(Decide, id="mythender.dual-wield", rule="mythender/gifts#dual-wield"):
    def ask(self, state: Battle) -> Prompt | None:
        offers = uses(state.actor, "second weapon")
        if not offers or len(state.now.wielded) != 1:
            return None
        choices = _weapon_choices(state, offers[0].might, f"{offers[0].name}: ")
        return self.prompt(state.actor.seat, "Use a second Weapon?", choices, decline="No")

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            actor = play.state.actor
            (use,) = uses(actor, "second weapon")
            buy(play, actor, use, f"the second Weapon is {actor.weapons[value].name}")
            _take_up(play, value)


class CollectDrained(Happen, id="mythender.collect-drained", rule="mythender/weapons#draining"):
    """Drained Might arrives once every Weapon is chosen, so that it cannot pay for Dual Wield."""

    def run(self, play: Play) -> None:
        play.state.actor.gain(might=play.state.now.drained_might)
        play.then(StormOrThunder())


class StormOrThunder(Decide, id="mythender.bonus-dice", rule="mythender/weapons#bonus-thunder"):
    def ask(self, state: Battle) -> Prompt | None:
        actor, titanic = state.actor, state.now.scoring.titanic
        dice = sum(wielded.dice for wielded in state.now.wielded)
        if not dice:
            return None
        choices = [
            Choice("storm", "Storm", "not rolled" if titanic else "builds Thunder", False),
            paid_choice(actor, self._fee(state), "thunder", "Thunder", True, "wins Lightning"),
        ]
        text = f"Are the {dice} bonus dice Storm or Thunder?"
        return self.prompt(actor.seat, text, choices, default="thunder" if titanic else "storm")

    def answer(self, play: Play, value: bool) -> None:
        action, actor, fee = play.state.now, play.state.actor, self._fee(play.state)
        dice = sum(wielded.dice for wielded in action.wielded)
        if value:
            actor.gain(might=-fee)
            action.bonus_thunder += dice
            price = f"for {fee} Might" if fee else "free with a Relic"
            play.say(f"{actor.does('takes')} the {dice} bonus dice as Thunder, {price}.")
        else:
            action.bonus_storm += dice

    @staticmethod
    def _fee(battle: Battle) -> int:
        giving = [battle.actor.weapons[each.weapon] for each in battle.now.wielded if each.dice]
        return 0 if all("relic" in weapon.types for weapon in giving) else MIGHT_FOR_THUNDER


class Sunder(Decide, id="mythender.sunder", rule="mythender/rage#sundering"):
    def ask(self, state: Battle) -> Prompt | None:
        myth = state.myth
        if not myth.may_sunder or any(weapon.sundered for weapon in myth.weapons):
            return None
        choices = []
        for index, weapon in enumerate(myth.weapons):
            charges = count(len(weapon.marked("charged")), "charge")
            choices.append(Choice(f"weapon:{index + 1}", f"Sunder {weapon.name}", charges, index))
        return self.prompt(myth.seat, myth.whether("sunder a Weapon"), choices, decline="No")

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            play.then(SunderReward(value))


class SunderReward(Decide, id="mythender.sunder-reward", rule="mythender/rage#sundering"):
    weapon: int

    def ask(self, state: Battle) -> Prompt:
        weapon = state.myth.weapons[self.weapon]
        charges = len(weapon.marked("charged"))
        rewards = {pool: {pool: by_charges[charges]} for pool, by_charges in SUNDER_REWARDS.items()}
        choices = (Choice(pool, amounts(**gain), "", gain) for pool, gain in rewards.items())
        return self.prompt(state.myth.seat, f"What does sundering {weapon.name} give?", choices)

    def answer(self, play: Play, value: dict[str, int]) -> None:
        myth = play.state.myth
        weapon = myth.weapons[self.weapon] = replace(myth.weapons[self.weapon], sundered=True)
        myth.may_sunder = False
        myth.gain(**value)
        own = "their own" if myth.plural else "its own"
        play.say(f"{myth.does('sunders')} {own} Weapon, {weapon.name}, to gain {amounts(**value)}.")
