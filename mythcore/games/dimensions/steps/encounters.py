"""Attacks on other players' pawns: chains of scams, counterattacks and combat."""

from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import CARDS, names
from mythcore.games.dimensions.rules.contests import COUNTERATTACK_MARGIN
from mythcore.games.dimensions.rules.state import ENCOUNTER, MISSION, Bout, Pawn, World
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    GainReputation,
    Happen,
    Next,
    Play,
    card_choices,
    lose,
)
from mythcore.games.dimensions.steps.contest_roll import Outcome, contest
from mythcore.kernel.prompts import Choice, Prompt

MOST_FROM_SCAMS = 3
REPUTATION_FOR_COMBAT = 3


def attacks(world: World, attacker: Pawn, target: Pawn, *, counter: bool = False) -> Choices:
    name, key = world.name_of(target), target.lone or target.who
    if not attacker.lone:
        yield Choice(f"scam:{key}-pawn", f"Scam {name}", "", Scam(attacker, target, counter, 0))
    if world[attacker.who].role.starts_combat:
        yield Choice(f"fight:{key}-pawn", f"Fight {name}", "", Combat(attacker, target))


def strikes(world: World) -> dict[Pawn, list[str]]:
    """Map each enemy character to the roaming Companions who can still attack it this turn."""
    found: dict[Pawn, list[str]] = {}
    for card, space in world.active.roaming.items():
        for enemy in world.enemies_at(space, world.turn.who):
            fresh = card not in world.turn.used and f"struck {enemy.who}" not in world.turn.used
            if card in world.turn.sent and fresh and not enemy.lone:
                found.setdefault(enemy, []).append(card)
    return found


class Encounter(Happen, id="dimensions.encounter", rule="dimensions/encounters#attack"):
    attack: Next

    def run(self, play: Play) -> None:
        play.state.turn.busy, play.state.turn.phase = True, ENCOUNTER
        play.then(self.attack, EndEncounter())


class Strike(Decide, id="dimensions.strike", rule="dimensions/characters#assassins"):
    def ask(self, state: World) -> Prompt | None:
        choices = [
            Choice(
                f"strike:{card}-{enemy.who}",
                f"{CARDS[card].name} attacks {state.name_of(enemy)}",
                "",
                Combat(Pawn(self.who, card), enemy),
            )
            for enemy, cards in strikes(state).items()
            for card in cards
        ]
        if not choices:
            return None
        text = "Your assassin has landed on a rival. Does it attack?"
        return self.offer(state, text, choices, decline="Do not attack", default=choices[0].id)

    def choose(self, play: Play, value: "Combat") -> None:
        play.state.turn.used += [value.attacker.lone, f"struck {value.defender.who}"]
        play.then(value, self)


class EndEncounter(
    Happen, id="dimensions.end-encounter", rule="dimensions/playing-cards#take-control"
):
    def run(self, play: Play) -> None:
        world = play.state
        for card, owner in sorted(world.turn.borrowed.items()):
            for player in world.players:
                if card in player.companions:
                    player.give_up(card)
                    world[owner].companions.append(card)
                    play.say(f"{CARDS[card].name} returns to {world[owner].name}.")
                    break
        world.turn.borrowed, world.turn.phase = {}, MISSION


class Scam(Happen, id="dimensions.scam", rule="dimensions/encounters#scams"):
    attacker: Pawn
    defender: Pawn
    counter: bool
    #: The Reputation that this chain has earned.
    earned: int

    def bout(self) -> Bout:
        return ratings.scam(self.attacker, self.defender)

    def run(self, play: Play) -> None:
        world = play.state
        play.say(f"{world[self.attacker.who].does('scams')} {world.name_of(self.defender)}.")
        contest(play, self.bout(), ScamOutcome(self.counter, self.earned))


class ScamOutcome(Outcome, id="dimensions.scam-outcome", rule="dimensions/encounters#scams"):
    counter: bool
    earned: int

    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        scammer, victim = bout.attacker.pawn, bout.defender.pawn
        if attacker_won and victim.lone:
            _take_card(play, scammer.who, victim.who, victim.lone)
        elif attacker_won:
            play.then(ClaimPrize(scammer.who, victim.who, self.counter, self.earned))
        elif margin >= COUNTERATTACK_MARGIN and not self.counter:
            play.then(Counterattack(victim.who, victim.lone, scammer.who))


