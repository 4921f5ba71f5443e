"""The party's cards: their emblems, their odds, and the moves that are made by touching them."""

from mythcore.games.mythwatch.web import portraits
from tests.games.mythwatch.web.guide import Guide


def faces(guide, kind):
    return [" ".join(b.text.split()) for b in guide.all("button") if b["class"] == kind]


def spoken(guide):
    return [button["aria-label"] for button in guide.all("button")]


def test_no_two_mythmakers_have_the_same_emblem():
    for start in range(50):
        names = ("Anouk", *(f"Player {start + n}" for n in range(7)))
        assert len(set(portraits.of(names))) == 8


def test_a_mythmakers_emblem_does_not_depend_on_their_place_in_the_party():
    assert portraits.of(("Ann", "Bram"))[0] == portraits.of(("Bram", "Dewi", "Ann"))[2]


def test_every_rating_counts_the_threshold_and_the_fate_dice_that_are_picked_up():
    guide = Guide(mythmakers=2)
    guide.tap("Threshold 1")
    guide.press("Anouk's fate die")
    # Two dice and a fate die all miss one time in eight.
    assert "Bram: Mind Stunt, dice: 2, 88% succeeds" in spoken(guide)


def test_a_rating_shows_the_odds_of_the_modifier_that_comes_back_with_it():
    guide = Guide(mythmakers=2)
    guide.tap("Threshold 1")
    guide.type("dice-", "1")
    guide.tap("Bram: Mind")
    assert "Anouk: Mind Stunt, dice: 5, 50% succeeds" in spoken(guide)


def test_no_odds_are_shown_once_they_are_turned_off():
    guide = Guide(mythmakers=2)
    guide.send(**{"option-odds": "no"})
    assert "%" not in guide.text


def test_a_second_tap_puts_a_fate_die_back():
    guide = Guide(mythmakers=2)
    guide.press("Anouk's fate die", "Bram's fate die", "Anouk's fate die", "Roll")
    assert [each["fate_dice"] for each in guide.game.view()["mythmakers"]] == [3, 2]


def test_the_cards_show_where_a_cascade_would_leave_everyone():
    # Anouk has 3 and loses 5. Her fall takes Bram's 2, and each fall takes 2 of Chidi's 7.
    assert faces(Guide("cascade"), "mc-pick") == [
        "Choose Anouk 3 → 0 Falls",
        "Choose Bram 2 → 0 Falls",
        "Choose Chidi 7 → 3",
    ]


def test_turns_are_taken_in_the_order_that_the_cards_are_tapped_and_the_cards_follow_it():
    guide = Guide(mythmakers=3)
    guide.press("Take turns", "Choose Bram", "Choose Bram", "Choose Chidi", "Choose Bram")
    guide.go_on()
    guide.press("Next turn")

    assert faces(guide, "mc-who") == [
        "Chidi 10 of 10 Resolve",
        "Bram, has the turn 10 of 10 Resolve",
        "Anouk 10 of 10 Resolve",
    ]
    assert "Round 1 · 0:05" in guide.text


def test_an_override_is_aimed_by_tapping_a_card():
    guide = Guide(mythmakers=2)
    guide.press_in_menu("Override")
    guide.press("Choose Bram")
    guide.type("override-number", "4")
    guide.go_on()
    assert [each["resolve"] for each in guide.game.view()["mythmakers"]] == [10, 4]


def test_a_name_opens_that_sheet_with_links_to_its_rules():
    guide = Guide(mythmakers=2)
    guide.press("Bram 10")
    assert "Bram's sheet" in [element["aria-label"] for element in guide.elements]
    assert "/site/mythwatch/stunts/#fate-dice" in [link["href"] for link in guide.all("a")]


def test_a_player_whose_guide_is_a_bot_can_tap_only_their_fate_dice():
    guide = Guide(mythmakers=1)
    guide.send(**{"seat-0": "sensible"})
    guide.go_on()
    assert "Tap gold dice to spend or keep them." in guide.text
    assert all(b.has("disabled") for b in guide.all("button") if b["class"] == "mc-rating")
    assert not guide.button("Anouk's fate die").has("disabled")


def test_at_the_end_each_mythmaker_is_shown_as_they_stand():
    guide = Guide("leaving")
    guide.go_on()
    guide.press("End the story")
    # Bram's second Setback costs Anouk and Chidi 2 each, of their 6 and 8.
    assert "Anouk 4 Resolve Bram out Chidi 6 Resolve" in guide.text
