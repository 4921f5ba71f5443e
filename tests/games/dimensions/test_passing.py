"""When the table stops a person to answer another player, and what its passes give away."""

import pytest

import mythcore
from mythcore.games.dimensions.bots import passing
from mythcore.kernel.game import match_of
from mythcore.play.access import DEVICE
from mythcore.play.room import Room
from mythcore.play.taps import Play, TakeDevice
from tests.games.dimensions.table import LOSE, WIN, Table

THREE = "Massha", "Garkin", "Diz-Ne"


def asked(table, **options):
    room = Room(table.match)
    room.seating.options.update(options)
    return room.asked


def ann_boosts_a_scam_on_bo(ann, bo):
    table = Table(*THREE).give(0, "con tact").give(2, "blunder")
    table.ann.reputation, table.bo.reputation = ann, bo
    return table.land(on_bo=True).play("scam:1-pawn", "play:con")


@pytest.mark.parametrize(
    ("ann", "bo", "expected"),
    [(2, 9, None), (9, 2, "Cy"), (22, 23, "Cy")],
    ids=["it would help the leader", "it would hinder the leader", "the game could end"],
)
def test_a_bystander_is_offered_a_negation_unless_it_would_only_help_the_leader(ann, bo, expected):
    assert asked(ann_boosts_a_scam_on_bo(ann, bo)) == expected


def test_a_setting_brings_every_chance_back():
    assert asked(ann_boosts_a_scam_on_bo(2, 9), **{"ask-2": "always"}) == "Cy"


@pytest.mark.parametrize(("hand", "expected"), [("hand:1", None), ("hand:2", "Cy")])
def test_a_look_at_a_hand_stops_only_its_owner(hand, expected):
    table = Table(*THREE).give(0, "spy").give(2, "blunder").land().play("play:spy", hand)

    assert asked(table) == expected


@pytest.mark.parametrize(
    ("caster", "dice", "expected"),
    [(0, WIN, None), (0, LOSE, "Ann"), (1, WIN, "Bo"), (1, LOSE, None)],
)
def test_a_jinx_is_offered_only_on_dice_that_went_against_its_owner(caster, dice, expected):
    assert asked(Table().give(caster, in_play="jinx").land().play("locals", dice)) == expected


@pytest.mark.parametrize(("in_play", "expected"), [("", None), ("gus", "Bo")])
def test_natives_are_offered_only_against_a_player_with_something_to_lose(in_play, expected):
    table = Table().give(0, in_play=in_play).give(1, "lynch-mob").land().play("no")

    assert asked(table) == expected


def test_staying_out_passes_the_rest_of_that_turn_alone():
    table = ann_boosts_a_scam_on_bo(9, 2)
    out = {"out-2": passing.moment(table.world)}
    assert asked(table, **out) == "Cy"

    table.play("no", "play:tact")
    assert (asked(table), asked(table, **out)) == ("Cy", None)
    table.world.round += 1
    assert asked(table, **out) == "Cy"


def test_against_bots_no_question_has_one_answer():
    room = Room(match_of(mythcore.new("dimensions", seed=1, players=4, goal=10)))
    room.seat_bots(dict.fromkeys(room.match.seats[1:], "sensible"))
    room.move_on()
    while prompt := room.match.prompt:
        if room.asked:
            assert len(prompt.choices) > 1 or prompt.numbers
            room.match.play(prompt.default)
        room.move_on()


def watched_by_ann(bos_hand, bos_spell):
    """List who is asked what through two rounds, in which Ann plays a card and Bo plays none."""
    table = Table().give(0, "con bluff", "gus").give(1, bos_hand, bos_spell).land(on_bo=True)
    room, seen = Room(table.match), []
    room.match.manual = False
    while room.match.position.state.round < 2:
        if room.screen(DEVICE).awaited:
            room.tap(DEVICE, TakeDevice())
        offered = [choice.id for choice in room.match.prompt.choices]
        wanted = ("scam:1-pawn", "play:con") if room.asked == "Ann" else ()
        answer = next(id_ for id_ in (*wanted, "stay", "no", *offered) if id_ in offered)
        seen.append((room.asked, room.match.step.id.partition(".")[2]))
        room.tap(DEVICE, Play([(answer, "")]))
    return seen


def test_two_people_are_asked_the_same_questions_whatever_they_hold():
    armed = watched_by_ann("blunder lynch-mob chez-perv suspicious side-trip", "jinx")
    unarmed = watched_by_ann("caper heist fiasco stand-in predicament", "levitate")

    assert armed == unarmed
    steps = {step for seat, step in unarmed if seat == "Bo"}
    assert steps >= {"offer-negation", "offer-natives", "offer-halt", "bolster", "travel-on"}
