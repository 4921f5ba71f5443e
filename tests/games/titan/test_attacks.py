import pytest

from mythcore import MythcoreError
from mythcore.games.titan import Position
from tests.games.titan.table import fight, position


def terms(land, attacker, defender, **switches):
    aimed = position(land, attacker, defender, **switches).strike(attacker[:2], defender[:2])
    return aimed.dice, aimed.number


def test_the_public_example():
    hills = Position("Hills", attacker={"D4": "Ranger"}, defender={"B2": "Ogre"}, mytho=False)
    shot = hills.strike("D4", "B2")

    assert hills.can_see("D4", "B2")
    assert (shot.dice, shot.number) == (2, 2)
    # The trees are C2, C4 and F2.
    assert len(hills.moves("D4")) == 27 - 3 - 2


# Two 6-3 pieces roll 6 dice and need 4 on open ground.
@pytest.mark.parametrize(
    ("land", "striker", "target", "dice", "number"),
    [
        ("Brush", "D5 6-3", "D4 6-3", 6, 5),
        ("Brush", "D5 6-3 bramble", "D4 6-3", 6, 4),
        ("Brush", "D4 6-3", "D5 6-3 bramble", 6, 5),
        ("Brush", "D4 6-3", "D5 6-3", 6, 4),
        ("Brush", "D4 6-3 bramble", "D5 6-3 bramble", 6, 4),
        ("Brush", "D1 6-3", "D2 6-3 bramble", 6, 6),
        ("Hills", "D2 6-3 slope", "D3 6-3", 7, 4),
        ("Hills", "D2 6-3", "D3 6-3", 6, 4),
        ("Hills", "D3 6-3", "D2 6-3", 6, 5),
        ("Hills", "D3 6-3 slope", "D2 6-3", 6, 4),
        ("Desert", "D4 6-3 dune", "E3 6-3", 8, 4),
        ("Desert", "D4 6-3", "E3 6-3", 6, 4),
        ("Desert", "E3 6-3", "D4 6-3", 5, 4),
        ("Desert", "E3 6-3 dune", "D4 6-3", 6, 4),
        ("Tower", "D4 6-3", "D3 6-3", 6, 3),
        ("Tower", "D3 6-3", "D4 6-3", 6, 5),
        ("Mountains", "D4 6-3 volcano", "D3 6-3", 8, 4),
        ("Mountains", "D4 6-3 volcano slope", "D3 6-3", 9, 4),
        ("Woods", "C2 6-3", "C3 6-3 tree", 6, 5),
        ("Swamp", "D3 6-3 bog", "D4 6-3", 6, 4),
        ("Tundra", "D3 6-3", "D4 6-3", 6, 4),
    ],
)
def test_hazards_modify_a_strike(land, striker, target, dice, number):
    assert terms(land, striker, target) == (dice, number)


# A 7-5~ rolls 3 dice and needs 2 against skill 3, at range 3 on open ground.
@pytest.mark.parametrize(
    ("land", "striker", "target", "dice", "number"),
    [
        ("Plains", "D1 7-5~", "D3 6-3", 3, 2),
        ("Plains", "D1 7-5~", "D4 6-3", 3, 3),
        ("Plains", "D1 7-5~", "D5 6-3", 3, 4),
        ("Brush", "D1 7-5~", "D3 6-3", 3, 3),
        ("Brush", "D1 7-5~ bramble", "D3 6-3", 3, 2),
        ("Brush", "D2 7-5~", "D4 6-3", 3, 2),
        ("Brush", "D3 7-5~", "D5 6-3 bramble", 3, 3),
        ("Brush", "D3 7-5~", "D5 6-3", 3, 2),
        ("Mountains", "D4 7-5~ volcano", "D2 6-3", 5, 2),
        ("Mountains", "D2 7-5~", "D4 6-3 volcano", 3, 3),
        ("Tower", "D1 7-5~", "D3 6-3", 3, 3),
        ("Tower", "D1 7-5~", "D4 6-3", 3, 5),
        ("Tower", "D3 7-5~", "D1 6-3", 3, 2),
    ],
)
def test_range_and_hazards_modify_a_rangestrike(land, striker, target, dice, number):
    assert terms(land, striker, target) == (dice, number)


def test_of_two_clear_lines_a_shot_takes_the_one_with_fewer_brambles():
    assert terms("Brush", "D1 7-5~", "E2 6-3") == (3, 2)
    assert terms("Brush", "D1 7-5~, E1 Ogre", "E2 6-3") == (3, 3)


@pytest.mark.parametrize(
    ("land", "attacker", "defender", "cause"),
    [
        ("Plains", "D1 Ogre", "D3 Lion", "cannot rangestrike"),
        ("Plains", "D1 Gorgon", "D4 Lion", "at range 4, and the Gorgon can shoot only to range 3"),
        ("Plains", "D1 4-2~", "D3 Lion", "out of range"),
        ("Plains", "D1 Warlock", "D5 Lion", "out of range"),
        ("Plains", "D1 Ranger", "D3 Angel", "is a lord"),
        ("Plains", "D1 Ranger", "D3 Lion, C1 Ogre", "in contact with the Ogre"),
        ("Plains", "D1 Warlock", "D3 Lion, C1 Ogre", "in contact with the Ogre"),
        ("Desert", "D3 Ranger", "D4 Lion", "cliff"),
    ],
)
def test_a_strike_that_cannot_be_made_says_why(land, attacker, defender, cause):
    with pytest.raises(MythcoreError, match=cause):
        terms(land, attacker, defender)


