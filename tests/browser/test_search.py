"""Search answers a player's question, from any page and from inside a game."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from benchmarks import search
from tests.browser.any_game import begin
from tests.browser.checks import serious_violations

pytestmark = pytest.mark.native_engine

# What a player would type, and the rule that they want.
TERMS = {
    "wound": "mythender/wounds/",
    "mythic die": "mythender/actions/#mythic-die",
    "blight": "mythender/blights/",
    "apotheosis": "mythender/aftermath/#apotheosis",
    "double down": "mythender/wounds/#doubling-down",
    "titanic": "mythender/actions/#titanic",
    "swiftness": "mythender/gifts/#swiftness",
    "drain weapon": "mythender/weapons/#draining",
    "stunt": "mythwatch/stunts/",
    "threshold": "mythwatch/stunts/#threshold",
    "fate dice": "mythwatch/stunts/#fate-dice",
    "resolve": "mythwatch/resolve/",
    "major setback": "mythwatch/setbacks/#setback",
    "exploding 6": "mythwatch/stunts/#exploding",
    "turning point": "mythwatch/guiding/#turning-points",
    "xp": "mythwatch/mythmakers/#experience",
    "fate value": "storyfight/fate/",
    "overbid": "storyfight/fate/#overbidding",
    "twist": "storyfight/influence/#alignment",
    "win ties": "storyfight/aspects/#win-ties",
    "conclusion": "storyfight/chain/#concluding",
    "hand size": "storyfight/fate/#refill",
    "influence": "storyfight/influence/",
    "deck building": "storyfight/decks/",
    "rangestrike": "titan/rangestrikes/",
    "strike number": "titan/strikes/#strike-number",
    "carry over": "titan/carry-over/",
    "line of sight": "titan/sight/",
    "bramble": "titan/hazards/#bramble",
    "withdraw": "titan/withdrawal/",
    "summon angel": "titan/battle/#summons",
    "flying": "titan/movement/#flight",
    "scam": "dimensions/encounters/#scams",
    "bazaar": "dimensions/set-up/#bazaars",
    "deveel": "dimensions/foes/#deveel",
    "mission": "dimensions/missions/",
    "counterattack": "dimensions/contests/#counterattack",
    "jinx": "dimensions/playing-cards/#jinx",
    "wages": "dimensions/turn/#expenses",
    "reputation": "dimensions/set-up/#reputation",
}
# Each way of typing: the game that the reader is in, the words, and the first result.
FIRST = [
    ("mythender", "wounding", "mythender/wounds/"),
    ("mythender", "wound:", "mythender/wounds/"),
    ("mythender", "  “WOUND”?! (*", "mythender/wounds/"),
    ("mythender", "corrupted", "mythender/corruption/"),
    ("mythender", "terrorising mortals", "mythender/moments/"),
    ("mythender", "Mjolnir", "mythender/myths/#thor"),
    ("mythender", "Thor", "mythender/myths/#thor"),
    ("mythender", "Jormungandr", "mythender/myths/#jormungandr"),
    ("mythender", "Unyielding", "mythender/gifts/#sureness"),
    ("mythender", "grevious harm", "mythender/.*#grievous-harm"),
    ("mythender", "bilght", "mythender/blights/"),
    ("mythender", "apothe", "mythender/(aftermath|falling)/"),
    ("titan", "In base Titan a 6 always hits, however outclassed", "titan/strikes/#confirming"),
    ("titan", "what does * mean", "titan/(pieces|movement)/"),
    ("mythender", "rangestrike", "titan/rangestrikes/"),
    ("mythender", "who goes first?", "mythender/rounds/"),
    ("storyfight", "who goes first?", "storyfight/rounds/"),
    ("titan", "range strike", "titan/rangestrikes/"),
    ("titan", "carryover", "titan/carry-over/"),
    ("titan", "story fight ties", "storyfight/"),
    ("titan", "ogre", "titan/pieces/"),
    ("mythender", "what happens when I die", "mythender/death/"),
    ("titan", "how do I start over", "guide/playing/#start"),
    ("titan", "restore a backup", "guide/saves/#backup"),
    ("", "constructor __proto__ blight", "mythender/blights/"),
]
ROLLS = {
    "d20": "d20",
    "5d6>=4": "5d6>=4",
    "/roll 2D20kh1 + 3": "2D20kh1 + 3",
    "what are the odds of 3d6+2 in a contest?": "3d6+2",
}


def test_terms_and_questions_find_their_rules(reader, subtests):
    reader.open("credits/", state=None)
    reader.search("wound")

    def found(game, words):
        return search.addresses(reader.page, game, words)

    with subtests.test("each term finds its rule among the first three results"):
        first_three = {term: found("", term)[:3] for term in TERMS}
        assert {t: each for t, each in first_three.items() if not is_among(TERMS[t], each)} == {}

    for game, words, first in FIRST:
        with subtests.test(words):
            assert re.match(first, found(game, words)[0])

    with subtests.test("an edit to the pages has not made search much worse than it is measured"):
        first, three = search.shares(search.ranks(reader.page, search.questions("unseen")))
        assert (first > 0.8, three > 0.9) == (True, True)


def is_among(rule, addresses):
    return any(rule in (address, address.partition("#")[0]) for address in addresses)


def test_search_is_small_loads_on_first_use_and_shows_the_answer(phone, site):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open("mythender/", state=None)
    assert [url for url in asked if url.endswith("assets/search.js")] == []
    assert len(gzip.compress((site.folder / "assets/search.js").read_bytes(), 6)) < 290_000

    first = phone.search("can i wound him twice in one action")
    expect(first).to_contain_text(re.compile("Mythender.*Wounds.*No.*once", re.DOTALL))
    assert serious_violations(phone, "dialog") == []
    for words, notation in ROLLS.items():
        expect(phone.search(words).locator("b")).to_have_text(f"Roll {notation}")
    expect(phone.search("d6<img src=x>").locator("b")).to_have_text("Roll d6<img src=x>")
    expect(phone.search("qqqqzz " * 2_000)).to_have_count(0)

    phone.search("5d6>=4").click()
    expect(phone.field("notation")).to_have_value("5d6>=4")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_result_opens_beside_a_game_and_back_closes_each_in_turn(phone):
    begin(phone, "titan")
    position = phone.widget.get_attribute("data-at")
    phone.search("bramble")
    phone.page.go_back()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)

    phone.search("line of sight").click()
    expect(phone.page.locator("[data-rule^='titan/sight']")).to_be_visible()
    phone.page.go_back()
    expect(phone.page.locator("[data-rule]")).to_have_count(0)
    expect(phone.widget).to_have_attribute("data-at", position)


def test_search_that_fails_to_load_says_so_and_tries_again(reader):
    reader.open("credits/", state=None)
    reader.page.route("**/assets/search.js", lambda route: route.fulfill(body=""), times=1)
    reader.page.keyboard.press("/")
    expect(reader.page.get_by_role("dialog")).to_contain_text("Search did not load")

    reader.search("Blights")
    reader.page.keyboard.press("Enter")
    expect(reader.heading).to_contain_text("Blights")
