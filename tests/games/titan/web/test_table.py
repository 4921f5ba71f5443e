"""The battleland's taps, the legion builder and the widgets, without a browser."""

import random
from pathlib import Path

import yaml

from mythcore.games.titan.rules.hexes import HEXES
from mythcore.games.titan.rules.pieces import KNOWN
from tests.games.titan.table import fight
from tests.web.table.visitor import Visitor
from tests.web.widgets.test_widgets import MARKUP, Visit


def ancestors(element):
    while element := element.parent:
        yield element


class Player(Visitor):
    def __init__(self, table=None, scene=""):
        super().__init__("titan", scene, save=table.game.save() if table else "")

    def labelled(self, words):
        return [b for b in self.all("button") if words in (b["aria-label"] or b.text)]

    def tap(self, *labels):
        for label in labels:
            button = self.labelled(label)[0]
            edits = {button["data-picks"]: button["value"]} if button["data-picks"] else {}
            self.send(
                "submit" if button.has("data-commits") else button["data-action"] or "", **edits
            )
        return self

    def marked(self, words):
        return {button["data-hex"] for button in self.labelled(words)}

    def drawn(self, name):
        """The elements that have this class."""
        return [each for each in self.elements if name in (each["class"] or "").split()]

    def words_of(self, name):
        return " ".join(self.drawn(name)[0].text.split())

    def links_on_the_card(self):
        card = self.drawn("tt-card")[0]
        links = (link for link in self.all("a") if card in ancestors(link))
        return [link["href"].removeprefix("/site/titan/") for link in links]

    def piece(self, name):
        return next(each for each in self.game.view()["pieces"] if each["name"] == name)


def test_a_piece_is_moved_with_two_taps():
    player = Player(fight("A1 Ogre, D1 Lion", "F4 Troll")).tap("A1:")
    assert player.marked("in reach") == {"A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"}
    assert player.tap("B3:").piece("Ogre")["hex"] == "B3"


def test_a_piece_with_one_hex_to_go_to_is_moved_there_by_tapping_it():
    player = Player(fight("A1 1-1, A2 Ogre, B1 Lion", "F4 Troll")).tap("A1:", "B2:")
    assert player.piece("1-1")["hex"] == "B2"


def test_an_enemy_shows_its_moves_and_is_not_moved():
    player = Player(fight("A1 Ogre", "F4 1-1"))
    save = player.save
    assert player.tap("F4:").marked("in reach") == {"E4", "E5", "F3"}
    assert player.tap("F3:").save == save
    assert "A2" in player.tap("A1:").marked("in reach")


def test_a_target_shows_its_dice_number_modifiers_and_chance_to_slay():
    player = Player(fight("D2 Ogre", "D1 Troll, D3 Centaur", "Hills")).tap("D3:")

    # Three or more 6s on 7 dice slay, and 7 dice average 7/6 hits.
    assert player.words_of("tt-card").endswith(
        "Ogre on Centaur 7 dice, needing 6 9.6% chance to slay 1.2 average hits 3 hits needed "
        "Native striking down a slope: +1 die."
    )
    assert player.links_on_the_card() == ["hazards/#slope"]


def test_a_second_tap_on_a_target_says_what_it_is_and_rolls_nothing():
    player = Player(fight("D2 Ogre", "D1 Troll, D3 Gargoyle"))
    save = player.save
    player.tap("D3:", "D3:")
    assert "Gargoyle Power 4, skill 3, unhurt" in player.words_of("tt-card")
    assert player.save == save

    player.press("Back")
    assert "Ogre on Gargoyle" in player.words_of("tt-card")


def test_a_pieces_card_links_to_its_traits_its_homes_and_its_ground():
    player = Player(fight("D4 Dragon", "A3 Ogre", "Mountains"))
    assert player.links_on_the_card() == [
        "movement/#flight",
        "rangestrikes/#range",
        "hazards/#slope",
        "hazards/#volcano",
        "hazards/#volcano",
    ]


def test_a_hex_out_of_reach_tells_its_hazards_and_the_key_tells_them_all():
    player = Player(fight("A1 1-1", "A3 Ogre", "Desert")).tap("E1:")
    assert player.words_of("tt-card").startswith("E1: sand")
    assert player.links_on_the_card()[:3] == ["hazards/#sand", "hazards/#dune", "hazards/#cliff"]

    player.press("Key")
    assert "Cliff No piece can walk or strike across it." in player.words_of("mc-panel")


def test_the_key_explains_the_counters_even_on_open_ground():
    player = Player(fight("A1 Ranger", "A3 Ogre"))
    player.press("Key")

    assert "~ Rangestrikes It can shoot" in player.words_of("mc-panel")


def test_every_known_piece_has_a_picture_of_its_own():
    look = yaml.safe_load((Path(__file__).parents[4] / "docs/titan/look.yml").read_bytes())
    pictures = {look["emblems"]["piece"][piece.name] for piece in KNOWN.values()}
    assert len(pictures) == 24 + 15


