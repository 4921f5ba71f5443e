"""The table of Myth Dimensions, tap by tap."""

import pytest

import mythcore
from mythcore.games.dimensions.rules.cards import CARDS
from mythcore.kernel.game import match_of
from mythcore.play.room import Room
from tests.games.dimensions.table import LOSE, WIN, Table, fight, scam
from tests.web.table.visitor import Visitor


def seated(game, bots=("Bo",), **options):
    room = Room(match_of(game))
    room.match.manual = False
    room.seat_bots(dict.fromkeys(bots, "sensible"))
    room.seating.options.update({"speed": "instant", **options})
    room.move_on()
    return Visitor("dimensions", save=room.save())


def tap(visitor, choice):
    button = next(b for b in visitor.all("button") if b["value"] == choice)
    visitor.send("submit", **{button["data-picks"]: choice})


def turn(visitor):
    view = visitor.game.view()
    return view["round"], view["turn"]


def test_the_main_button_offers_a_sensible_move_and_another_button_ends_the_turn():
    hand = "caper con tact style bluff haggle barter flattery rhetoric diplomacy"
    table = Table().give(0, f"dragon-poker stand-in {hand}").land()
    visitor = seated(table.game)
    first_card = next(e for e in visitor.elements if e["class"] == "mc-leaf")
    assert (table.prompt.default, first_card["data-choice"]) == ("no", "attempt:caper")
    assert visitor.button("End the turn")["data-choice"] == "no"

    visitor.go_on()
    assert visitor.game.view()["played"] == ["Caper"]


def test_a_quiet_turn_takes_at_most_four_taps_besides_its_contests():
    game = mythcore.new("dimensions", seed=4, players=["Ann", "Bo", "Cy"])
    visitor, taps = seated(game, ("Bo", "Cy"), **{"ask-0": "never"}), []
    for _ in range(40):
        if not visitor.game.view()["contest"]:
            taps.append(turn(visitor))
        # The main button would play cards, so decline or travel wherever another button can.
        if quiet := [b for b in visitor.all("button") if b["data-choice"] in ("no", "move")]:
            visitor.send("submit", **{quiet[0]["data-picks"]: quiet[0]["value"]})
        else:
            visitor.go_on()
    own = [taps.count(each) for each in set(taps) if each[1] == "Ann"]

    assert len(own) >= 8
    assert max(own) <= 4


def test_a_tapped_card_is_played_and_no_more_and_the_chance_follows():
    visitor = seated(scam(hand="con tact decoy").game)
    assert "Ann Guile 3 Bo Savvy 4 36% for Ann. 64% for Bo." in visitor.text

    tap(visitor, "play:con")
    assert "Guile 5 Guile 3 + Con 2 Bo Savvy 4 55% for Ann." in visitor.text
    assert visitor.game.view("Ann")["players"][0]["hand"] == ["Tact", "Decoy"]


def test_a_hand_of_thirty_is_stacked_with_the_playable_cards_first():
    guile = [card.id for card in CARDS.values() if (card.kind, card.text) == ("Event", "Guile +2")]
    visitor = seated(scam(hand=" ".join(["caper", "gus", *guile[:28]])).game)

    assert visitor.text.index("Event ×28") < visitor.text.index("Caper")
    kinds = [e["data-kind"] for e in visitor.elements if e["class"] == "mc-leaf"]
    assert kinds == ["Event", "Mission", "Companion", "Character"]


def test_a_lit_space_is_travelled_to_by_a_tap():
    # Ann starts at home, at 1 o'clock, so a 2 moves her 3 spaces.
    visitor = seated(Table().begin().play("move", "2").game)
    lit = {b["aria-label"]: b for b in visitor.all("button") if b["class"] == "mc-lit"}
    assert set(lit) == {"On the clock: Go to 4 o'clock", "On the clock: Go to 10 o'clock"}

    space = lit["On the clock: Go to 10 o'clock"]
    visitor.send("submit", **{space["data-picks"]: space["value"]})
    assert visitor.game.view()["players"][0]["space"] == 10


def test_a_die_thrown_at_home_shows_its_bonus():
    assert "Travel, +1 at home" in seated(Table().begin().play("move", "2").game).text


