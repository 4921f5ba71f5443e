"""Myth sets and decks: the three built in, and those that people bring."""

import re
import unicodedata
from collections import Counter

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.games.storyfight.rules import sets

MAZE = sets.source("Maze of the Minotaur").decode()
OWN = MAZE.replace("Maze of the Minotaur", "Dédale").replace("Nobody Waved", "Ça, <b>alors</b>")
#: For each type: the fate value, Neutral or Aligned, the tag's number, and the label's initials.
FRAME = {
    "Motivation": "6N0Co 6A1Mi 6A2Co 9N3Cr 9A4Co 9A5Mi",
    "Conflict": "13N5Mi 13N0Mo 13N1Mi 17A2Cr 17N3Cr 17N4Mi",
    "Mighty Loot": "9N4Co 9N5Cr 9N0Mo 13A1Co 13N2Cr 13N3Co",
    "Crisis": "17N3Mo 17A4Mi 17A5Co 20N0Mo 20A1Mi 20A2Co",
    "Conclusion": "15N 15A 15A 20N 20A 20A",
}
each_myth = pytest.mark.parametrize("title", sets.BUILT_IN)


def problems(text):
    with pytest.raises(MythcoreError) as refusal:
        mythcore.new("storyfight", myth=text)
    return [str(problem) for problem in refusal.value.problems]


def ready_made(seat="Eros"):
    myth = sets.find("minotaur")
    return [myth.cards[place].title for place in myth.ready_made(seat)]


@each_myth
@pytest.mark.parametrize("seat", ["Eros", "Thanatos"])
def test_a_built_in_set_gives_each_side_the_same_frame(title, seat):
    myth = sets.find(title)
    tags = re.findall(r"\w+", re.search("tags = (.*)", sets.source(title).decode())[1])
    for type_, frame in FRAME.items():
        cells = [
            f"{c.value}{'N' if c.side == 'neutral' else 'A'}"
            + (f"{tags.index(c.tag)}{c.label[:2]}" if c.label else "")
            for c in myth.cards
            if c.type == type_ and c.side in ("neutral", seat)
        ]
        assert " ".join(cells) == frame
    held = {(myth.cards[n].type, myth.cards[n].value) for n in myth.ready_made(seat)}
    assert (len(myth.cards), len(held)) == (44, 10)


def test_each_myth_has_the_hero_that_its_author_named_and_one_more():
    heroes = [sets.find(title).heroes for title in sets.BUILT_IN]

    assert [first.title for first, _ in heroes] == [
        "Demigod Hero",
        "Peasant Boy",
        "City Guardswoman",
    ]
    assert heroes[0][0].qualities[0] == ("Eros", "Fitness Nut", "strength")
    assert all(len({q.tag for q in hero.qualities}) == 2 for pair in heroes for hero in pair)


def test_no_two_cards_share_a_title_or_a_last_sentence():
    cards = [card for title in sets.BUILT_IN for card in sets.find(title).cards]
    endings = [" ".join(text.split()[-5:]) for card in cards for text in card.outcomes]

    assert max(Counter([*endings, *(card.title for card in cards)]).values()) == 1


def _values(change):
    field = r'(?m)^(type|side|tag|label|recalls|won_by|on|goes) = "(.*)"'
    return re.sub(field, lambda found: f'{found[1]} = "{change(found[2])}"', OWN)


