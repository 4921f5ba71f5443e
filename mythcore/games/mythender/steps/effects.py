"""Push Forward: declaring an action's effects, which are then paid for together."""

from mythcore.games.mythender.rules import wounds
from mythcore.games.mythender.rules.blights import LIGHTNING_TO_CREATE
from mythcore.games.mythender.rules.state import MYTH, Battle, PendingWound
from mythcore.games.mythender.steps.base import Decide, Play, paid_choice
from mythcore.games.mythender.steps.blight_use import new_name, why_not_named
from mythcore.kernel.prompts import Choice, Prompt

_NO_WOUND = Choice("no", "No Wound")


def can_borrow(battle: Battle) -> int:
    """Allies may cover up to half of an action's effects."""
    action = battle.now
    if action.actor == MYTH:
        return 0
    theirs = sum([battle[ally].lightning for ally in battle.allies(action.actor)])
    offered = theirs if action.most_lent is None else min(theirs, action.most_lent)
    return min(battle.actor.lightning, offered)


def wound_price(battle: Battle, target: int, double_down: int = 0) -> int:
    foe = battle[target]
    return wounds.lightning_to_wound(
        foe.wound_cost, has_acted=foe.has_acted, double_down=double_down
    )


def _lightning_choice(battle: Battle, price: int, id_: str, label: str, value: object) -> Choice:
    actor, due = battle.actor, battle.now.lightning_due
    detail, barred = f"{price} Lightning" if price else "free", ""
    own = max(actor.lightning - due, 0)
    if due + price <= actor.lightning:
        return Choice(id_, label, detail, value)
    loan = can_borrow(battle)
    if due + price > actor.lightning + loan:
        barred = f"It costs {price} Lightning; {actor.does('has')} {own}"
        if due:
            barred += " left"
        loan_left = actor.lightning + loan - due - own
        barred += f" and can borrow {loan_left}." if loan_left > 0 else "."
    elif price > own:
        detail += f", {price - own} borrowed"
    return Choice(id_, label, detail, value, barred)


def _wound_choice(battle: Battle, target: int, id_: str, value: object) -> Choice:
    foe = battle[target]
    choice = _lightning_choice(battle, wound_price(battle, target), id_, f"Wound {foe.name}", value)
    if choice.barred and not foe.has_acted:
        return choice._replace(
            barred=f"{choice.barred} The cost is tripled until a target has acted."
        )
    return choice


def _declare_wound(play: Play, target: int, *, by_might: bool = False) -> None:
    battle = play.state
    battle.wounds.append(PendingWound(target, battle.now.actor, by_might))
    battle.now.lightning_due += 0 if by_might else wound_price(battle, target)
    play.then(DoubleDown(target))


class ChooseTarget(Decide, id="mythender.target", rule="mythender/wounds#cost"):
    def ask(self, state: Battle) -> Prompt:
        actor = state.actor
        foes = state.living if state.now.actor == MYTH else [MYTH]
        choices = [_wound_choice(state, foe, f"wound:{foe}", foe) for foe in foes]
        paid_alone = (c.id for c in choices if wound_price(state, c.value) <= actor.lightning)
        text = f"{actor.does('has')} {actor.lightning} Lightning. Cause a Wound?"
        return self.prompt(actor.seat, text, [_NO_WOUND, *choices], default=next(paid_alone, ""))

    def answer(self, play: Play, value: int | None) -> None:
        if value is None:
            return
        if play.state.now.actor == MYTH:
            play.then(*(ExtraTarget(who) for who in play.state.living if who != value))
        _declare_wound(play, value)


class ExtraTarget(Decide, id="mythender.extra-target", rule="mythender/wounds#several-targets"):
    target: int

    def ask(self, state: Battle) -> Prompt:
        myth, name = state.myth, state[self.target].name
        choices = [
            Choice("no", f"Spare {name}"),
            paid_choice(myth, wounds.MIGHT_FOR_EXTRA_TARGET, "might", f"Wound {name}", True),
            _wound_choice(state, self.target, "lightning", False),
        ]
        default = "might" if choices[2].barred else "lightning"
        if choices[2].barred and not choices[1].barred:
            del choices[2]
        return self.prompt(myth.seat, f"Wound {name} too?", choices, default=default)

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            play.state.myth.gain(might=-wounds.MIGHT_FOR_EXTRA_TARGET)
        if value is not None:
            _declare_wound(play, self.target, by_might=value)


class DoubleDown(Decide, id="mythender.double-down", rule="mythender/wounds#doubling-down"):
    target: int

    def ask(self, state: Battle) -> Prompt:
        on = f" on {state[self.target].name}" if self.target != MYTH else ""
        choices: list[Choice] = []
        for level in range(1, len(wounds.DOUBLING_MULTIPLIERS)):
            if not choices or not choices[-1].barred:
                price, label = self._extra(state, level), f"Double down +{level}{on}"
                choice = _lightning_choice(state, price, str(level), label, level)
                choices.append(choice._replace(detail=f"another {choice.detail}"))
        return self.prompt(state.actor.seat, f"Double down{on}?", choices, decline="No")

    def answer(self, play: Play, value: int | None) -> None:
        if value:
            play.state.now.lightning_due += self._extra(play.state, value)
            play.state.wound_on(self.target).double_down = value

    def _extra(self, battle: Battle, level: int) -> int:
        return wound_price(battle, self.target, level) - wound_price(battle, self.target)


class CreateBlight(Decide, id="mythender.create-blight", rule="mythender/blights#creating"):
    def ask(self, state: Battle) -> Prompt:
        side, price = state.actor.side, LIGHTNING_TO_CREATE
        create = _lightning_choice(state, price, "create", "Create a Blight", "")
        choices = [create._replace(writes=f"Name it, or use {new_name(state, side)}")]
        for n, blight in enumerate(() if create.barred else state.blights, 1):
            if blight.side != side and not why_not_named(state, side, blight.name):
                label = f"Mirror {blight.name}"
                choices.append(
                    _lightning_choice(state, price, f"mirror:{n}", label, (blight.name, ""))
                )
        return self.prompt(state.actor.seat, "Create a Blight?", choices, decline="No new Blight")

    def answer(self, play: Play, value: tuple[str, str] | None) -> None:
        if value:
            battle, (mirrored, words) = play.state, value
            battle.now.creating = mirrored or new_name(battle, battle.actor.side, words)
            battle.now.lightning_due += LIGHTNING_TO_CREATE


class DestroyBlight(Decide, id="mythender.destroy-blight", rule="mythender/blights#destroying"):
    def ask(self, state: Battle) -> Prompt | None:
        if not state.blights:
            return None
        choices = []
        for index, blight in enumerate(state.blights):
            price = blight.lightning_to_destroy
            is_own = blight.side == state.actor.side
            label = f"Destroy your own {blight.name}" if is_own else f"Destroy {blight.name}"
            choice = _lightning_choice(state, price, f"destroy:{index + 1}", label, (index, price))
            if blight.indestructible:
                choice = choice._replace(barred="It is indestructible until it is drained.")
            # A player rarely wants to destroy their own Blight, so that choice is hidden if barred.
            if not (choice.barred and is_own):
                choices.append(choice)
        return self.prompt(state.actor.seat, "Destroy a Blight?", choices, decline="Destroy none")

    def answer(self, play: Play, value: tuple[int, int] | None) -> None:
        if value:
            play.state.now.destroying, price = value
            play.state.now.lightning_due += price
