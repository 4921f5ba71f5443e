"""The summary of an adventure: the Myths still to come, and what the god has gained."""

from collections.abc import Iterator

from mythcore.games.mythender.rules.adventure.setup import OPTIONS
from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.steps.adventure.battle_sequence import describe_tribute
from mythcore.games.mythender.web import lore
from mythcore.web.markup import Content, Html, folded, tag
from mythcore.words import series


def is_between_battles(battle: Battle) -> bool:
    return bool(battle.adventure and battle.adventure.phase != "battle")


def _note_texts(battle: Battle) -> Iterator[tuple[str, str]]:
    assert battle.adventure
    now, to_come = battle.adventure, [myth.name for myth in battle.myths_to_come]
    if to_come:
        yield "Still to come", series(to_come, "and then")
    for myth in dict.fromkeys(tribute.myth for tribute in now.tribute):
        gains = series(describe_tribute(each) for each in now.tribute if each.myth == myth)
        yield f"The god gains from {myth}", gains
    if battle.departed:
        yield "Dead or Fallen", series(mythender.name for mythender in battle.departed)
    if now.culled:
        yield "Culled", series(now.culled)


def notes(battle: Battle) -> Html | None:
    lines = [[tag("b", f"{label}: "), f"{text}. "] for label, text in _note_texts(battle)]
    return tag("p.me-notes", lines) if lines else None


def card(battle: Battle) -> Content:
    if not battle.adventure:
        return None
    number = max(battle.adventure.battle, 1)
    rules = series(OPTIONS[option].label for option in battle.options)
    return tag(
        "div.mc-sheet.me-journey",
        tag(
            "div.mc-sheet-head",
            tag("p.mc-title", "The adventure"),
            tag("span", f"Battle {number} of {number + len(battle.myths_to_come)}"),
        ),
        notes(battle),
        [folded(m.name, lore.draw(m.lore)) for m in battle.myths_to_come if any(m.lore)],
        tag("p.mc-echo", f"Rules turned on: {rules}."),
        role="group",
        aria_label="The adventure",
    )