def test_a_piece_keeps_its_key_when_it_moves_so_that_it_slides():
    player = Player(fight("A1 Ogre, D1 Lion", "F4 Troll"))
    before = {each["data-moves"]: each["style"] for each in player.drawn("tt-piece")}
    player.tap("A1:", "B3:")
    after = {each["data-moves"]: each["style"] for each in player.drawn("tt-piece")}
    assert [key for key in before if before[key] != after[key]] == ["piece-0"]


def test_tapping_a_target_finds_a_striker_for_it():
    player = Player(fight("A1 Ogre, F1 Lion", "A2 Troll, F2 Centaur")).tap("F2:")
    assert "Lion on Centaur 5 dice, needing 5" in player.text


def struck(attacker, defender, *throws):
    player = Player(fight(attacker, defender))
    for faces in throws:
        player.type("faces", faces)
        player.go_on()
    return player


def test_a_strike_is_told_between_its_two_counters_and_marked_on_the_map():
    # The Lion needs 3 against the Ogre.
    player = struck("D3 Lion", "D4 Ogre", "63211")
    told = player.drawn("tt-told")[0]

    assert [c["data-name"] for c in player.drawn("tt-counter") if c.parent is told] == [
        "Lion",
        "Ogre",
    ]
    assert "2 hits: the Ogre stands, 4 hits from death." in told.text
    assert [each["data-role"] for each in player.drawn("tt-piece")] == ["striker", "target"]
    assert (player.words_of("tt-burst"), player.words_of("tt-hits")) == ("2", "−2")


def test_the_last_blow_of_a_battle_says_whose_titan_it_struck():
    table = fight("D3 Titan", "D4 Titan").play("666666", "611111")

    told = Player(table).words_of("tt-told")
    assert "Last blow:" in told
    assert "1 hit: the Attacker's Titan stands" in told


def test_an_odds_badge_is_a_whole_percentage_that_never_claims_certainty():
    # The Hydra's 10 dice miss the Ogre once in 3 ** 10, and slay the Centaur 70% of the time.
    player = Player(fight("D3 Hydra", "C3 Lion, D4 Ogre, E3 Centaur", hurt={"Ogre": 5}))

    assert [badge.text.strip() for badge in player.drawn("tt-odds")] == ["70%", ">99%"]


def test_the_last_strike_of_a_round_is_still_told_when_the_next_round_has_begun():
    player = struck("D3 Lion", "D4 Ogre", "11111", "111111")
    assert "Ogre strikes the Lion: 6 dice, needing 5." in player.words_of("tt-told")
    assert player.words_of("tt-burst") == "Miss"


def test_a_bots_moves_are_shown_as_a_row_of_counters():
    player = Player()
    player.press("Storming the Tower")
    assert player.words_of("tt-movers").count("to ") == 5


def facing_a_forced_strike():
    player = Player(fight("D2 Ogre", "D4 Hawk"))
    player.send(**{"real-dice": "no"})
    return player.tap("D3:")


def test_a_strike_that_leaves_no_choice_shows_its_odds_before_it_is_rolled():
    player = facing_a_forced_strike()

    assert "Ogre on Hawk 6 dice, needing 6, then 4 on a reroll" in player.text
    assert "3 lower, so each 6 is rolled again and hits on 4 or more" in player.text
    # Two or more of six dice, at 1 in 12 each.
    assert "8.3% chance to slay" in player.text
    assert "in the order shown" not in player.text

    player.press("Strike")
    assert "The Attacker's Ogre strikes the Hawk" in player.text
    assert "Hawk on Ogre 2 dice, needing 2" in player.text
    assert "1s always miss" in player.text


def test_a_strike_that_leaves_no_choice_can_be_thrown_with_real_dice():
    player = facing_a_forced_strike()
    player.press("Real dice")
    for faces in ("661111", "45"):
        player.type("faces", faces)
        player.go_on()
    assert player.piece("Hawk")["hits"] == 2


def test_the_bar_names_the_side_that_is_striking_back():
    player = struck("D3 Lion", "D4 Ogre", "11111")
    assert player.words_of("mc-headline") == "Turn 2 of 7 Blue strikes back"


def test_nobody_concedes_for_a_bot():
    player = Player(fight("A1 Ogre", "F4 Troll"))
    player.send(**{"seat-1": "sensible"})
    player.show("menu")
    assert [text for text in player.buttons() if "concedes" in text] == ["Attacker concedes"]

    player.send("submit", aside="concede:defender")
    assert not player.over


def test_a_blocked_shot_shows_what_blocks_it():
    player = Player(fight("D4 Ranger", "B4 Lion", "Hills")).tap("B4:")

    assert "blocked by the tree in C4" in player.text
    assert len(player.drawn("tt-blocker")) == 1


def test_a_move_that_leads_to_a_forced_strike_is_still_called_a_move():
    assert "Move Lion to D4" in Player(fight("D1 Lion", "D5 Ogre")).buttons()


