"""Lists and files are read as people type them, or copy them from a page or a chat."""

import pytest

from mythcore import MythcoreError
from mythcore.games.mythender.rules import party, setup
from mythcore.games.mythender.rules.adventure import roster
from mythcore.games.mythwatch.rules import party_file
from mythcore.games.mythwatch.rules.party import ready_made
from mythcore.games.storyfight.rules import decks, sets

MYTH = sets.find("Maze of the Minotaur")
DECK = sorted(MYTH.ready_made("Eros"))
TITLES = [MYTH.cards[place].title for place in DECK]
COPIES = {
    "no-break spaces": lambda text: text.replace("  ", "\u00a0\u00a0"),
    "narrow spaces": lambda text: text.replace(": ", ":\u202f"),
    "fenced": lambda text: f"\n```json\r\n{text}\r\n```\n",
}


@pytest.mark.parametrize("typed", ["Fog; Ash;", ";Fog;; Ash; \u00a0", ["Fog", " Ash", "", " "]])
def test_blank_lasting_blights_are_dropped(typed):
    battle = setup.new_battle({"myth_blights": typed, "mythender_blights": typed})
    assert [blight.name for blight in battle.blights] == ["Fog", "Ash", "Fog", "Ash"]


@pytest.mark.parametrize("copy", COPIES)
def test_a_copied_roster_or_party_opens(copy):
    sheets = [roster.as_sheet(each) for each in party.read_party(["Sigrún", "Bo"])]
    assert roster.read(COPIES[copy](roster.write(sheets))) == sheets
    assert party_file.read(COPIES[copy](party_file.write(ready_made()))) == ready_made()


def test_a_fault_in_a_fenced_file_is_placed_by_the_files_own_lines():
    with pytest.raises(MythcoreError, match="at line 3"):
        roster.read('```json\n{"format": "mythender-roster",\n"version" 1}\n```')


@pytest.mark.parametrize("between", ["\n", "\r\n", "; ", ", "])
@pytest.mark.parametrize(
    "line",
    [
        *("1x {title}", "1 X {title}", "1× {title}", "1 {title}", "{title} x1", "{title} (x1)"),
        *("{n}. {title}", "{n}) {title}", "#{n} {title}", "{n}.{title}", "{n}. 1x {title}"),
        *("- {title}", "• {title}", "* 1x {title}", "> - [ ] **{title}**"),
    ],
)
def test_a_decks_cards_may_be_counted_numbered_or_bulleted(line, between):
    text = between.join(line.format(n=n, title=title) for n, title in enumerate(TITLES, 1))
    assert decks.read(MYTH, "Eros", text, "deck") == DECK


@pytest.mark.parametrize("between", ["\n", "; "])
@pytest.mark.parametrize("shape", ["```{0}{1}{0}```", "```text{0}{1}{0}```\n", "```{1}```"])
def test_a_deck_may_be_fenced_and_divided(shape, between):
    lines = ["**Deck:** Mine", "- Side: Eros", "---", "Motivation (4):", *TITLES]
    text = shape.format(between, between.join(lines))

    assert decks.read(MYTH, "Eros", text, "deck") == DECK
    assert decks.headings(text) == {"deck": "Mine", "side": "Eros"}


def test_a_count_of_two_is_two_cards():
    with pytest.raises(MythcoreError, match=f"{TITLES[0]} is in the deck 2 times"):
        decks.read(MYTH, "Eros", "2x " + "\n".join(TITLES), "deck")


def test_a_title_keeps_a_number_of_its_own():
    cards = [MYTH.cards[0]._replace(title=title) for title in ("Bears", "3 Bears")]
    assert decks.look_up(cards, "3 Bears; 2. 3 Bears; 4. Bears", "deck") == ([1, 1, 0], [])
