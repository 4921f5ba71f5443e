"""The odds beside each choice, against what the engine does with every possible throw.

MYTHCORE_THOROUGH=1 checks ten choices of each kind, and not one.
"""

import os
import re
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from mythcore import new
from mythcore.games.dimensions.rules.state import BAZAARS
from mythcore.games.mythender.steps.wound_roll import RollWounds
from mythcore.games.titan.rules.attacks import open_attacks
from mythcore.kernel.game import match_of
from mythcore.kernel.prompts import CHANCE
from mythcore.kernel.steps import Rethrow
from mythcore.play import registry
from tests.games.dimensions.table import Table
from tests.throws import exact_average, throws_by_mark, throws_by_total
from tests.web.table.advice import Shown, odds_shown, odds_shown_with_main, positions, seated
from tests.web.table.visitor import Visitor

#: How many choices of each kind are checked.
EACH = 10 if os.environ.get("MYTHCORE_THOROUGH") else 1
GAMES = list(registry.GAMES)


def kind_of(match):
    return match.step.id.partition(".")[2]


def needs_more_dice(match):
    return match.prompt and isinstance(match.step, Rethrow)


def told(before, after):
    return " ".join(entry.text for entry in after.log[len(before.log) :])


def made(match, shown):
    """Take the choice in the page, as a reader would, and press the main button."""
    visitor = seated(match)
    visitor.send("submit", **{shown.field: shown.value})
    assert not visitor.refusal
    return match_of(visitor.game)


def assert_agrees(shown, exact):
    """The page rounds to one decimal place, or to a whole percent between 10% and 90%."""
    if not shown.is_chance:
        rounding = 0.05
    elif 0.1 <= exact <= 0.9:
        rounding = 0.005
    else:
        rounding = 0.0005
    assert abs(shown.amount - exact) <= rounding + 1e-6, f"{shown} should be {exact:.4f}"


def check(game, trials, kinds, work_out, read=odds_shown):
    """Check a choice of each kind. `work_out` gives its exact figure, or None to pass it over."""
    met = Counter()
    for match in positions(game, trials):
        kind = kind_of(match)
        wanted = [k for k in kinds if k[0] == kind and met[k] < EACH]
        if not wanted or not kinds[wanted[0]](match):
            continue
        offered = [s for s in read(seated(match)) if s.field.rpartition("-")[0] == kind]
        for key in wanted:
            uncertain = (s for s in offered[::-1] if not s.is_chance or 0.05 < s.amount < 0.95)
            shown = next((s for s in uncertain if re.search(key[1], s.what)), None)
            if shown and (exact := work_out(match, shown)) is not None:
                met[key] += 1
                assert_agrees(shown, exact)
        if all(met[key] >= EACH for key in kinds):
            break
    assert set(kinds) - set(met) == set()


def always(match):
    return True


def _mythender(match, shown):
    before = made(match, shown)
    while before.prompt.seat != CHANCE:
        before.play(before.prompt.default)
    was = before.position.state

    def outcome(after):
        if needs_more_dice(after):
            return None
        text = told(before, after)
        if isinstance(before.step, RollWounds) or kind_of(before) == "reroll-wound":
            rolling = [wound.target for wound in was.wounds]
            if kind_of(before) == "reroll-wound":
                rolling = [before.step.who]
            left = dict(zip(rolling, re.findall(r"leaving (\d+)", text), strict=False))
            named = (who for who in rolling if shown.what.endswith(was[who].name))
            thunder = int(left[next(named, rolling[0])])
            return thunder == 0 if shown.is_chance else thunder
        if shown.what in ("Thunder", "Lightning", "Faces death"):
            # The last action's gains are in the pools, whatever the game has gone on to ask.
            now, then = after.position.state[was.now.actor], was.actor
            if shown.is_chance:
                return now.thunder == 0
            return getattr(now, shown.what.lower()) - getattr(then, shown.what.lower())
        if shown.what == "more Fate":
            who = was.adventure.moment.who
            return after.position.state[who].fate - was[who].fate
        signs = {
            "Fate": "so Fate must advance",
            "Sympathy": "wins the mortal's sympathy",
            "Resists": "resists, and gains no Corruption",
            "Culls": "is erased from the world",
            "All die": "There is a tie",
        }
        return signs.get(shown.what, shown.what) in text

    return exact_average(before, outcome, throws_by_mark)


