"""One roll of any contest: the chance to flee, the cards, the dice and the verdict."""

from mythcore.dice.distribution import yes_or_no
from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.contests import DICE, attacker_wins
from mythcore.games.dimensions.rules.effects import GOLD_FOR_A_POINT, Boost, Escape, TakeControl
from mythcore.games.dimensions.rules.secrets import may_hold
from mythcore.games.dimensions.rules.state import FOE, Bout, Cast, Side, World
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    Happen,
    Menu,
    Next,
    Play,
    card_choice,
    card_choices,
    lose,
)
from mythcore.games.dimensions.steps.card_play import Aim, play_choice, playable
from mythcore.games.dimensions.steps.dice_roll import Roll, take_totals
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import percent


def contest(play: Play, bout: Bout, outcome: "Outcome") -> None:
    play.state.bout = bout
    players = [side.pawn.who for side in bout.sides if side.pawn.who != FOE]
    defender = bout.defender.pawn.who
    can_flee = bout.defender.stat == "fight" and defender != FOE
    fleeing = [OfferEscape(defender)] if can_flee else []
    play.then(*fleeing, *map(OfferBonuses, players), RollBout(), outcome)


def sides(world: World, who: int) -> tuple[Bout, Side, Side]:
    """Return the present bout, the side of `who`, and the opposing side."""
    bout = world.bout
    assert bout
    own, other = bout.sides if bout.attacker.pawn.who == who else bout.sides[::-1]
    return bout, own, other


def lead_of(world: World, who: int) -> tuple[int, bool]:
    """How far a player is ahead in the present bout, and whether they are attacking."""
    bout, own, _ = sides(world, who)
    lead = ratings.lead(world, bout)
    return (lead, True) if own is bout.attacker else (-lead, False)


def _companions_to_take(world: World, who: int) -> list[str]:
    bout, _, other = sides(world, who)
    return world[other.pawn.who].escort if bout.is_between_characters else []


class OfferEscape(Menu, id="dimensions.offer-escape", rule="dimensions/playing-cards#escape"):
    def ask(self, state: World) -> Prompt | None:
        bout, _, attacker = sides(state, self.who)
        if bout.escaped or not may_hold(state, self.who, Escape):
            return None
        cards = (play_choice(self.who, card, Flee()) for card in playable(state[self.who], Escape))
        text = f"Escape from {ratings.side_name(state, attacker)}?"
        return self.offer(state, text, cards, decline="Stand and fight")


class Flee(Happen, id="dimensions.flee", rule="dimensions/playing-cards#escape"):
    def run(self, play: Play) -> None:
        assert play.state.bout
        play.state.bout.escaped = True
        play.say("The fight is called off, and nobody wins it.", kind="result")


class OfferBonuses(Menu, id="dimensions.bolster", rule="dimensions/playing-cards#bonuses"):
    def title(self, world: World) -> str:
        return f"{world[self.who].name}: contest"

    def ask(self, state: World) -> Prompt | None:
        bout, own, _ = sides(state, self.who)
        if bout.escaped or not (state[self.who].hand or state[self.who].spells):
            return None
        text = f"Play a card to add to your {own.stat.capitalize()}?"
        return self.offer(state, text, self._cards(state, own), decline="Play no more cards")

    def _cards(self, world: World, own: Side) -> Choices:
        who, player = self.who, world[self.who]
        for card in playable(player, Boost):
            if not (amount := ratings.bonus(world, own, card)):
                continue
            match effect_of(card, Boost).per:
                case "bribe":
                    if player.gold >= GOLD_FOR_A_POINT:
                        yield play_choice(who, card, AddBonus(), PayBribe(who))
                case "discard":
                    if len(player.hand) > 1:
                        yield play_choice(who, card, AddBonus(), PayCards(who))
                case _:
                    yield play_choice(who, card, AddBonus(), detail=f"+{amount}")
        if _companions_to_take(world, who):
            for card in playable(player, TakeControl):
                yield play_choice(who, card, ChangeSides(), AimAtEscort(who))

    def choose(self, play: Play, value: Next) -> None:
        """After each card the other side may add cards again, until both sides pass in a row."""
        _, _, other = sides(play.state, self.who)
        if other.pawn.who != FOE and not isinstance(play.pending[-1], OfferBonuses):
            play.then(OfferBonuses(other.pawn.who))
        play.then(value, self)