def test_a_mission_says_which_of_its_rolls_this_is():
    table = Table().give(0, "caper con").land().play("attempt:caper", WIN)

    assert "A Mission: roll 2 of 3" in seated(table.game).text


def test_only_the_viewers_own_pawn_is_marked():
    visitor = seated(Table().land().play("no").game, bots=("Ann",))

    assert [e["data-moves"] for e in visitor.elements if e.has("data-own")] == ["pawn-1-"]


def test_a_card_that_cannot_be_played_shows_its_text_and_rule_on_a_tap():
    visitor = seated(Table().give(0, "con tact").land().game)
    visitor.press("Con")

    assert "When: In a contest. The same in your hand: Tact. Read its rule" in visitor.text


def test_a_cards_panel_closes_when_its_hand_is_hidden():
    visitor = seated(Table().give(0, "con").give(1, "jinx").land().game, bots=())
    visitor.press("I am Ann", "End the turn")
    visitor.send(panel="card:con")

    assert "Guile +2" not in visitor.text


def test_a_rivals_sheet_shows_the_cards_in_play_and_not_the_hand():
    visitor = seated(Table().give(1, "caper", "gus jinx").land().game)
    visitor.press("Bo")

    assert "1 card in hand · 1 Spell placed" in visitor.text
    assert [name in visitor.text for name in ("Gus", "Caper", "Jinx")] == [True, False, False]


@pytest.mark.parametrize(
    ("label", "is_asked_again"), [("Stay out of this turn", False), ("Let this one stand", True)]
)
def test_a_bystander_can_stay_out_of_a_turn_with_one_press(label, is_asked_again):
    table = Table().give(0, "master-plan sound-thinking").give(1, "blunder").land()
    visitor = seated(table.play("play:master-plan").game, bots=("Ann",))
    visitor.press(label)

    assert ("Negate Sound Thinking" in visitor.text) == is_asked_again


def test_the_winning_roll_stays_in_sight():
    table = fight()
    table.ann.reputation = 22
    visitor = seated(table.play(WIN).game)
    status = next(e for e in visitor.elements if e["role"] == "status")

    assert any(e["aria-label"] == "Ann: 6, 6, 6" for e in visitor.elements)
    assert " ".join(status.text.split()).endswith(
        "The roll goes to Ann, 20 to 4. Ann wins the game."
    )


def test_no_two_buttons_share_a_label():
    game = mythcore.new("dimensions", seed=4, players=6, companions=True)
    visitor = seated(game, game.seats[1:])
    for _ in range(40):
        labels = [b["aria-label"] or b.text.strip() for b in visitor.all("button")]
        assert len(set(labels)) == len(labels)
        visitor.go_on()


@pytest.mark.parametrize(
    ("asking", "card", "asked"),
    [
        ("able", "lynch-mob", True),
        ("able", "caper", False),
        ("matters", "caper", True),
        ("never", "lynch-mob", False),
        ("always", "caper", True),
    ],
)
def test_each_player_chooses_when_to_be_asked_for_an_answer(asking, card, asked):
    table = Table().give(0, in_play="gus").give(1, card).land()
    visitor = seated(table.game, bots=(), **{"ask-1": asking})
    visitor.press("I am Ann")
    visitor.press("End the turn")
    visitor.press("I am Bo")

    assert ("Play a Natives card on Ann?" in visitor.text) == asked


def test_setting_a_window_to_pass_moves_the_game_on():
    table = Table().give(0, in_play="gus").give(1, "lynch-mob").land().play("no")
    visitor = seated(table.game, bots=("Ann",))
    visitor.press("Menu")
    visitor.choose("Never")
    visitor.send("advance")

    assert "Roll to move" in visitor.text


def test_the_hand_over_screen_shows_nobodys_cards():
    visitor = seated(Table().give(0, "caper").give(1, "lynch-mob", "jinx").land().game, bots=())
    visitor.press("I am Ann")
    assert ("Caper" in visitor.text, "Lynch Mob" in visitor.text) == (True, False)

    visitor.press("End the turn")
    assert "Pass the device to Bo" in visitor.text
    assert not any(name in visitor.answer["html"] for name in ("Caper", "Lynch", "Jinx"))