def test_mythenders_odds_are_what_its_dice_then_do():
    def before_the_roll(match):
        action = match.position.state.action
        return len(match.prompt.choices) > 1 and not (action and action.faces)

    def close_to_death(match):
        battle = match.position.state
        return len(match.prompt.choices) > 1 and not any(w.faces for w in battle.wounds)

    kinds = {
        ("actor", "Thunder"): always,
        ("scale", "Lightning"): always,
        ("scale", "Fate"): always,
        ("scale", "Faces death"): always,
        ("charge-or-drain", "Thunder|Lightning"): always,
        ("bonus-dice", "Lightning"): always,
        ("blight", "Lightning"): always,
        ("sureness", "Thunder|Lightning"): before_the_roll,
        ("relentless", "Thunder"): always,
        ("target", "Ends|Fells"): always,
        ("target", "left"): always,
        ("double-down", "Ends|Fells"): always,
        ("grievous-harm", "Ends|Fells"): close_to_death,
        ("resist", "Ends|Fells|left"): close_to_death,
        ("unrepentant", "left"): always,
        ("moment", "Sympathy"): always,
        ("moment", "Fate"): always,
        ("stance", "Resists"): always,
        ("commit-murder", "All die"): always,
        ("judge-concept", "Culls"): always,
    }
    check("mythender", range(200), kinds, _mythender)


def chance_of_the_stunt(before):
    def succeeds(after):
        return None if needs_more_dice(after) else "the Stunt succeeds" in told(before, after)

    return exact_average(before, succeeds, throws_by_mark)


def test_mythwatchs_odds_are_what_its_dice_then_do():
    def work_out(match, shown):
        return chance_of_the_stunt(made(match, shown))

    check("mythwatch", range(4), {("move", "Succeeds"): always}, work_out)


@pytest.mark.parametrize(("taps", "threshold"), [(["Bram's fate die"], 3), ([], 2)])
def test_a_thresholds_key_counts_the_fate_dice_that_are_spent(taps, threshold):
    guide = seated(match_of(new("mythwatch", seed=1)))
    for tap in taps:
        guide.press(tap)
    key = next(
        b
        for b in guide.all("button")
        if (b["aria-label"] or "").startswith(f"Threshold {threshold}")
    )
    guide.send("submit", **{key["data-picks"]: key["value"]})
    percent = key["aria-label"].split()[-1].removesuffix("%")
    shown = Shown(key["data-picks"], key["value"], "Succeeds", percent, is_chance=True)

    assert_agrees(shown, chance_of_the_stunt(match_of(guide.game)))


def _titan(match, shown):
    before = made(match, shown)
    if kind_of(match) == "hex":
        before = _end_the_move_and_strike(before, match.step.who, shown.what)
    blow = before and before.position.state.blow
    if not blow or before.prompt.seat != CHANCE:
        return None
    target = before.position.state[blow.target]

    def outcome(after):
        if needs_more_dice(after):
            return None
        text = told(before, after)
        hits = int(re.search(r"(\d+) hits?: the ", text)[1])
        if shown.what == "Carries":
            return hits > target.hits_left
        return f"the {target.name} is slain" in text if shown.is_chance else hits

    return exact_average(before, outcome, throws_by_mark)


def _end_the_move_and_strike(match, who, what):
    if kind_of(match) == "piece":
        match.play("done")
    battle = match.position.state
    for choice in match.prompt.choices if match.prompt and kind_of(match) == "strike" else ():
        blow = choice.value
        if blow and blow.striker == who and what == f"Slays the {battle[blow.target].name}":
            match.play(choice.id)
            if kind_of(match) == "penalty":
                match.play("no")
            return match
    return None


def test_titans_odds_are_what_its_dice_then_do():
    def strikes(test):
        def found(match):
            battle = match.position.state
            blows = [choice.value for choice in match.prompt.choices if choice.value]
            aims = (a for b in blows for _, a in open_attacks(battle, battle[b.striker]))
            return all(map(test, aims))

        return found

    def is_late(match):
        return match.position.state.turn > 1

    terrain = {("strike", "Slays"): strikes(lambda aim: aim.modifiers), ("hex", "Slays"): is_late}
    check("titan", range(3, 60), {**terrain, ("penalty", "Carries"): always}, _titan)
    check("titan", range(3, 60), {("strike", "hits"): strikes(lambda aim: aim.ranged)}, _titan)
    sixes = strikes(lambda aim: aim.confirms_on)
    check("titan", range(3, 60), {("strike", "hits"): sixes, ("penalty", "Slays"): always}, _titan)


def _dimensions(match, shown):
    before, seat = made(match, shown), match.prompt.seat
    # Nobody plays any more, so each takes the first answer that a page offers.
    while before.prompt.seat != CHANCE:
        if kind_of(before) in ("aim-jinx", "aim-escort") and len(before.prompt.choices) > 1:
            return None
        before.play(before.prompt.default)
    world = before.position.state
    bout = world.bout

    def outcome(after):
        ends = r"succeeds? in|fails? in" if bout and bout.kind == "mission" else "goes to"
        ends = ends if bout else r"gains? \d+ Gold|moves? .*to "
        while not (end := re.search(ends, text := told(before, after))):
            if kind_of(after) == "steer":
                return any(c.value.space in BAZAARS for c in after.prompt.choices)
            if after.prompt.seat == CHANCE:
                return None
            after.play(after.prompt.default)
        if shown.what == "Gold":
            return int(end[0].split()[1])
        if not bout:
            return after.position.state.active.space in BAZAARS
        if bout.kind == "mission":
            return end[0].startswith("succeed")
        whose = seat if shown.what.startswith(("Wins", "Beats")) else world.active.name
        pawns = (s.pawn for s in bout.sides if s.pawn.who >= 0 and world[s.pawn.who].name == whose)
        return text[end.end() :].startswith(f" {world.name_of(next(pawns))}")

    return exact_average(before, outcome, throws_by_total)


