"""Story Fight's table: bidding by taps, the tale, the deck builder and Myths of one's own."""

import re

import pytest

from mythcore.games.storyfight.rules import sets
from mythcore.kernel import save_checks
from tests.games.storyfight.table import card, earlier, play, story
from tests.web.table.visitor import Visitor

MAZE = sets.source("Maze of the Minotaur").decode()
OWN = MAZE.replace("Maze of the Minotaur", "<i>Mine</i>").replace("Athens", "<script>")


@pytest.fixture(autouse=True)
def short_decks_open(monkeypatch):
    """A story that is laid out by hand has decks of five cards, which no save may."""
    monkeypatch.setattr(save_checks, "vet_position", lambda *_: None)


def eros_at(game):
    visitor = Visitor("storyfight", save=game.save())
    visitor.send(**{"seat-1": "sensible"})
    visitor.press("I am Eros")
    return visitor


def tap(visitor, number):
    button = next(
        b
        for b in visitor.all("button")
        if (b["aria-label"] or "").split(",")[0] == f"Fate card {number}"
    )
    visitor.send(**{button["data-picks"]: button["value"]})


def texts(visitor, class_name):
    found = (each for each in visitor.elements if each["class"] == class_name)
    return [" ".join(each.text.split()) for each in found]


def tick(visitor, title, value):
    box = next(e for e in visitor.all("input") if title in e.parent.text)
    visitor.send(**{box["name"]: value})


@pytest.fixture
def builder():
    visitor = Visitor("storyfight")
    visitor.press("Deck builder", "Build a deck")
    return visitor


def test_a_tap_adds_a_fate_card_or_takes_it_out_and_one_too_many_starts_afresh():
    visitor = eros_at(story())
    assert "Play, and bid 5, 3 and 1" in visitor.buttons()

    for number, bid in [(3, "5 and 1"), (7, "7"), (7, "7"), (1, "7 and 1")]:
        tap(visitor, number)
        assert f"Play, and bid {bid}" in visitor.buttons()


def test_the_chance_of_being_beaten_counts_only_unseen_cards():
    visitor = eros_at(story(eros=(5, 7), thanatos=(1,)))
    assert "no hand can beat it" in visitor.text

    # Only a 7 beats a 5 on a 9, and four of the 23 unseen cards are 7s.
    tap(visitor, 5)
    assert "Total 5 of 9: safe 83% of the time." in visitor.text


def behind_by_four(*deck):
    """Thanatos closes round 3. A neutral Conclusion is worth 3."""
    winners = ["Eros"] * 5 + ["Thanatos"]
    told = earlier(6, last="Conflict")
    game = story(thanatos_deck=deck, told=told, winners=winners, round_=3, closing=True)
    visitor = Visitor("storyfight", save=game.save())
    visitor.press("I am Thanatos")
    return visitor


def test_the_form_does_not_start_on_a_conclusion_that_loses_while_the_story_can_go_on():
    visitor = behind_by_four(card("End", "Conclusion"), card("More"))

    assert visitor.game.prompt.default == "play:end"
    assert texts(visitor, "sf-outcome")[0] == "If Eros wins: +1 More goes well."


def test_a_conclusion_that_loses_says_so_and_the_ending_is_named_for_the_winner():
    visitor = behind_by_four(card("End", "Conclusion"))
    assert "You would lose" in texts(visitor, "sf-card")[0]
    assert "This ends the story, and you lose, 4 to 5." in visitor.text

    visitor.go_on()
    assert texts(visitor, "sf-passage") == ["Eros's ending: Joy."]


def test_what_cannot_follow_is_listed_with_the_reason():
    visitor = eros_at(story())
    visitor.show("move")

    assert "The next card must be a Motivation. e Conflict, e Loot, e Crisis" in visitor.text


@pytest.mark.parametrize(
    ("aspect", "setting", "asked"),
    [(None, "yes", False), (None, "no", True), ("Win ties", "yes", True)],
)
def test_the_table_passes_only_where_no_hand_could_lead(aspect, setting, asked):
    visitor = Visitor("storyfight", save=story(aspects=(None, aspect)).save())
    visitor.send(**{"option-pass": setting})
    visitor.press("I am Eros")
    visitor.go_on()

    assert (visitor.game.view()["contest"] is not None) == asked


def test_the_hand_over_shows_neither_hand_nor_deck():
    game = play(story(), "play:e-motivation", "1", "pass")
    visitor = Visitor("storyfight", save=game.save())
    assert not any(secret in visitor.text for secret in ("t Motivation", "e Crisis", "Hand:"))

    visitor.press("I am Thanatos")
    assert ("t Motivation" in visitor.text, "e Crisis" in visitor.text) == (True, False)


