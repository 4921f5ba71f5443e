import json

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.games.mythwatch.rules import party_file
from mythcore.games.mythwatch.rules.party import Party, Sheet

FILE = """{
  "format": "mythwatch-party",
  "version": 1,
  "characteristics": ["Mind", "Arm", "Foot", "Eye", "Tongue"],
  "mythmakers": [
    {
      "name": "Åsa",
      "ratings": {"Mind": 5, "Arm": 2, "Foot": 3, "Eye": 4, "Tongue": 1},
      "anchor": "A thimble",
      "experience": 4
    }
  ]
}"""
PARTY = Party(
    ("Mind", "Arm", "Foot", "Eye", "Tongue"),
    (Sheet("Åsa", (5, 2, 3, 4, 1), anchor="A thimble", experience=4),),
)


def view(**set_up):
    return mythcore.new("mythwatch", **set_up).view()


def test_a_mythmaker_starts_with_ten_resolve_three_fate_dice_and_no_setbacks():
    (ann,) = view(mythmakers=["Ann"])["mythmakers"]
    assert (ann["resolve"], ann["fate_dice"], ann["setbacks"]) == (10, 3, [])


def test_the_ready_made_party_calls_its_characteristics_our_examples_and_has_no_talents():
    game = mythcore.new("mythwatch", mythmakers=8)

    assert "are our examples" in game.log()[-1].text
    assert {(m["origin"], m["talents"]) for m in game.view()["mythmakers"]} == {("", "")}


@pytest.mark.parametrize(
    ("names", "ratings"),
    [
        ("Arm, Foot; Eye,Tongue", "5 2 3 4 1"),
        (["Arm", "Foot", " MIND ", "Eye", "Tongue"], [2, 3, 5, "4", 1]),
        (["Arm", "Foot", "Eye", "Tongue"], {"tongue": 1, "eye": 4, "foot": 3, "arm": 2, "mind": 5}),
    ],
)
def test_there_are_five_characteristics_with_mind_first_however_they_are_given(names, ratings):
    seen = view(characteristics=names, mythmakers=[{"Name": "Ann", "ratings": ratings}])
    assert list(seen["mythmakers"][0]["ratings"].items()) == [
        ("Mind", 5),
        ("Arm", 2),
        ("Foot", 3),
        ("Eye", 4),
        ("Tongue", 1),
    ]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Arm", " ", "Eye", "Ear"], "Characteristic 3: The name is blank"),
        (["Arm", "Eye", "ARM ", "Ear"], "Characteristic 4: 'ARM' is a Characteristic already"),
        (["Arm", "mind", "Eye", "Ear"], "'mind' is a Characteristic already"),
        (["Arm", "Eye", "Ear"], "Name the other four"),
        (["Arm", "Eye", "Ear", "Leg", "Toe"], "one is Mind"),
        (["Arm", "Eye", "Ear", "L" * 21], "at most 20 characters"),
    ],
)
def test_a_blank_repeated_or_missing_characteristic_is_refused(names, cause):
    with pytest.raises(MythcoreError, match=cause):
        view(characteristics=names)


@pytest.mark.parametrize(
    ("mythmakers", "cause"),
    [
        (0, "from 1 to 8"),
        (9, "from 1 to 8"),
        ([], "from 1 to 8"),
        (["Ann", "ann"], "Mythmaker 2: The name 'ann' is taken"),
        (["guide"], "is taken"),
        ([{"anchor": "A bell"}], "name is blank"),
        ([{"name": "Ann", "ratings": [3, 3, 0, 3, 3]}], "Agility: Rating must be .* 1 to 10"),
        ([{"name": "Ann", "ratings": [3, 3, 3, 3, 10**9]}], "Charm: Rating must be"),
        ([{"name": "Ann", "ratings": [3, 3]}], "one rating for each"),
        ([{"name": "Ann", "ratings": {"Mind": 3, "Luck": 3}}], "one rating for each"),
        ([{"name": "Ann", "max_resolve": 0}], "from 1 to 99"),
        ([{"name": "Ann", "experience": -1}], "from 0 to 9,999"),
        ([{"name": "Ann", "hat": "Felt"}], "no setting 'hat'"),
    ],
)
def test_an_impossible_party_is_refused(mythmakers, cause):
    with pytest.raises(MythcoreError, match=cause):
        view(mythmakers=mythmakers)


def test_a_rating_has_no_budget():
    assert view(mythmakers=[{"name": "Ann", "ratings": [10] * 5}])["mythmakers"][0]["ratings"] == (
        dict.fromkeys(["Mind", "Body", "Agility", "Senses", "Charm"], 10)
    )


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        json.dumps(json.loads(FILE), sort_keys=True),
        FILE.replace(": 5", ': "5"').replace('"anchor"', '"Anchor"').replace(": 4\n", ": 4.0\n"),
        party_file.write(PARTY),
    ],
)
def test_a_party_file_is_read_however_it_was_saved(text):
    assert party_file.read(text) == PARTY


def test_a_story_begins_from_a_party_file_alone():
    assert mythcore.new("mythwatch", party=FILE).seats == ("Guide", "Åsa")
    with pytest.raises(MythcoreError, match="Leave out `characteristics`"):
        view(party=FILE, mythmakers=2)


def test_the_largest_party_fits_in_a_file_with_every_letter_escaped():
    notes = dict.fromkeys(["origin", "anchor", "talents", "equipment"], "🦊" * 1000)
    party = Party(PARTY.characteristics, tuple(Sheet(f"No. {n}", **notes) for n in range(8)))
    assert party_file.read(json.dumps(json.loads(party_file.write(party)))) == party


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FILE[:-30], "cannot be used. It is cut short, or is not valid JSON at line"),
        (FILE.replace('"version": 1', '"version": 2'), "newer Mythcore"),
        (FILE.replace('"version": 1,', ""), "no version"),
        (FILE.replace('"ratings"', '"origin"'), "Mythmaker 1 has no ratings"),
        (FILE.replace('"Arm": 2', '"Arm": 200'), "Mythmaker 1: Arm: Rating must be"),
        (FILE.replace('"Foot"', '"Arm"'), "gives 'Arm' twice"),
        (FILE.replace('"Foot"', '"ARM"'), "a Characteristic already"),
        (FILE.replace("Å", "\ufffd"), "Save it as UTF-8"),
        ('{"format": "mythwatch-party", "version": 1}', "no list of characteristics"),
        ('{"format": "mythcore-save"}', "a saved game"),
        ("[" * 1000, "does not say .format.: .mythwatch-party"),
        ("", "does not say .format.: .mythwatch-party"),
        (" " * 500_001, "at most 500,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_party_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(MythcoreError, match=cause):
        party_file.read(text)