def test_dimensions_odds_are_what_its_dice_then_do():
    def has_a_choice(match):
        return len(match.prompt.choices) > 1

    kinds = {
        ("act", "^Wins$"): has_a_choice,
        ("act", "Succeeds"): has_a_choice,
        ("act", "Deveel"): has_a_choice,
        ("travel", "Bazaar"): always,
        ("travel", "Gold"): always,
        ("bolster", "Succeeds"): has_a_choice,
        ("pay-cards", ""): has_a_choice,
        ("pay-bribe", ""): has_a_choice,
        ("offer-natives", "wins?$"): has_a_choice,
        ("offer-negation", ""): has_a_choice,
        ("aim-jinx", ""): has_a_choice,
    }
    check("dimensions", range(5, 80), kinds, _dimensions, odds_shown_with_main)


def test_story_fights_odds_are_the_share_of_possible_hands_that_cannot_beat_the_bid():
    def work_out(match, shown):
        seat, before = match.prompt.seat, made(match, shown)
        contest = before.position.state.contest
        if not contest or contest.ahead != seat:
            return None
        other = next(each for each in match.seats if each != seat)
        own, theirs = contest.total(seat), contest.total(other)
        wins_ties = contest.ties == contest.side(other)

        def can_beat(hand):
            bids = (bid for size in range(len(hand)) for bid in combinations(hand, size + 1))
            return any(own + 1 - wins_ties <= theirs + sum(bid) <= contest.value for bid in bids)

        story = before.position.state
        unseen = sorted(story.pile + story[other].hand)
        hands = Counter(combinations(unseen, len(story[other].hand)))
        return 1 - fmean(list(map(can_beat, hands)), weights=list(hands.values()))

    def is_an_answer(match):
        return bool(match.position.state.contest.bids)

    check("storyfight", range(30), {("bid", "Safe"): is_an_answer}, work_out)
    openings = {("bid", "Safe"): always, ("card", "Safe"): always}
    check("storyfight", range(30), openings, work_out)


def some_positions(game, step=7, most=8):
    for number, match in enumerate(positions(game, range(3, 6))):
        if number >= step * most:
            return
        if number % step == 0:
            yield match


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_and_the_dice_to_come_make_no_difference_to_the_odds(game):
    found = 0
    for seed, match in enumerate(some_positions(game)):
        odds = list(odds_shown(seated(match)))
        assert list(odds_shown(seated(match.redeal(match.prompt.seat, seed)))) == odds
        found += bool(odds)
    assert found


@pytest.mark.parametrize("game", GAMES)
def test_with_the_odds_off_the_table_shows_none(game):
    for match in some_positions(game, step=5, most=10):
        visitor = seated(match, odds="no")
        spoken = " ".join(element["aria-label"] or "" for element in visitor.elements)
        assert not re.search(r"%|\bavg\b|average|every time|Odds ", visitor.text + spoken)


def test_the_switch_is_kept_with_the_game():
    visitor = Visitor("mythender")
    visitor.press("Play solo")
    assert "Fate 50%" in visitor.text

    visitor.send(**{"option-odds": "no"})

    assert "%" not in Visitor("mythender", save=visitor.save).text


def test_a_mission_shows_the_chance_of_all_its_rolls():
    # Guile 3 beats Savvy 4 in 16,941 throws of 46,656, and three times running 4.8% of the time.
    table = Table().give(0, "investigation").land()

    text = seated(match_of(table.game)).text

    assert "Attempt Succeeds 4.8%" in text
    assert "Odds are as things stand" in text


def test_where_a_myth_wounds_several_a_choice_shows_only_its_own_targets_odds():
    visitor = Visitor("mythender", scene="several-targets")

    for name in ("Sigrun", "Eamon", "Zahra"):
        assert re.findall(r"Fells (\w+)", visitor.button(f"Wound {name}").text) == [name]


def test_a_long_shot_is_not_rounded_to_nothing():
    # Twelve dice all show under 3 one time in 531,441.
    match = match_of(new("mythender", seed=1, myth="Draugr"))
    while kind_of(match) != "target" or not match.position.state.now.actor:
        match.play(match.prompt.default)
    battle = match.position.state
    battle.actor.lightning, battle.myth.thunder, battle.myth.track = 99, 12, (3, 3)

    assert "Ends under 0.1%" in seated(match).text
