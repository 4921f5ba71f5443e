"""What the guided battle adds to the board: what a lesson points at, and a tip for each choice."""

from mythcore.games.titan.rules.battlelands import ENTRIES, SIDES
from mythcore.games.titan.rules.hexes import HEXES
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.steps import tutorial
from mythcore.games.titan.steps.hits import Carry
from mythcore.games.titan.steps.moves import ChoosePiece
from mythcore.games.titan.steps.strike_roll import ChoosePenalty
from mythcore.games.titan.web import counters
from mythcore.games.titan.web.battleland import Highlights
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.draft import Draft
from mythcore.words import series

FAREWELL = (
    "You are ready",
    "On the next screen, choose Play solo to fight a bot. Tap any new piece or hex to see what it "
    "does, and press Suggest when you want advice.",
)
_ON_ENTERING = {
    "Titan": "Keep it back: each % is next to an enemy.",
    "Ranger": "Its * means that it flies over pieces and trees.",
    "Lion": "Or tap a %, its chance to slay from there.",
    "Angel": "It flies, as the Ranger does.",
}


def highlights(battle: Battle, topic: str) -> Highlights:
    if blow := tutorial.blow_about(battle, topic):
        return Highlights(battle[blow.striker], pointed=battle[blow.target].hex)
    if topic == "entry":
        return Highlights(lit=ENTRIES[battle.entry]["attacker"])
    if topic == "hills":
        return Highlights(lit=[hex_ for hex_ in HEXES if battle.land.elevation[hex_]])
    return Highlights(lit=[each.hex for each in tutorial.pieces_about(battle, topic)])


def exhibit(battle: Battle, topic: str) -> Content:
    """Show the pieces that a lesson is about while they are still off the map."""
    sides = {"legions": SIDES, "counters": ("attacker",)}.get(topic, ())
    pieces = [each for each in battle.fighters if each.side in sides and not each.latecomer]
    spoken = series(f"{each} {each.piece.factors}" for each in pieces)
    drawn = map(counters.of, pieces)
    return tag("div.tt-exhibit", drawn, role="img", aria_label=spoken) if pieces else None


def tip(battle: Battle, draft: Draft, chosen: Fighter | None, blow: Blow | None) -> Html:
    """Say how to use the table's usual controls for the choice in hand."""
    return tag("p.tt-tip", _tip(battle, draft, chosen, blow))


def _tip(battle: Battle, draft: Draft, chosen: Fighter | None, blow: Blow | None) -> str:
    steps = {type(field.step) for field in draft.fields}
    if ChoosePiece in steps:
        if not chosen:
            return "Your pieces are well placed. End the move, or tap a piece to move it."
        if not chosen.hex:
            return f"Tap a dot to bring on your {chosen.name}. {_ON_ENTERING.get(chosen.name, '')}"
        return "Tap a piece, then a dot or a %. To leave the rest where they are, End the move."
    if Carry in steps:
        return "Your strike has hits to spare. Choose the enemy that takes them."
    if ChoosePenalty in steps:
        return "A penalty weakens this strike, but lets its spare hits carry to a harder enemy."
    if battle.phase == "strikeback" and chosen:
        if not chosen.lives:
            return f"Your {chosen.name} is slain, but it strikes back before it is removed."
        return "Blue has struck. Each of your pieces next to an enemy now strikes back."
    if not draft.fields:
        return "This strike is forced, so roll the dice."
    if blow and blow.ranged:
        return "Tap an enemy to aim at it, then press Fire."
    return "Tap a striker, then its target, then Strike."