def test_a_legion_is_built_from_counters_and_typed_pieces():
    player = Player()
    player.press("Set up your own")
    player.choose("First skirmish")
    player.tap("Remove Lion 5-3 from the attacker", "Add Roc 8-2* to the attacker")
    player.send(**{"attacker-typed": "Harpy 4 – 3*~^", "attacker-sorcerer": "yes"})
    player.press("Add it to the attacker")
    player.send(**{"defender-typed": "wolf", "defender-withdrawal": "yes"})
    player.go_on()

    names = [each["name"] for each in player.game.view()["pieces"]]
    assert names == ["Centaur", "Ogre", "Roc", "Harpy", "Troll", "Gargoyle", "Centaur", "Wolf"]
    assert player.piece("Harpy")["abilities"] == ["flight", "rangestrike", "sorcerer"]
    assert player.piece("Wolf")["abilities"] == ["withdrawal"]


def test_another_battle_replaces_legions_that_were_left_alone():
    player = Player()
    player.press("Set up your own")
    player.choose("First skirmish")
    assert player.labelled("Remove Centaur 3-4 from the attacker")
    assert "Your own legions" not in player.text


def test_another_battle_keeps_typed_legions_until_its_own_are_asked_for():
    player = Player()
    player.press("Set up your own")
    player.send(attacker="Hydra")
    player.choose("Storming the Tower")
    values = player.kept["values"]
    assert (values["attacker"], values["battleland"]) == ("Hydra", "Tower")
    assert "Your own legions are kept." in player.text

    player.press("Use the battle's legions")
    values = player.kept["values"]
    assert values["attacker"] == "Warbear, Wyvern, Minotaur, Cyclops, Ranger"
    assert values["summons"] == "Angel"


def test_the_builder_refuses_an_eighth_piece_and_keeps_the_seven():
    player = Player()
    player.press("Set up your own")
    player.tap(*["Add Ogre 6-2 to the defender"] * 3)

    assert "a legion holds 1 to 7" in player.refusal
    assert len(player.labelled("from the defender")) == 7


def test_the_builder_does_not_repeat_a_refusal_under_the_legion():
    player = Player()
    player.press("Set up your own")
    player.send("submit", attacker="Harpy 4-x")
    beside_fields = [p for p in player.all("p") if "mc-echo" in (p["class"] or "")]

    assert "'Harpy 4-x' is not a known piece" in player.refusal
    assert not any("Harpy" in note.text for note in beside_fields)


def test_ones_stop_missing_when_the_builder_is_set_to_base_titan_unless_switched_back():
    def switches(*changes):
        player = Player()
        player.press("Set up your own")
        for change in changes:
            player.send(**change)
        player.go_on()
        return player.game.view()["mytho"], player.game.view()["ones_miss"]

    assert switches({"mytho": "no"}) == (False, False)
    assert switches({"mytho": "no"}, {"ones_miss": "yes"}) == (False, True)


def test_a_pieces_name_stays_text():
    name = MARKUP.replace("1", "")
    player = Player(fight(f"D3 A{name} 6-2, A1 Lion", "D4 Troll")).tap("D3:")
    assert name in player.text
    assert not player.all("img")


def test_no_run_of_taps_on_the_board_is_refused():
    chance, player = random.Random(2), Player()
    player.press("The new menagerie")
    for _ in range(120):
        player.tap(f"{chance.choice(list(HEXES))}:")
        if chance.random() < 0.4 and not player.over:
            player.go_on()
        assert player.refusal is None
        # The ending takes the map's place.
        if player.over:
            break


def test_the_explorer_places_aims_moves_and_removes():
    visit = Visit("titan.position").tap("hex:D2", tool="defender", piece="Ogre")
    visit.tap("hex:D4", tool="look")
    visit.tap("hex:D4").tap("hex:D2")
    assert visit.outcome.startswith("2 dice, needing 2.")
    assert visit.tap("hex:A1").tap("hex:A1").last.values["attacker"] == "A1 Ranger"
    assert visit.tap("hex:A1", tool="remove").outcome == "No piece is chosen."


def test_the_explorer_refuses_a_piece_in_a_tree_and_keeps_the_position():
    visit = Visit("titan.position").tap("hex:C2", tool="attacker")

    assert "only a native can enter the tree" in visit.outcome
    assert visit.last.values["attacker"] == "D4 Ranger"


def test_a_tap_moves_a_counter_between_the_resolvers_lists():
    visit = Visit("titan.withdrawal")
    assert "27 points for the slain, with no half points" in visit.outcome
    assert visit.tap("slain:0").outcome == "The legion survives."


def test_the_notation_reader_says_what_a_sorcerer_would_leave():
    assert "leaving Harpy 4-3*." in Visit("titan.notation").text


def test_the_strike_chart_compares_base_and_mytho_odds():
    # Six dice hit 1/6 or 1/12 of the time each, and four hits slay.
    assert "Base 6 1 0.9% Mytho 6, then 4 0.5 under 0.1%" in Visit("titan.strike").text
