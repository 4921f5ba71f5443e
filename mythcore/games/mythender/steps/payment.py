"""Push Forward: paying for the declared effects, with allies' help, and then applying them."""

from dataclasses import replace

from mythcore.games.mythender.rules import wounds
from mythcore.games.mythender.rules.blights import LIGHTNING_TO_CREATE
from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps.base import (
    Decide,
    Happen,
    Play,
    amounts,
    buy,
    paid_choice,
    uses,
)
from mythcore.games.mythender.steps.blight_use import create, destroy
from mythcore.games.mythender.steps.effects import (
    ChooseTarget,
    CreateBlight,
    DestroyBlight,
    wound_price,
)
from mythcore.games.mythender.steps.wound_responses import wound_steps
from mythcore.games.mythender.steps.wound_roll import grievous_harm_offers
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Step


def _shortfall(battle: Battle) -> int:
    lent = sum(lightning for _, lightning in battle.now.loans)
    return battle.now.lightning_due - battle.actor.lightning - lent


class PushForward(Happen, id="mythender.push-forward", rule="mythender/push-forward#effects"):
    def run(self, play: Play) -> None:
        battle = play.state
        richest = sorted(battle.allies(battle.now.actor), key=lambda who: -battle[who].lightning)
        play.then(ChooseTarget(), CreateBlight(), DestroyBlight(), *map(Lend, richest), Pay())


class Lend(Decide, id="mythender.lend", rule="mythender/push-forward#sharing-lightning"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        ally, short = state[self.who], _shortfall(state)
        most = min(short, ally.lightning)
        if most <= 0:
            return None
        choices = (
            Choice(str(n), f"{n} Lightning" if n else "None", "", n) for n in range(most + 1)
        )
        text = f"{state.actor.name} needs {short} more Lightning. How much does {ally.name} give?"
        return self.prompt(ally.seat, text, choices, default=str(most))

    def answer(self, play: Play, value: int) -> None:
        if value:
            play.state.now.loans.append((self.who, value))


class Pay(Happen, id="mythender.pay", rule="mythender/push-forward#sharing-lightning"):
    def run(self, play: Play) -> None:
        battle, action, actor = play.state, play.state.now, play.state.actor
        if _shortfall(battle) > 0:
            self._withdraw(play)
            return
        for who, lightning in action.loans:
            battle[who].gain(lightning=-lightning)
            actor.gain(lightning=lightning)
            play.say(f"{battle[who].name} gives {actor.name} {lightning} Lightning.")
        actor.gain(lightning=-action.lightning_due)
        play.then(Destroy(), Wound())
        if action.creating:
            text = f"{actor.does('pays')} {LIGHTNING_TO_CREATE} Lightning for a Blight."
            play.say(text, "mythender/blights#creating")
            create(play, actor, action.creating)

    @staticmethod
    def _withdraw(play: Play) -> None:
        battle, action = play.state, play.state.now
        name, short = battle.actor.name, _shortfall(battle)
        play.say(f"{name} still lacks {short} Lightning, and must choose the effects again.")
        action.most_lent = sum(lightning for _, lightning in action.loans)
        action.creating, action.destroying, action.lightning_due, action.loans = "", None, 0, []
        battle.wounds.clear()
        play.then(PushForward())


class Destroy(Happen, id="mythender.destroy", rule="mythender/blights#destroying"):
    def run(self, play: Play) -> None:
        battle = play.state
        if battle.now.destroying is not None:
            blight = destroy(battle, battle.now.destroying)
            price = blight.lightning_to_destroy
            paying = f"for {price} Lightning" if price else "at no cost"
            play.say(f"{battle.actor.does('destroys')} {blight.name}, {paying}.", kind="result")


class Wound(Happen, id="mythender.wound", rule="mythender/wounds#cost"):
    def run(self, play: Play) -> None:
        battle = play.state
        if not battle.wounds:
            return
        raises: list[Step[Battle]] = []
        for wound in battle.wounds:
            target = battle[wound.target]
            lightning, might = wound_price(battle, wound.target, wound.double_down), 0
            if wound.by_might:
                # Might replaces only the base cost. Doubling down still takes Lightning.
                lightning -= wound_price(battle, wound.target)
                might = wounds.MIGHT_FOR_EXTRA_TARGET
            price = amounts(lightning=lightning, might=might)
            text = f"{battle.actor.does('Wounds')} {target.name} for {price}"
            if wound.double_down:
                text += f", doubling down for Wound number +{wound.double_down}"
            if lightning and not target.has_acted:
                text += ". The cost is tripled because the target has not acted yet"
            play.say(f"{text}.")
            raises += grievous_harm_offers(battle, wound, late=False)
        play.then(*raises, ViciousDenial(), *wound_steps(battle))


class ViciousDenial(Decide, id="mythender.deny", rule="mythender/gifts#vicious-denial"):
    def ask(self, state: Battle) -> Prompt | None:
        offers = uses(state.myth, "deny weapon")
        if not offers or state.wounds[0].target == MYTH:
            return None
        choices = (
            paid_choice(
                state.myth,
                use.might,
                f"deny:{wound.target}:{index + 1}",
                f"Deny {state[wound.target].name}'s {weapon.name}",
                (wound.target, index, use),
            )
            for use in offers
            for wound in state.wounds
            for index, weapon in enumerate(state[wound.target].weapons)
            if weapon.can_be_denied
        )
        text = "Deny a Weapon, with Vicious Denial?"
        return self.prompt(state.myth.seat, text, choices, decline="Deny none")

    def answer(self, play: Play, value: tuple[int, int, Use] | None) -> None:
        if value:
            who, index, use = value
            target = play.state[who]
            weapon = target.weapons[index] = replace(target.weapons[index], denied=True)
            buy(play, play.state.myth, use, f"{target.name} is denied {weapon.name}")