def _take_card(play: Play, who: int, victim: int, card: str) -> None:
    world = play.state
    holder = world[who if card in world[who].companions else victim]
    holder.give_up(card)
    (world[who].objects if CARDS[card].kind == "Object" else world[who].companions).append(card)
    world.turn.borrowed.pop(card, None)
    play.say(f"{world[who].does('wins')} {CARDS[card].name} from {world[victim].name}.")


class ClaimPrize(Decide, id="dimensions.claim-prize", rule="dimensions/encounters#prizes"):
    victim: int
    counter: bool
    earned: int

    def ask(self, state: World) -> Prompt:
        victim = state[self.victim]
        prizes = [Choice("reputation", "Gain 1 Reputation", "", "reputation")]
        if victim.gold:
            prizes.append(Choice("gold", f"Steal {victim.gold} Gold", "", "gold"))
        borrowed = sorted(c for c, owner in state.turn.borrowed.items() if owner == self.victim)
        prizes += card_choices("Take", victim.objects + victim.escort + borrowed)
        return self.offer(state, f"Your scam on {victim.name} worked. Choose a prize.", prizes)

    def choose(self, play: Play, value: str) -> None:
        player, victim = play.state[self.who], play.state[self.victim]
        earned = self.earned + 1 if value == "reputation" else self.earned
        if earned < MOST_FROM_SCAMS:
            play.then(ScamAgain(self.who, self.victim, self.counter, earned))
        if value == "reputation":
            play.then(GainReputation(self.who, 1))
        elif value == "gold":
            play.say(f"{player.does('steals')} {victim.gold} Gold from {victim.name}.")
            player.gold, victim.gold = player.gold + victim.gold, 0
        else:
            _take_card(play, self.who, self.victim, value)


class ScamAgain(Decide, id="dimensions.scam-again", rule="dimensions/encounters#prizes"):
    victim: int
    counter: bool
    earned: int

    def ask(self, state: World) -> Prompt:
        pawns, name = (Pawn(self.who), Pawn(self.victim)), state[self.victim].name
        scam = Scam(*pawns, self.counter, self.earned)
        text = f"Scam again? You have won {self.earned} of a possible {MOST_FROM_SCAMS} Reputation."
        again = Choice("again", f"Scam {name} again", "", scam)
        return self.offer(state, text, [again], decline="Stop scamming", default="again")


class Counterattack(
    Decide, id="dimensions.counterattack", rule="dimensions/contests#counterattack"
):
    lone: str
    scammer: int

    def ask(self, state: World) -> Prompt:
        choices = attacks(state, Pawn(self.who, self.lone), Pawn(self.scammer), counter=True)
        scammer = state[self.scammer].name
        text = f"The scam failed by {COUNTERATTACK_MARGIN} or more. Counterattack {scammer}?"
        return self.offer(state, text, choices, decline="Do not counterattack")

    def choose(self, play: Play, value: Next) -> None:
        play.say(f"{play.state[self.who].does('counterattacks')}.")
        play.then(value)


class Combat(Happen, id="dimensions.combat", rule="dimensions/encounters#combat"):
    attacker: Pawn
    defender: Pawn

    def bout(self) -> Bout:
        return ratings.combat(self.attacker, self.defender)

    def run(self, play: Play) -> None:
        world, (who, lone) = play.state, self.attacker
        deed = f"{CARDS[lone].name} attacks" if lone else world[who].does("attacks")
        play.say(f"{deed} {world.name_of(self.defender)}.")
        contest(play, self.bout(), CombatOutcome())


class CombatOutcome(Outcome, id="dimensions.combat-outcome", rule="dimensions/encounters#combat"):
    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        world = play.state
        winner, loser = bout.attacker.pawn, bout.defender.pawn
        if not attacker_won:
            winner, loser = loser, winner
        if loser.lone:
            lose(play, loser.who, [loser.lone])
        else:
            if loot := world[loser.who].objects:
                play.say(f"{world[winner.who].does('takes')} {names(loot)}.")
                world[winner.who].objects += loot
                world[loser.who].objects = []
            lose(play, loser.who, list(world[loser.who].companions))
        if bout.is_between_characters:
            play.then(GainReputation(winner.who, REPUTATION_FOR_COMBAT))
