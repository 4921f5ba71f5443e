"""What each hazard does, in a line that links to its rule."""

from collections.abc import Iterable

from mythcore.games.titan.rules.battlelands import Battleland
from mythcore.games.titan.rules.hexes import HEXES, NEIGHBOURS
from mythcore.games.titan.web import terrain
from mythcore.web import dice_tray
from mythcore.web.markup import Html, tag

HAZARDS = {
    "bog": ("Only natives can enter.", "titan/hazards#bog"),
    "bramble": ("Slows and hinders non-natives, and shelters natives.", "titan/hazards#bramble"),
    "drift": ("Slows non-natives, and deals them a hit every round.", "titan/hazards#drift"),
    "sand": ("Slows non-native walkers.", "titan/hazards#sand"),
    "tree": ("Blocks sight. Only natives can enter.", "titan/hazards#tree"),
    "volcano": ("Only natives can enter. They gain 2 dice there.", "titan/hazards#volcano"),
    "slope": ("Its marks point downhill. Hinders non-natives going up.", "titan/hazards#slope"),
    "dune": ("Bulges downhill. Natives gain 2 dice striking down.", "titan/hazards#dune"),
    "cliff": ("No piece can walk or strike across it.", "titan/hazards#cliff"),
    "wall": ("Slows climbers, and favours whoever is atop it.", "titan/hazards#wall"),
    "height": ("One ring for each level. Height helps sight.", "titan/sight#blocked"),
}


def at(land: Battleland, hex_: str) -> list[str]:
    """List the hazards in a hex and along its sides."""
    sides = (land.between(hex_, neighbour) for neighbour in NEIGHBOURS[hex_].values())
    found = {land.terrain[hex_], *sides, "height" if _is_raised(land, hex_) else None}
    return [hazard for hazard in HAZARDS if hazard in found]


def _is_raised(land: Battleland, hex_: str) -> bool:
    return land.elevation[hex_] > 0 and land.terrain[hex_] != "tree"


def draw(land: Battleland, root: str) -> Html | None:
    """Draw the key that explains all of a battleland's hazards."""
    is_hilly = any(_is_raised(land, hex_) for hex_ in HEXES)
    return lines([*land.hazards, "height"] if is_hilly else land.hazards, root)


def lines(hazards: Iterable[str], root: str) -> Html | None:
    items = [tag("li", _link(hazard, root)) for hazard in hazards]
    return tag("ul.tt-key", items, aria_label="Key to the battleland") if items else None


def _link(hazard: str, root: str) -> Html:
    effect, rule = HAZARDS[hazard]
    words = tag("span", tag("b", hazard.capitalize()), " ", effect)
    return tag("a", terrain.swatch(hazard), words, href=dice_tray.address(rule, root))