def test_the_end_offers_the_whole_tale_to_copy():
    visitor = Visitor("storyfight")
    while not visitor.over:
        visitor.go_on()
    copied = next(b["data-copies"] for b in visitor.all("button") if b["data-copies"])

    assert copied.split("\n\n")[1:] == visitor.game.view()["tale"]


def test_the_builder_shows_legality_at_each_tap(builder):
    assert "Motivation 4 of 4" in builder.text

    tick(builder, "A Boast at the Feast", "no")
    assert "19 of 20 cards. It has 3 Motivation cards, and needs 4." in builder.text
    builder.press("Export")
    assert "It has 3 Motivation cards" in builder.refusal


def test_a_built_deck_is_shared_as_a_file_or_as_text_and_played(builder):
    tick(builder, "A Boast at the Feast", "no")
    tick(builder, "The Tally on the Wall", "yes")
    builder.type("deck.name", "Names; <names>")
    builder.press("Export")
    text = next(b["data-copies"] for b in builder.all("button") if b["data-copies"])

    by_file, by_text = Visitor("storyfight"), Visitor("storyfight")
    by_file.send("item:import:deck", file=builder.answer["download"][2], myth="The Forest Witch")
    by_text.send("board:paste", pasted=text)
    for friend in (by_file, by_text):
        friend.press("Set up your own")
        assert "Names, <names>" in friend.text
        friend.go_on()
        assert friend.game.view("Eros")["players"]["Eros"]["deck"][1]["title"].startswith(
            "The Tally"
        )


def test_a_deck_is_kept_by_done_and_chosen_for_the_story():
    visitor = Visitor("storyfight")
    visitor.press("Set up your own", "Your decks", "Build a deck")
    tick(visitor, "A Boast at the Feast", "no")
    tick(visitor, "The Tally on the Wall", "yes")
    visitor.press("Done", "Begin the story")

    deck = visitor.game.view("Eros")["players"]["Eros"]["deck"]
    assert "The Tally on the Wall" in [card["title"] for card in deck]


def test_clearing_a_deck_can_be_undone(builder):
    before = builder.kept["collection"]
    builder.press("Clear")
    assert "0 of 20 cards" in builder.text
    builder.press("Undo my changes")
    assert builder.kept["collection"] == before


def test_a_friends_deck_does_not_replace_ones_own_and_one_for_an_absent_myth_is_refused(builder):
    builder.press("Export")
    text = builder.answer["download"][2].replace("A Boast at the Feast", "The Tally on the Wall")
    builder.press("All your decks")
    builder.send("item:import:deck", file=text)
    assert builder.cards() == ["My deck", "My deck 2"]

    builder.send("item:import:deck", file=text.replace("Maze of the", "Son of the"))
    assert "'Son of the Minotaur'" in builder.refusal


def test_a_loaded_myth_stays_text_and_its_save_opens_where_it_is_not_loaded():
    visitor = Visitor("storyfight")
    visitor.send("item:import:set", file=OWN, screen="myths")
    visitor.send("submit", screen="set-up")
    elsewhere = Visitor("storyfight", save=visitor.save)

    assert "<i>Mine</i>" in elsewhere.text
    assert "<script> sends" in elsewhere.text
    assert not elsewhere.all("script")


def test_a_refused_myth_is_not_kept():
    visitor = Visitor("storyfight")
    visitor.send("item:import:set", file=OWN.replace("value = 6", ""), screen="myths")

    assert ("5 problems" in visitor.refusal, visitor.kept["collection"]) == (True, "")


def test_the_secrets_scene_shows_one_hand_and_the_size_of_the_other():
    visitor = Visitor("storyfight", "secrets")
    assert re.findall(r"Hand:[ \d]+|\d fate cards", visitor.text) == [
        "Hand: 1 3 5 7 11 ",
        "5 fate cards",
    ]

    tap(visitor, 5)
    visitor.go_on()
    assert re.findall(r"Hand:[ \d]+|\d fate cards", visitor.text) == [
        "4 fate cards",
        "Hand: 1 3 5 5 7 ",
    ]


def test_the_set_up_page_deals_a_story_and_hides_the_hands():
    visitor = Visitor("storyfight", "set-up")
    visitor.choose("Bull-Dancer")
    visitor.press("Begin the story")

    assert visitor.game.view()["hero"] == "Bull-Dancer"
    assert "Pass the device" in visitor.text
    assert visitor.text.count("influence 5 fate cards") == 2


def test_a_deck_built_on_its_rules_page_is_offered_at_the_table():
    page, table = Visitor("storyfight", "decks"), Visitor("storyfight")
    page.press("Build a deck", "Done")
    table.kept["collection"] = page.kept["collection"]
    table.press("Set up your own")

    assert "Done" not in page.buttons()
    assert "Ready-made My deck" in table.text


