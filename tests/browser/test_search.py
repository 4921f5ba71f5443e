"""Typing a game's term into search finds its rule."""

import pytest
from playwright.sync_api import expect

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
    "bazaar": "dimensions/set-up/#homes",
    "deveel": "dimensions/foes/#deveel",
    "mission": "dimensions/missions/",
    "counterattack": "dimensions/contests/#counterattack",
    "jinx": "dimensions/playing-cards/#jinx",
    "wages": "dimensions/turn/#expenses",
    "reputation": "dimensions/set-up/#victory",
}
# A page's title and its best section each count as a result.
FIRST_THREE = """(links) => links.slice(0, 3).map(({ href }) => {
    const { origin, pathname, hash } = new URL(href);
    return origin + pathname + hash;
})"""


@pytest.mark.searches
def test_each_of_forty_terms_finds_its_rule_among_the_first_three_results(reader):
    reader.read_without("engine")
    reader.open("credits/", state=None)
    reader.search("")
    box = reader.page.get_by_role("textbox", name="Search")
    results = reader.page.locator(".md-search-result__item > .md-search-result__link")
    missed = {}
    for term, rule in TERMS.items():
        type_in(box, "")
        expect(results).to_have_count(0)
        type_in(box, term)
        expect(results.first).to_be_visible()
        if reader.root + rule not in (found := results.evaluate_all(FIRST_THREE)):
            missed[term] = found

    assert missed == {}
    expect(results.first).to_contain_text("Myth Dimensions")


def type_in(box, words):
    """All at once, so that the results are never those of half a word."""
    box.fill(words)
    box.press("End")