AS_SAVED = {
    "BOM": OWN.encode("utf-8-sig"),
    "UTF-16": OWN.encode("utf-16"),
    "CRLF": OWN.replace("\n", "\r\n"),
    "CR": OWN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", OWN),
    "capital keys": re.sub(r"(?m)^(\[*)(\w+)(\]| =)", lambda found: found[0].upper(), OWN),
    "one capital heading": "[[Cards]]".join(OWN.rsplit("[[cards]]", 1)),
    "capital values": _values(str.upper),
    "spaced values": _values(lambda value: f" {value.replace(' ', '_')}  "),
    "accented values": _values(lambda value: value.replace("Eros", "Éros")),
    "indented": OWN.replace("\n", " \n\t").replace(" = ", "\u00a0=   "),
    "quoted numbers": re.sub(r"value = (\d+)", r'value = "\1"', OWN),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_set_loads_the_same_however_it_was_saved(way):
    assert sets.read(AS_SAVED[way]) == sets.read(OWN)
    assert sets.find(AS_SAVED[way]).title == "Dédale"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OWN.encode("cp1252"), "Line 4 is not UTF-8"),
        (OWN.replace('"Dédale"', "“Dédale”"), "straight quotes"),
        (OWN.replace('"neutral"', "neutral"), "Put text in quotes"),
        (OWN.replace("value = 6", "value = 6\nvalue = 7"), "not valid TOML"),
        (OWN + "#\n" * 250_000, "limit of 500,000"),
        ("a" + ".a" * 3000 + " = 1", "longer than 4,000"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_has_its_cause_named(text, cause):
    (problem,) = problems(text)
    assert cause in problem


def test_every_problem_is_listed_by_card_and_field():
    text = MAZE.replace("value = 6", 'value = "six"', 1).replace('tag = "love"', 'tag = "luv"', 1)
    text = text.replace('label = "Crisis"', 'lable = "Crisis"', 1)
    text = text.replace('tag = "gods" }', "tag = 4 }").replace('"Conclusion"', '"End"', 1)

    assert sorted(problem.partition(": ")[0] for problem in problems(text)) == [
        "Card 1 (A Boast at the Feast), value",
        "Card 2 (The Smallest Sandal), tag",
        "Card 35 (The Middle of the Maze), type",
        "Card 6 (Weeping in the Walls), 'lable'",
        "Card 6 (Weeping in the Walls), label",
        "Hero 1 (Demigod Hero), thanatos, tag",
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Nobody Waved"', 'title = "the smallest sandal!"', "told from that of Card 2"),
        ('title = "Nobody Waved"', 'title = "?"', "needs a letter"),
        ('title = "Nobody Waved"', f'title = "{"x" * 61}"', "61 characters"),
        ("value = 6", "value = 2", "from 3 to 55"),
        ("value = 6", "value = 6\nValue = 6", "given twice"),
        ("value = 15", 'value = 15\nlabel = "Crisis"', "nothing follows a Conclusion"),
        ('label = "Crisis"', 'label = "Conclusion"', "'Conclusion' will not do"),
        ('type = "Crisis"', 'type = "Conflict"', "Eros can use 0 Crisis cards"),
        ('  "The Smallest Sandal",', '  "The Largest Sandal",', "no card called 'The Largest"),
        ("[[heroes]]", "[[villains]]", "heroes: give from 1 to 20"),
        ("[endings]", "[[endings]]", "endings: it is not a table"),
        ('tags = ["strength"', "tags = [1", "tags: give"),
    ],
)
def test_a_faulty_field_is_named(old, new, cause):
    assert cause in " ".join(problems(MAZE.replace(old, new)))


def test_a_set_without_decks_takes_the_first_four_of_each_type():
    myth = sets.find(MAZE[: MAZE.index("[decks]")] + MAZE[MAZE.index("[[heroes]]") :])

    assert myth.ready_made("Thanatos")[:4] == (0, 2, 4, 5)


def test_a_save_holds_its_set_and_plays_on_without_the_file():
    save = mythcore.new("storyfight", seed=1, myth=OWN).save()
    sets.read.cache_clear()
    game, player = mythcore.load(save), mythcore.bot("random", 1)
    while game.prompt:
        game.play(player.choose(game))

    assert (game.view()["myth"], sets.read.cache_info().currsize) == ("Dédale", 0)


@pytest.mark.parametrize("gap", [", ", ";", "\r\n", "\r"])
def test_a_deck_is_read_however_it_is_typed_even_with_commas_in_its_titles(gap):
    titles = ready_made("Thanatos")
    titles[1] = "Ça, <b>alors</b>"
    text = "\ufeffSide: Thanatos\n" + gap.join(titles).upper().replace("Ç", "C")
    game = mythcore.new("storyfight", myth=OWN, thanatos_deck=text)

    deck = game.view("Thanatos")["players"]["Thanatos"]["deck"]
    assert sorted(card["title"] for card in deck) == sorted(titles)


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ([], "3 Motivation cards, and needs 4"),
        (["The Smallest Sandal"], "The Smallest Sandal is in the deck 2 times"),
        (["Nobody Waved"], "aligned to Thanatos"),
        (["The Room of Nine Doors"], "5 Conflict cards"),
        (["The Cat"], "no card called 'The Cat'"),
    ],
)
def test_a_deck_is_twenty_different_cards_four_of_a_type_and_none_of_the_rivals(first, cause):
    with pytest.raises(MythcoreError, match=cause):
        mythcore.new("storyfight", eros_deck=first + ready_made()[1:])


def test_two_listed_titles_are_not_taken_for_a_third_that_joins_them():
    myth = sets.find(MAZE.replace("Nobody Waved", "A Boast at the Feast, the Smallest Sandal"))

    assert myth.ready_made("Eros")[:2] == (0, 1)