def test_a_bots_turn_is_shown_a_step_at_a_time():
    visitor = seated(Table().give(0, "caper").land().game, speed="steady")
    visitor.press("End the turn")

    assert (visitor.answer["wait"], turn(visitor)[1]) == (1000, "Bo")
    assert "Caper" in visitor.text


def test_whoever_threw_real_dice_for_a_foe_throws_them_again_after_a_jinx():
    table = Table().give(0, in_play="jinx").land().play("locals", LOSE, "cast:jinx", "dice:1")
    room = Room(table.match)
    room.seat_bots({"Bo": "sensible"})

    assert (table.step, room.asked, room.unprompted_answer()) == ("roll-again", "Ann", None)


def test_a_redeal_changes_nothing_on_the_page():
    game = mythcore.new("dimensions", seed=2, players=["Ann", "Bo", "Cy"], companions=True, goal=12)
    bot, compared = mythcore.bot("sensible"), 0
    while game.prompt:
        if game.prompt.seat == "Ann" and len(game.prompt.choices) > 1 and compared < 20:
            deals = (game.redeal("Ann", seed) for seed in (1, 2))
            first, second = (seated(deal, ("Bo", "Cy")).answer["html"] for deal in deals)
            assert first == second
            compared += 1
        game.play(bot.choose(game))
    assert compared == 20


def test_taking_another_seats_character_swaps_the_two():
    visitor = Visitor("dimensions")
    visitor.press("Set up your own")
    visitor.choose("Garkin")
    visitor.go_on()

    assert visitor.game.seats == ("Garkin", "Isstvan", "Aahz & Skeeve")


def test_a_refused_set_up_names_its_cause_and_keeps_the_fields():
    visitor = Visitor("dimensions")
    visitor.press("Set up your own")
    visitor.send("submit", **{"name.0": "<b>Åsa</b>", "home.1": "1"})
    assert "1 o'clock is chosen twice" in visitor.refusal

    visitor.send("submit", **{"home.1": "2"})
    assert visitor.game.seats == ("<b>Åsa</b>", "Isstvan", "Garkin")
    assert "<b>Åsa" not in visitor.answer["html"]


def race(visitor):
    view = visitor.game.view()
    return view["goal"], [player["reputation"] for player in view["players"]]


def test_quick_start_is_the_short_game_and_the_race_shows_each_head_start():
    visitor = Visitor("dimensions")
    visitor.press("Quick start")

    assert race(visitor) == (16, [4, 9, 8])
    assert "of 16 Reputation, from a head start of 9" in " ".join(
        visitor.button("Isstvan").text.split()
    )
    assert visitor.button("Garkin")["style"] == "--start:50%;--run:50%"


def test_the_first_screen_tells_the_head_starts_and_who_begins():
    game = mythcore.new("dimensions", players=["Ann", "Bo"], short=True, dice="manual")
    game.play("6 1")
    status = next(e for e in seated(game).elements if e["role"] == "status")

    told = " ".join(status.text.split())
    assert told == "Ann plays first. Head starts: Ann 2 and Bo 6. Ann to play."


def test_the_forms_goal_follows_the_short_game_until_it_is_changed():
    visitor = Visitor("dimensions")
    visitor.press("Set up your own")
    assert "The first to 25 Reputation wins. Everyone starts on 0." in visitor.text

    visitor.send(short="yes")
    visitor.send(players="2")
    assert (
        "to 11 Reputation wins. It begins with Aahz & Skeeve on 2 and Isstvan on 6" in visitor.text
    )

    visitor.send(goal="40")
    visitor.send("submit", players="3")
    assert race(visitor) == (40, [10, 24, 20])


def test_a_rematch_of_a_short_game_gives_the_same_head_starts():
    game, bot = mythcore.new("dimensions", seed=1, short=True, goal=4), mythcore.bot("sensible")
    while game.prompt:
        game.play(bot.choose(game))
    visitor = seated(game, bots=())
    visitor.press("Rematch")

    assert (visitor.over, race(visitor)) == (False, (4, [1, 2, 2]))
