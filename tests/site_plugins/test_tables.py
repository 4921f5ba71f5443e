import re
from html import unescape

import pytest
from mkdocs.exceptions import Abort

from mythcore.games.mythender.rules.bestiary import MYTHS
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.web import data_tables
from mythcore.web.markup import Html
from site_plugins.tables import CATALOGUES, TABLES


def rows(name):
    """A cell may have an emblem beside its words."""
    return [
        [words(cell) if isinstance(cell, Html) else cell for cell in row] for row in TABLES[name]()
    ]


def entries(name, rulings=None):
    """The markup of each entry of a catalogue, by its anchor."""
    html = data_tables.catalogue(CATALOGUES[name]("../../"), rulings or {})
    found = re.findall("<article.*?</article>", html)
    return {re.search('<h3 id="(.*?)"', entry)[1]: entry for entry in found}


def words(html):
    """The text as search reads it, with the tags dropped and nothing put in their place."""
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def tags(entry):
    return re.search('data-tags="(.*?)"', entry)[1].split()


@pytest.mark.parametrize("name", TABLES)
def test_every_row_is_as_wide_as_its_heading(name):
    heading, *body = rows(name)
    assert body
    assert {len(row) for row in body} == {len(heading)}


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("A new Mythender", ["Might", 5]),
        ("Hearts", ["Crusader", "Bloodlust"]),
        ("Party size", ["A god's starting Might", "−4", "−4", "same"]),
        ("Party size", ["Any Myth's Wound cost", "−1", "same", "same"]),
        ("Party size", ["The round of each Rage", "+1", "same", "same"]),
        ("Weapon boxes", ["Most", "+3 dice", "+2 dice", "+2 Might"]),
        ("Lightning to destroy a Blight", ["Fleeting", 0, 3, 6, 9, 12, 15]),
        ("Lightning to destroy a Blight", ["Lasting", 6, 6, 12, 18, 24, 30]),
        ("Fate track", ["Apotheosis number", "–", "–", "–", "–", 6, 5, 4, 3, 2]),
        ("Chance of Falling", [7, "4 5 6", "50%"]),
        ("Sundering", ["Lightning", 5, 10, 15, 20]),
        ("Natives of each hazard", ["Volcano", "Dragon"]),
        ("Spoils", ["Create a new Lasting Blight", 20]),
    ],
)
def test_a_table_has_the_numbers_of_the_book(name, row):
    assert row in rows(name)


def test_every_gift_and_upgrade_is_at_the_anchor_that_the_engine_cites():
    drawn = entries("Gifts")

    assert len(drawn) == 20
    for gift in GIFTS.values():
        assert gift.text in words(drawn[gift.rule.removeprefix("mythender/gifts#")])


def test_an_upgrade_has_its_own_price_and_says_if_fewer_may_take_it():
    text = words(entries("Gifts")["relentlessness"])

    assert "2 Might Titanic 4" in text
    assert "Aiding upgrade. Use Relentlessness on an ally's roll. Mythenders only. Free" in text


def test_a_gift_is_tagged_for_each_side_that_may_take_any_part_of_it():
    drawn = entries("Gifts")

    assert tags(drawn["blaze-of-glory"]) == ["mythenders"]
    assert tags(drawn["building-doom"]) == ["myths"]
    assert tags(drawn["harbinger-of-storm"]) == ["mythenders", "myths"]


def test_a_stat_block_is_whole():
    text = words(entries("Myths")["freyja"])

    assert "Storm 6 Thunder 8 Might 30 Recharge 8 Wound cost 7 Wound track 3 3 4 4 5" in text
    assert "Pick 4 Weapons Love Intrinsic" in text
    assert "Chariot Relic/Companion" in text
    assert "+4 dice, +2 dice, +2 dice" in text
    assert "Grievous Harm with Precise Surging" in text
    assert "1 open slot" in text
    assert "3 May corrupt Mythenders, for 1 Might each; gains 5 Thunder" in text


def test_each_gift_of_a_myth_is_named_and_links_to_an_entry():
    anchors = entries("Gifts")
    for myth, entry in zip(MYTHS, entries("Myths").values(), strict=True):
        linked = re.findall(r'href="\.\./\.\./mythender/gifts/#(.*?)"', entry)
        assert set(linked) == {GIFTS[gift].anchor for gift in myth.gifts} <= set(anchors)
        assert all(GIFTS[gift].title in entry for gift in myth.gifts)


def test_a_ruling_sits_in_its_entry_as_text():
    drawn = entries("Myths", {"frost-jotnar": {"no <b>": "1 < 2"}})

    assert "Our ruling:</strong> no &lt;b&gt;" in drawn["frost-jotnar"]
    assert "Our ruling" not in drawn["thor"]


@pytest.mark.parametrize(
    ("fence", "body", "cause"),
    [
        ("table", "name: Gifts", "no table called 'Gifts'"),
        ("catalogue", "name: Spells", "no catalogue called 'Spells'"),
        ("catalogue", "name: Myths\nrulings: {zeus: {a: b}}", "no entry called 'zeus'"),
        ("catalogue", "name: Myths\nrulings: {thor: words}", "rulings must map"),
    ],
)
def test_a_bad_fence_fails_the_build_with_its_cause(build_page, caplog, fence, body, cause):
    with pytest.raises(Abort):
        build_page(f"```mythcore-{fence}\n{body}\n```", "mythcore-tables")
    assert cause in caplog.text


def test_a_heading_that_a_fence_draws_can_be_cited(build_page, monkeypatch):
    monkeypatch.setattr("site_plugins.citations.citations", lambda: {"#odin"})
    fence = "```mythcore-catalogue\nname: Myths\n```"

    assert '<h3 id="odin">' in build_page(fence, "mythcore-tables", "mythcore-citations")