def test_a_demilord_or_a_piece_in_contact_can_be_shot():
    assert terms("Plains", "D1 Ranger, D4 Ogre", "D3 Guardian") == (2, 2)


def test_a_magic_missile_ignores_sight_lords_range_hazards_and_cliffs():
    assert terms("Woods", "C1 Warlock", "C4 Titan") == (2, 4)
    assert terms("Brush", "D2 Warlock", "D5 Gargoyle") == (2, 3)
    assert terms("Tower", "D1 Warlock", "D4 Lion") == (2, 3)
    assert terms("Desert", "D3 Warlock", "D4 Lion") == (2, 3)


def test_hazards_count_toward_the_gap_that_makes_a_six_need_confirming():
    def confirms_on(hex_, **switches):
        brush = position("Brush", f"{hex_} Ogre", "D4 Centaur", **switches)
        return brush.strike(hex_, "D4").confirms_on

    assert [confirms_on("D3"), confirms_on("D5"), confirms_on("D5", mytho=False)] == [None, 4, None]


def test_ones_miss_is_a_switch_of_its_own():
    assert terms("Plains", "D3 Hawk", "D4 Ogre") == (2, 2)
    assert terms("Plains", "D3 Hawk", "D4 Ogre", mytho=False) == (2, 1)
    assert terms("Plains", "D3 Hawk", "D4 Ogre", ones_miss=False) == (2, 1)


def test_sixes_are_confirmed_in_a_strikeback_and_in_a_rangestrike():
    table = fight("D3 Hawk", "D4 Ogre").play("11", "666111", "341")
    assert table["Hawk"].hits == 1
    table = fight("D1 4-3~", "D3 2-6").play("done", "d1:d3", "66", "43")
    assert table["2-6"].hits == 1


def test_a_piece_in_contact_must_strike_and_a_rangestrike_is_optional():
    table = fight("D3 Ogre, B2 Ranger", "D4 Troll").play("done")
    assert table.offers == ["d3:d4", "b2:d4"]
    with pytest.raises(MythcoreError, match="must strike"):
        table.play("done")
    assert table.play("d3:d4", "111111").offers == ["b2:d4", "done"]


def test_a_piece_is_excused_once_its_enemies_are_slain_and_the_slain_strike_back():
    table = fight("D3 Ogre, D5 Lion", "D4 Centaur").play("d5:d4", "66611")
    assert (table.roller, table.offers) == ("Lion", ["d4:d3", "d4:d5"])


def test_contact_with_a_slain_enemy_still_bars_a_rangestrike():
    table = fight("D3 Ranger, D5 Lion", "D4 Centaur, D1 Ogre").play("d5:d4", "66611")
    assert table.game.prompt.seat == "Defender"


def test_there_are_no_rangestrikes_in_a_strikeback():
    table = fight("D1 Ogre", "D3 Ranger").play("done")
    assert (table.battle.turn, table.asking) == (3, "piece")


def test_a_wounded_piece_rolls_all_its_dice():
    assert fight("D3 Ogre", "D4 Troll", hurt={"Ogre": 5}).dice == 6


def test_a_strike_with_no_dice_is_skipped():
    assert fight("E3 1-3", "D4 Ogre", "Desert").roller == "Ogre"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Moon",), "no battleland called 'Moon'"),
        (("Hills", {"A4": "Ogre"}), "no hex 'A4'"),
        (("Hills", {"C2": "Ranger"}), "only a native can enter the tree"),
        (("Marsh", {"C2": "Lion"}), "only a native can enter the bog"),
        (("Mountains", {"D4": "Angel"}), "only a native can enter the volcano"),
        (("Hills", {"D4": "Ogre"}, {" d4": "Lion"}), "two pieces in D4"),
        (("Hills", {"D4": "Wombat"}), "piece in D4 'Wombat' is not a known piece"),
        (("Hills", {"D4": None}), "must be text"),
        (("Hills", {"D4": "Titan", "D5": "titan 7-4"}), "more than one Titan"),
        (("Hills", ["Ogre"]), "must map hexes to pieces"),
        (("Plains", {f"{c}{n}": "Ogre" for c in "CD" for n in "1234"}), "holds 1 to 7"),
    ],
)
def test_an_illegal_position_is_refused_with_its_reason(arguments, cause):
    with pytest.raises(MythcoreError, match=cause):
        Position(*arguments)


def test_a_position_refuses_an_empty_hex_and_a_strike_at_a_friend():
    plains = Position(" plains ", {"d4": "ogre", "D5": "Lion"})
    with pytest.raises(MythcoreError, match="no piece in D3"):
        plains.moves("D3")
    with pytest.raises(MythcoreError, match="same side"):
        plains.strike("d4", "d5")
