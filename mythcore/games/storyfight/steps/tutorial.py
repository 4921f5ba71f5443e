"""The guided story: when each lesson is given, and how the guide plays Thanatos."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from mythcore.games.storyfight.rules import chain
from mythcore.games.storyfight.rules.bid_odds import can_make, chance_to_make
from mythcore.games.storyfight.rules.cards import stacked_deck
from mythcore.games.storyfight.rules.myths import Seat, bonuses, rival
from mythcore.games.storyfight.rules.setup import new_story
from mythcore.games.storyfight.rules.state import Bid, Story
from mythcore.games.storyfight.steps.contests import PASS, BidStep, Declare, Lay
from mythcore.games.storyfight.steps.lessons import LESSONS
from mythcore.games.storyfight.steps.rounds import BeginRound, End, OfferExtraTurn, PlayCard, Turn
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.play.guide import Guide
from mythcore.play.lessons import Advice, Tutorial, taught
from mythcore.words import series

LEARNER: Seat = "Eros"
_RIVAL = rival(LEARNER)
#: The learner can bid exactly on any Motivation, and then has a card left to block with.
_HANDS = ((1, 3, 5, 7, 11), (3, 7, 7, 7, 11))
#: The learner's aspect stays out of sight until the chain has this many cards.
_CARDS_BEFORE_THE_ASPECT = 3
#: An opening bid is poor if the advised bid's chance of holding is higher by this much.
_NEEDLESS_RISK = Fraction(1, 3)


class GuidedStory(Tutorial[Story]):
    game = "storyfight"
    rule = "storyfight/learn#script"
    lessons = LESSONS
    rolls_dice = False
    coaches = True

    def lessons_before(self, state: Story, step: Step[Story]) -> Iterator[str]:
        if state.contest and state[_RIVAL].aspect_used:
            yield "win-ties"
        match step:
            case Turn():
                yield from ("welcome", "chain", "bidding", "back-and-forth")
                if state.chain:
                    yield "twists"
                if state.round > 1:
                    yield "rounds"
                if state.round >= chain.FIRST_ROUND_TO_CONCLUDE:
                    yield "ending"
                if "aspect" in taught(state):
                    yield "other-aspects"
            case OfferExtraTurn():
                # This step follows every story card but the Conclusion.
                yield f"card-{len(state.chain)}"
            case End():
                yield "concluded"

    def advise(self, state: Story, step: Step[Story], prompt: Prompt) -> Advice | None:
        if prompt.seat != LEARNER:
            return _gentle_opening(state, step, prompt)
        if isinstance(step, PlayCard):
            if not state.chain:
                # Mighty Loot follows this card, and is cheap enough for the learner to block.
                return Advice(("play:the-smallest-sandal",), "first-card")
            return Advice(lesson=_turn_lesson(state, prompt))
        assert isinstance(step, BidStep)
        lesson = _bid_lesson(state, step)
        if isinstance(step, Declare):
            is_known = "aspect" in (lesson, *taught(state))
            return Advice(lesson=lesson) if is_known and not step.hopeless else _decline(prompt)
        assert isinstance(step, Lay)
        best = str(self.rules.sensible(state, step, prompt))
        return Advice((best,), lesson, dict(_poor_bids(state, step, prompt, best)))

    def words(self, state: Story, subject: str) -> Mapping[str, object]:
        if not state.chain:
            return dict.fromkeys(("headline", "verdict", "score", "result"), "")
        own, other = state.influence(LEARNER), state.influence(_RIVAL)
        score = f"You have {own} influence, and {_RIVAL} has {other}"
        last = state.chain[-1].winner
        wins = own > other or (own == other and last == LEARNER)
        reason = ", and the Conclusion breaks the tie" if own == other else ""
        return {
            "headline": "You score" if last == LEARNER else f"{_RIVAL} scores",
            "verdict": _verdict(state),
            "score": f"{score}.",
            "result": f"{score}{reason}. So {'you win' if wins else f'{_RIVAL} wins'} the game.",
        }


def _gentle_opening(story: Story, step: Step[Story], prompt: Prompt) -> Advice | None:
    """Have Thanatos bid low on the second card, so that the learner has the chance of a twist."""
    if len(story.chain) != 1:
        return None
    if isinstance(step, PlayCard):
        aligned = (each.id for each in prompt.choices if story.card(each.value).side == _RIVAL)
        return Advice(tuple(aligned))
    if isinstance(step, Lay) and not story.contested.bids:
        half = story.contested.value / 2
        single_cards = [each for each in prompt.choices if len(each.value) == 1]
        return Advice((min(single_cards, key=lambda each: abs(each.value[0] - half)).id,))
    return _decline(prompt) if isinstance(step, Declare) else None


def _decline(prompt: Prompt) -> Advice:
    """An aspect's first choice is to save it, unless there is no bid without it."""
    return Advice((prompt.choices[0].id,))


