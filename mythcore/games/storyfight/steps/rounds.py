"""The shape of a story: the deal, its rounds and turns, and the ending."""

from functools import lru_cache

from mythcore.games.storyfight.rules import chain, tale
from mythcore.games.storyfight.rules.cards import HAND, deck_without
from mythcore.games.storyfight.rules.myths import SEATS, Card, Seat, bonuses, rival
from mythcore.games.storyfight.rules.state import ASPECTS, Aspect, Link, Story
from mythcore.games.storyfight.steps.contests import bid_steps, turn_stage
from mythcore.games.storyfight.steps.fate_draw import Play, draw
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Do
from mythcore.words import series

REFILL = 2
LAST_ROUND_FOR_AN_EXTRA_TURN = 3


class Deal(Do[Story], id="storyfight.deal", rule="storyfight/rounds#set-up"):
    """Deal the hands, and pick at random any Hero or aspect that the players have not chosen."""

    hero: int | None
    aspects: tuple[Aspect | None, ...]

    def run(self, play: Play) -> None:
        story, chance = play.state, play.chance
        story.hero_number = chance.below(len(story.myth.heroes)) if self.hero is None else self.hero
        play.say(story.myth.opening, kind="story")
        play.say(story.hero.text, kind="story")
        story.pile = list(deck_without(()).elements())
        chance.shuffle(story.pile)
        for seat, aspect in zip(SEATS, self.aspects, strict=True):
            story[seat].aspect = aspect or list(ASPECTS)[chance.below(len(ASPECTS))]
            draw(play, seat, HAND, self.rule)
        story.leader = SEATS[chance.below(len(SEATS))]


class BeginRound(Do[Story], id="storyfight.round", rule="storyfight/rounds#order"):
    def run(self, play: Play) -> None:
        story = play.state
        story.round += 1
        if story.round > 1:
            # On a tie, `max` returns the first seat, so the last round's closer leads.
            story.leader = max((story.closer, story.leader), key=story.influence)
        play.say(f"Round {story.round}: {story.leader} plays first", kind="heading")
        if story.round > 1:
            for seat in (story.leader, story.closer):
                draw(play, seat, REFILL, "storyfight/fate#refill")
        play.then(Turn(story.leader), Turn(story.closer), BeginRound())


class Turn(Do[Story], id="storyfight.turn", rule="storyfight/fate#no-opening"):
    """Begin a turn, redrawing the owner's hand until it can open on some story card."""

    seat: Seat
    extra: bool = False

    def run(self, play: Play) -> None:
        story, seat = play.state, self.seat
        hand, story.choosing = story[seat].hand, (seat, self.extra)
        if not hand:
            draw(play, seat, 1, self.rule)
        while not chain.can_open(story, seat, self.extra):
            why = "too high to bid on any playable story card"
            play.say(f"{seat} shows and discards {series(hand)}: {why}.", reveals=True)
            story.discards += hand
            size, hand[:] = len(hand), []
            draw(play, seat, size, self.rule)
        play.then(PlayCard(seat, self.extra), Resolve(), OfferExtraTurn(seat))


class PlayCard(Ask[Story], id="storyfight.card", rule="storyfight/chain#labels"):
    seat: Seat
    extra: bool
    always_asks = True

    def stage(self, state: Story) -> Stage:
        return turn_stage(state, self.seat)

    def ask(self, state: Story) -> Prompt:
        player, cards, options, openable = state[self.seat], state.myth.cards, [], []
        lowest = min(player.hand)
        for place, why in chain.reasons(state, self.seat, self.extra).items():
            card = cards[place]
            if not why and lowest > card.value and not player.can_use("Match fate"):
                why = f"Your lowest fate card, {lowest}, is over this card's fate value."
            options.append(_card_choice(card, place, why))
            if not why and lowest <= card.value:
                openable.append(options[-1].id)
        return self.prompt(self.seat, "Which story card comes next?", options, default=openable[0])

    def answer(self, play: Play, value: int) -> None:
        story, card = play.state, play.state.card(value)
        story[self.seat].deck.remove(value)
        story.choosing, story.contest = None, story.new_contest(value, self.seat)
        play.say(f"{self.seat} plays {card.title} (fate value {card.value}).", kind="turn")
        play.then(*bid_steps(story, self.seat))


@lru_cache(maxsize=1024)
def _card_choice(card: Card, place: int, barred: str) -> Choice:
    detail = f"{card.type}, fate value {card.value}, {card.side}"
    return Choice(f"play:{card.id}", card.title, detail, place, barred)


class Resolve(Do[Story], id="storyfight.resolve", rule="storyfight/influence#worth"):
    def run(self, play: Play) -> None:
        story, contest = play.state, play.state.contested
        card, winner = story.card(contest.card), contest.ahead
        tale.add_to_chain(story, Link(contest.card, contest.owner, winner))
        story.discards += contest.spent
        story.contest = None

        extras = [f"{bonus} for {why}" for why, bonus in bonuses(card, story.hero, winner)]
        verb = "twists" if card.is_twisted_by(winner) else "wins"
        gained = story.gain(contest.card, winner)
        play.say(f"{winner} {verb} {card.title}, and gains {gained} influence.", kind="result")
        if extras:
            parts = series([f"{card.influence} for the card", *extras])
            play.say(f"That is {parts}.", "storyfight/influence#alignment")
        passage = tale.told(story, len(story.chain) - 1)
        play.say(passage.text, "storyfight/influence#telling", kind="story")
        if card.type == "Conclusion":
            play.skip_to(End)
        elif winner != contest.owner:
            draw(play, winner, 1, "storyfight/fate#refill")


class OfferExtraTurn(Ask[Story], id="storyfight.extra", rule="storyfight/aspects#extra-turn"):
    seat: Seat

    def stage(self, state: Story) -> Stage:
        return Stage(f"{self.seat}: your aspect")

    def ask(self, state: Story) -> Prompt | None:
        if not state[self.seat].can_use("Extra turn") or state.round > LAST_ROUND_FOR_AN_EXTRA_TURN:
            return None
        last = state.round == LAST_ROUND_FOR_AN_EXTRA_TURN
        options = [
            Choice(
                "no",
                "Take no extra turn",
                "your last chance" if last else "save it for later",
                False,
            ),
            Choice(
                "extra-turn",
                "Take an extra turn",
                "fill your hand, and play another story card",
                True,
            ),
        ]
        return self.prompt(self.seat, "Use your aspect, Extra turn?", options)

    def answer(self, play: Play, value: bool) -> None:
        if value:
            play.state[self.seat].aspect_used = True
            play.say(f"{self.seat} takes an extra turn.")
            draw(play, self.seat, HAND, self.rule)
            play.then(Turn(self.seat, extra=True))


class End(Do[Story], id="storyfight.end", rule="storyfight/influence#winner"):
    def run(self, play: Play) -> None:
        story = play.state
        last = story.chain[-1].winner
        story.winner = winner = max((last, rival(last)), key=story.influence)
        high, low = story.influence(winner), story.influence(rival(winner))
        how = f"with {high} influence to {low}"
        if high == low:
            how = f"by winning the Conclusion, with influence level at {high}"
        for text in tale.ending(story):
            play.say(text, kind="story")
        play.say(f"{winner} wins the story {how}.", kind="result")
        play.winners = (winner,)