def test_an_extra_turn_is_taken_or_declined_with_one_tap():
    visitor = eros_at(play(story(aspects=("Extra turn", None)), "play:e-motivation", "1", "pass"))
    assert visitor.button("Take no extra turn").has("data-main")

    visitor.press("Take an extra turn")
    assert visitor.game.view()["players"]["Eros"]["aspect_used"]


def test_a_hand_that_can_only_pass_is_not_invited_to_bid():
    visitor = Visitor(
        "storyfight", save=play(story(thanatos=(11,)), "play:e-motivation", "7").save()
    )
    visitor.press("I am Thanatos")

    assert "Each of your fate cards would go over" in visitor.text
    assert "You need to add 8 or 9." in visitor.text


def test_the_book_shows_the_chosen_card_with_what_each_side_would_gain():
    deck = [card("Plain"), card("Kiss", side="Eros", tag="up", value=13)]
    visitor = eros_at(story(eros_deck=deck))
    visitor.choose("Kiss")

    # The card is worth 2. Eros adds 1 for alignment and 1 for Fit, and a twist adds 2.
    assert texts(visitor, "sf-outcome") == [
        "If Eros wins: +4 Kiss goes well.",
        "If Thanatos wins: +4 twist Kiss goes badly.",
    ]


def test_the_book_says_who_leads_with_what_and_what_the_bid_in_hand_would_do():
    visitor = Visitor("storyfight", save=play(story(), "play:e-motivation", "5+1").save())
    visitor.press("I am Thanatos")
    assert texts(visitor, "sf-foot") == [
        "Eros: 5 1 Total 6 leads",
        "Thanatos: 7 Total 7 would lead",
    ]

    tap(visitor, 3)
    assert texts(visitor, "sf-foot")[1] == "Thanatos: 3 Total 3 falls short"


def test_the_aspect_is_a_card_that_a_tap_declares_and_takes_back():
    visitor = eros_at(story(eros=(1,), aspects=("Match fate", None)))
    visitor.press("Use Match fate")
    assert texts(visitor, "sf-foot")[0] == "Eros: 1 Total 9 would lead"

    visitor.press("Use Match fate")
    assert texts(visitor, "sf-foot")[0] == "Eros: 1 Total 1 would lead"


@pytest.mark.parametrize(
    ("winners", "pull"),
    [(["Eros", "Thanatos"], "0.0"), (["Eros", "Eros"], "-0.2"), (["Thanatos"] * 12, "1.0")],
)
def test_the_hero_is_pulled_towards_the_side_with_more_influence(winners, pull):
    deck = [card("Start"), card("End", "Conclusion")]
    visitor = eros_at(story(eros_deck=deck, told=earlier(len(winners)), winners=winners))

    assert [e["style"] for e in visitor.elements if e["class"] == "sf-rope"] == [f"--pull:{pull}"]


def test_the_short_account_shows_the_bids_the_result_the_passage_the_aspect_and_the_draw():
    visitor = Visitor("storyfight", save=story(aspects=(None, "Win ties"), top=(11, 7, 3)).save())
    visitor.press("I am Eros", "Play, and bid 5, 3 and 1", "I am Thanatos", "Use Win ties")
    visitor.press("Bid 5, 3 and 1")

    # Thanatos draws two cards for the aspect, and one for winning Eros's card.
    assert texts(visitor, "sf-account") == [
        "+1 Thanatos wins e Motivation 5 3 1 e Motivation goes badly. "
        "Thanatos uses Win ties. You drew 7, 11 and 3."
    ]


def test_the_short_account_tells_of_a_hand_that_was_shown_and_discarded():
    visitor = eros_at(story(eros=(11, 11), top=(1, 3)))

    assert texts(visitor, "sf-news") == [
        "Eros shows and discards 11 and 11: too high to bid on any playable story card. "
        "You drew 1 and 3."
    ]


def test_against_a_bot_the_table_passes_for_a_hand_that_can_only_pass():
    game = story(eros=(11, 11), thanatos=(1,), closing=True, top=(1, 1, 1, 1))
    visitor = Visitor("storyfight", save=game.save())
    visitor.send(**{"seat-1": "sensible"})
    while "The bots are playing" in visitor.text:
        visitor.go_on()

    assert texts(visitor, "sf-settled")[0] == "+1 Thanatos wins t Motivation 1"


def test_a_held_card_cannot_be_read_in_a_panel_by_the_other_person():
    visitor = Visitor("storyfight", save=story().save())
    visitor.press("I am Eros")
    # Eros holds the fourth card of the Myth, and Thanatos the ninth.
    visitor.send(panel="card-3")
    assert "e Crisis goes well." in visitor.text

    visitor.send(panel="card-8")
    assert "t Crisis" not in visitor.text
    visitor.send(panel="Thanatos")
    assert "Thanatos has 0 influence, and holds 5 fate cards." in visitor.text
    assert "t Crisis" not in visitor.text