class PayBribe(Decide, id="dimensions.pay-bribe", rule="dimensions/playing-cards#sliding"):
    def ask(self, state: World) -> Prompt:
        points = range(1, state[self.who].gold // GOLD_FOR_A_POINT + 1)
        choices = (Choice(str(n), f"Buy +{n}", "", n) for n in sorted({1, points[-1]}))
        text = f"How big a bonus do you buy? Each +1 costs {GOLD_FOR_A_POINT} Gold."
        return self.offer(state, text, choices, numbers=points)

    def choose(self, play: Play, value: int) -> None:
        player = play.state[self.who]
        player.gold -= value * GOLD_FOR_A_POINT
        play.state.played[-1].paid = value
        play.say(f"{player.does('pays')} {value * GOLD_FOR_A_POINT} Gold.")


class PayCards(Decide, id="dimensions.pay-cards", rule="dimensions/playing-cards#sliding"):
    def ask(self, state: World) -> Prompt:
        played = state.played[-1]
        each = effect_of(played.card, Boost).amount
        cards = card_choices("Discard", state[self.who].hand)
        text = f"Discard a card for a bonus of +{each}. Your bonus so far is +{each * played.paid}."
        return self.offer(state, text, cards, decline="Discard no more" if played.paid else "")

    def choose(self, play: Play, value: str) -> None:
        lose(play, self.who, [value])
        play.state.played[-1].paid += 1
        play.then(self)


class AddBonus(Happen, id="dimensions.add-bonus", rule="dimensions/playing-cards#bonuses"):
    def run(self, play: Play) -> None:
        world, played = play.state, play.state.played[-1]
        bout, own, _ = sides(world, played.who)
        amount = ratings.bonus(world, own, played.card, played.paid)
        name = CARDS[played.card].name
        own.terms.append((name, amount))
        total = ratings.total(world, bout, own)
        play.say(f"{name} adds {amount}, making {own.stat.capitalize()} {total}.")


class AimAtEscort(Aim, id="dimensions.aim-escort", rule="dimensions/playing-cards#take-control"):
    def targets(self, world: World) -> Choices:
        for card in _companions_to_take(world, self.who):
            yield card_choice("Take", card, (card, CARDS[card].name))


class ChangeSides(Happen, id="dimensions.turncoat", rule="dimensions/playing-cards#take-control"):
    def run(self, play: Play) -> None:
        world, played = play.state, play.state.played[-1]
        card, loser = played.target, sides(world, played.who)[2].pawn.who
        world[loser].give_up(card)
        world[played.who].companions.append(card)
        if world.turn.borrowed.pop(card, None) is None:
            world.turn.borrowed[card] = loser
        play.say(f"{CARDS[card].name} changes sides for this encounter.")


class RollBout(Roll, id="dimensions.roll-bout", rule="dimensions/contests#roll"):
    def dice(self, world: World) -> tuple[str, list[Cast]]:
        bout, blank = world.bout, (0,) * DICE
        assert bout
        return "Roll the contest", [
            Cast(ratings.side_name(world, s), s.pawn.who, blank, ratings.total(world, bout, s))
            for s in bout.sides
            if not bout.escaped
        ]

    def odds(self, state: World) -> Odds:
        bout = state.bout
        assert bout
        attacking = bout.attacker.pawn.who != FOE
        side = bout.attacker if attacking else bout.defender
        chance = ratings.chance(lead_of(state, side.pawn.who)[0], attacking=attacking)
        name = ratings.side_name(state, side)
        sentence = Event(f"The chance for {name} is {percent(chance)}.", self.rule)
        return Odds({f"A win for {name}": yes_or_no(chance)}, [sentence])


class Outcome(Happen):
    """Announces who won the bout. A subclass applies the consequences in `settle`."""

    def run(self, play: Play) -> None:
        world, bout = play.state, play.state.bout
        assert bout
        world.bout = None
        if bout.escaped:
            return
        attack, defence = take_totals(world)
        won = attacker_wins(attack, defence)
        winner = ratings.side_name(world, bout.attacker if won else bout.defender)
        score = f"{max(attack, defence)} to {min(attack, defence)}"
        if attack == defence:
            text, rule = f"A tie at {attack} goes to {winner}.", "dimensions/contests#ties"
        else:
            text, rule = f"The roll goes to {winner}, {score}.", "dimensions/contests#roll"
        play.say(text, rule, kind="result")
        self.settle(play, bout, won, abs(attack - defence))

    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        raise NotImplementedError
