"""A campaign at the table: beginning it, playing in it, mending it and moving it."""

import pytest

from tests.games.mythender.test_campaign import FROZEN, SIX
from tests.games.mythender.web.test_adventure import exported, override
from tests.web.saved.test_page import Owner
from tests.web.table.stock import table_with
from tests.web.table.visitor import Visitor


@pytest.fixture
def visitor():
    visitor = Visitor("mythender")
    visitor.press("Campaigns", "Begin a campaign")
    return visitor


def gods(visitor):
    return [e.text.strip() for e in visitor.elements if e["class"] == "me-god"]


def look_at_the_campaign(visitor):
    """Open it in another tab, so as to leave the game as it is."""
    other = table_with("mythender", visitor.kept["collection"])
    other.press("Campaigns", "Open")
    return other


def begin_against(visitor, god):
    visitor.press(god)
    visitor.send("submit", lesser="0", **{"real-dice": "yes"})


def end_the_god(visitor, god, *, falling=""):
    if falling:
        override(visitor, falling, "Fate", 6)
    override(visitor, god, "Thunder", 0)
    while not visitor.over:
        visitor.send("submit", faces="6" * sum(pool.size for pool in visitor.game.prompt.pools))
        assert not visitor.refusal


def test_one_tap_sets_up_an_adventure_against_a_god_and_offers_only_those_that_remain(visitor):
    visitor.press("Thor was Ended", "Loki")
    offered = [e["value"] for e in visitor.all("input") if e["name"] == "god"]
    visitor.press("Begin the adventure")

    assert offered == SIX[1:]
    assert visitor.game.view()["adventure"]["myths_to_come"] == ["Loki"]


def test_an_adventure_enters_its_end_and_its_fall_and_undo_takes_them_back(visitor):
    begin_against(visitor, "Thor")
    end_the_god(visitor, "Thor", falling="Eamon")

    assert "Norden has 6 gods left" in visitor.text
    assert gods(look_at_the_campaign(visitor))[::5] == ["Odin", "Eamon the Fallen"]
    visitor.press("Undo")
    assert gods(look_at_the_campaign(visitor))[::5] == ["Thor", "Fenrir"]


def test_a_fallen_mythender_is_fought_as_the_mythmaster_has_written_them_up(visitor):
    begin_against(visitor, "Thor")
    end_the_god(visitor, "Thor", falling="Eamon")
    visitor.press("Open the campaign", "Edit this god")
    visitor.send(**{"own.storm": "9"})
    visitor.press("Done")
    visitor.press("Eamon the Fallen")
    visitor.press("Add a ready-made one", "Choose Myths")
    visitor.send("submit", lesser="0")

    myth = visitor.game.view()["myth"]
    assert (myth["name"], myth["storm"]) == ("Eamon the Fallen", 9)
    assert "Eamon" not in visitor.game.seats


def test_a_rematch_leaves_the_campaign_as_it_was(visitor):
    begin_against(visitor, "Thor")
    end_the_god(visitor, "Thor")
    visitor.press("Rematch")
    end_the_god(visitor, "Thor", falling="Eamon")
    assert gods(look_at_the_campaign(visitor)) == SIX[1:]


def test_an_adventure_outside_a_campaign_leaves_it_alone_and_can_begin_another(visitor):
    visitor.send(screen="set-up", adventure="yes", campaign="")
    visitor.send("submit", lesser="0")
    end_the_god(visitor, "Thor")
    assert len(gods(look_at_the_campaign(visitor))) == 6

    visitor.press("Begin a campaign with this adventure")
    assert "The End of Norden 2" in visitor.text
    assert "Norden has 5 gods left" in visitor.text