def _aspect_is_due(story: Story) -> bool:
    is_new = "aspect" not in taught(story) and not story[LEARNER].aspect_used
    return is_new and len(story.chain) >= _CARDS_BEFORE_THE_ASPECT


def _turn_lesson(story: Story, prompt: Prompt) -> str:
    if "read-a-card" not in taught(story):
        return "read-a-card"
    if _aspect_is_due(story):
        return "aspect"
    if chain.must_conclude(story, LEARNER, extra=False):
        return "must-conclude"
    if any(story.card(choice.value).type == "Conclusion" for choice in prompt.choices):
        return "may-conclude"
    return "turn"


def _bid_lesson(story: Story, step: BidStep) -> str:
    contest, player = story.contested, story[LEARNER]
    if not contest.bids:
        # An opening bid shares its screen with the choice of card, whose lesson is the one shown.
        return "turn"
    can_match = step.aspect == "Match fate" and contest.needed
    if can_match and isinstance(step, Declare) and _aspect_is_due(story):
        return "aspect"
    if not can_match and not can_make(player.hand, contest.needed):
        return "cannot-lead"
    if story.card(contest.card).type == "Conclusion":
        return "last-bid"
    return "outbid" if contest.owner == LEARNER else "block"


def _poor_bids(story: Story, step: Lay, prompt: Prompt, best: str) -> Iterator[tuple[str, str]]:
    """Give each poor bid's id, with the lesson that explains it."""
    contest, unseen, held = story.contested, story.unseen_by(LEARNER), len(story[_RIVAL].hand)
    after = {
        each.id: contest.after(Bid(LEARNER, each.value, step.aspect)) for each in prompt.choices
    }
    risks = {id_: chance_to_make(then.needed, unseen, held) for id_, then in after.items()}
    is_a_lost_cause = (
        story.card(contest.card).type == "Conclusion"
        and story.winner_after(contest.card, LEARNER) != LEARNER
        and not chain.must_conclude(story, LEARNER, extra=False)
    )
    for id_, then in after.items():
        if not contest.bids and is_a_lost_cause:
            yield id_, "too-soon"
        elif id_ == best:
            continue
        elif id_ == PASS:
            yield id_, "missed-chance"
        elif then.ahead != LEARNER:
            yield id_, "short-bid"
        elif not contest.bids and risks[id_] - risks[best] >= _NEEDLESS_RISK:
            yield id_, "risky-bid"


def _verdict(story: Story) -> str:
    """Say who won the last story card, and what it scored."""
    place, owner, winner = story.chain[-1]
    card = story.card(place)
    if winner == LEARNER:
        how = f"{_RIVAL} did not beat your bid" if owner == winner else f"You blocked {_RIVAL}"
        gains = "You gain"
    else:
        how = f"You did not beat {_RIVAL}'s bid" if owner == winner else f"{_RIVAL} blocked you"
        gains = f"{_RIVAL} gains"
    colours = {LEARNER: "your colour", _RIVAL: f"{_RIVAL}'s colour"}
    reasons = {
        "its alignment": f"a card in {colours[winner]}",
        "the twist": f"twisting a card in {colours[rival(winner)]}",
    }
    reasons |= {each.name: "the Hero's quality" for each in story.hero.qualities}
    extras = [f"{bonus} for {reasons[why]}" for why, bonus in bonuses(card, story.hero, winner)]
    parts = f", including {series(extras)}" if extras else ""
    return f"{how}. {gains} {story.gain(place, winner)} influence{parts}."


GUIDE = Guide(GuidedStory())


def lay_out() -> tuple[Story, Sequence[Step[Story]]]:
    story = new_story({}).story
    story[LEARNER].aspect, story[_RIVAL].aspect = "Match fate", "Win ties"
    story[LEARNER].hand, story[_RIVAL].hand = map(list, _HANDS)
    story.leader, story.pile = LEARNER, stacked_deck(_HANDS)
    return GUIDE.begin(story, [BeginRound(), End()])