def test_a_lost_adventure_names_its_dead_and_leads_to_their_successors():
    visitor = Visitor("mythender")
    visitor.send(screen="set-up", adventure="yes", mythenders="1")
    visitor.send("submit", lesser="0", **{"real-dice": "yes"})
    while not visitor.over:
        # Nobody gains a die, so Thor's Rage must come.
        visitor.send("submit", faces="1" * sum(pool.size for pool in visitor.game.prompt.pools))
    visitor.press("Begin a campaign with this adventure")
    assert "Your adventure against Thor was lost" in visitor.text
    assert "Sigrun died. Nobody on it can play" in visitor.text

    visitor.press("Loki")
    assert "Sigrun died. Make a successor" in visitor.text
    visitor.press("Make a Mythender")
    visitor.send(**{"sheet.name": "Ada"})
    visitor.press("Done")
    visitor.press("Begin the adventure")
    assert "Ada" in visitor.game.seats
    assert visitor.game.view()["adventure"]["myths_to_come"] == ["Loki"]
    visitor.press_in_menu("Open the campaign")
    assert "It still has Ada." in visitor.text


def test_a_game_plays_on_when_its_campaign_has_been_removed(visitor):
    begin_against(visitor, "Thor")
    visitor.send(screen="campaigns")
    visitor.press("Remove")
    visitor.send(screen="")
    end_the_god(visitor, "Thor")
    assert "Thor is Ended" in visitor.text


def test_the_mythenders_ending_is_told_and_can_be_struck_out(visitor):
    visitor.press(*(f"{god} was Ended" for god in gods(visitor)))
    assert "The Mythenders have Ended the Mythic World" in visitor.text

    strike = visitor.button("Strike out")["data-action"]
    visitor.send(strike)
    visitor.send(strike)
    assert gods(visitor) == ["Thor"]


def test_an_entry_that_is_struck_out_by_mistake_can_be_brought_back(visitor):
    visitor.press("Thor was Ended", "All your campaigns", "Open", "Strike out", "Undo my changes")
    assert gods(visitor) == SIX[1:]


def test_nordens_ending_is_told_and_no_god_can_then_be_fought(visitor):
    visitor.send("item:new:mythender")
    visitor.send(**{"sheet.name": "<b>Ada</b>", "campaign.gods_to_win": "7"})
    visitor.press("<b>Ada</b> Fell")

    assert "Norden has 7 gods, and has won for good" in visitor.text
    assert gods(visitor)[-1] == "<b>Ada</b> the Fallen"
    assert "Thor" not in visitor.buttons()
    assert exported(visitor)["<b>Ada</b>"]["standing"] == "fallen"


def test_the_first_gods_can_be_changed_but_not_one_who_has_been_ended(visitor):
    thor, odin, *_ = (e["name"] for e in visitor.all("input") if e["type"] == "checkbox")
    visitor.press("Thor was Ended")
    visitor.send(**{odin: "no"})
    assert gods(visitor) == ["Freyja", "Loki", "Jörmungandr", "Fenrir"]
    visitor.send(**{thor: "no"})
    assert "Thor has been Ended. First strike out that End in the history." in visitor.text


def test_a_campaign_is_exported_with_its_gods_as_written_up_and_is_not_imported_twice():
    visitor = Visitor("mythender")
    visitor.send("import", file=FROZEN)
    visitor.press("Open", "Edit this god")
    visitor.send(**{"own.wants": "Warmth."})
    visitor.press("Done", "Export")
    file = visitor.answer["download"][2]
    visitor.send("item:import:campaign", file=file)
    assert "You have Åsa's war already" in visitor.text

    elsewhere = Visitor("mythender")
    elsewhere.send("import", file=file)
    elsewhere.press("Open")
    assert "What it wants: Warmth." in elsewhere.text


def test_a_campaign_is_restored_from_a_backup_and_opened_from_the_saved_page(visitor):
    visitor.press("Odin was Ended")
    owner = Owner({})
    owner.restore({"mythender": visitor.kept["collection"]})
    owner.rename("The End of Norden", "Thursdays")
    assert gods(owner.open("Thursdays")) == ["Thor", "Freyja", "Loki", "Jörmungandr", "Fenrir"]


def test_a_rules_page_sends_the_reader_to_the_table_to_play():
    reader = Visitor("mythender", "campaigns")
    reader.press("Begin a campaign")
    (link,) = (a["href"] for a in reader.all("a") if "Play it" in a.text)

    assert "mythender/play/?kept=" in link
    assert "Thor" not in reader.buttons()
