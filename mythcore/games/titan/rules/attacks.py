"""The dice and strike number of one piece against another, with the modifiers that apply."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from mythcore.games.titan.rules.hexes import steps_between
from mythcore.games.titan.rules.pieces import Piece
from mythcore.games.titan.rules.sight import look
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.rules.strikes import ToHit, mytho_working, to_hit
from mythcore.kernel.answers import Event
from mythcore.words import dice_count

SHORTEST_RANGE = 3


class Modifier(NamedTuple):
    cause: str
    rule: str
    dice: int = 0
    #: What the modifier adds to the strike number. A point of the striker's skill is worth -1.
    number: int = 0

    @property
    def text(self) -> str:
        if self.dice:
            return f"{self.cause}: {'+' if self.dice > 0 else '−'}{dice_count(abs(self.dice))}."
        return f"{self.cause}: strike number {'+' if self.number > 0 else '−'}{abs(self.number)}."


class Attack(NamedTuple):
    dice: int
    needs: ToHit
    ranged: bool
    modifiers: tuple[Modifier, ...]

    @property
    def number(self) -> int:
        return self.needs.number

    @property
    def confirms_on(self) -> int | None:
        return self.needs.confirms_on


def terms(blow: Blow | Attack) -> str:
    """Word a strike's dice and number, as in "6 dice, needing 4"."""
    return _terms(blow.dice, blow.needs)


@cache
def _terms(dice: int, needs: ToHit) -> str:
    words = f"{dice_count(dice)}, needing {needs}"
    return f"{words} on a reroll" if needs.confirms_on else words


def attack(battle: Battle, striker: Fighter, target: Fighter) -> Attack | Event:
    """Find a piece's strike or rangestrike on a target, or the reason that it has neither."""
    contacts = battle.in_contact(striker)
    if striker.side == target.side:
        return Event(f"The {target.name} is on the same side.", "titan/strikes#contact")
    if not target.lives:
        return Event(f"The {target.name} is already slain.", "titan/strikes#slaying")
    if striker.paralysis:
        return Event(f"The {striker.name} is paralysed.", "titan/new-creatures#basilisk")
    if target not in contacts:
        return _why_no_rangestrike(battle, striker, target, contacts) or _rangestrike(
            battle, striker, target
        )
    if target not in (first := strikable(contacts)):
        text = f"The {first[0].name} in {first[0].hex} must be struck first."
        return Event(text, "titan/new-creatures#knight")
    return melee(battle, striker, target)


def strikable(contacts: list[Fighter]) -> list[Fighter]:
    """List the enemies in contact that can be struck: any living Knights, or else all who live."""
    living = [enemy for enemy in contacts if enemy.lives]
    return [enemy for enemy in living if "guard" in enemy.piece.abilities] or living


def melee(battle: Battle, striker: Fighter, target: Fighter) -> Attack:
    sharing = striker.hex == target.hex
    modifiers = (
        _same_hex_modifiers(striker, target)
        if sharing
        else _contact_modifiers(battle, striker, target)
    )
    return _modified(battle, striker, target, tuple(modifiers), ranged=False)


def _modified(
    battle: Battle,
    striker: Fighter,
    target: Fighter,
    modifiers: tuple[Modifier, ...],
    *,
    ranged: bool,
) -> Attack:
    return _attack(striker.piece, target.piece, modifiers, ranged, battle.mytho, battle.ones_miss)


@lru_cache(maxsize=2048)
def _attack(
    striker: Piece,
    target: Piece,
    modifiers: tuple[Modifier, ...],
    ranged: bool,
    mytho: bool,
    ones_miss: bool,
) -> Attack:
    dice = striker.power // (2 if ranged else 1) + sum(each.dice for each in modifiers)
    needs = to_hit(_skill_gap(striker, target, modifiers), mytho=mytho, ones_miss=ones_miss)
    return Attack(max(dice, 0), needs, ranged, modifiers)


def _skill_gap(striker: Piece, target: Piece, modifiers: tuple[Modifier, ...]) -> int:
    return target.skill - striker.skill + sum(each.number for each in modifiers)


def _same_hex_modifiers(striker: Fighter, target: Fighter) -> Iterator[Modifier]:
    for fighter, number in ((striker, -1), (target, 1)):
        if "pounce" in fighter.piece.abilities:
            cause = f"The {fighter.name} fights in its enemy's hex"
            yield Modifier(cause, "titan/new-creatures#roc", number=number)


def _contact_modifiers(battle: Battle, striker: Fighter, target: Fighter) -> Iterator[Modifier]:
    land, native = battle.land, striker.piece.native
    if land.terrain[striker.hex] == "bramble" and "bramble" not in native:
        yield Modifier("Non-native striking out of bramble", "titan/hazards#bramble", number=1)
    if land.terrain[target.hex] == "tree" and "tree" not in native:
        yield Modifier("The target is up a tree", "titan/hazards#tree", number=1)
    yield from _shared_modifiers(battle, striker, target)

    down = land.hexsides.get((striker.hex, target.hex))
    up = land.hexsides.get((target.hex, striker.hex))
    if down == "slope" and down in native:
        yield Modifier("Native striking down a slope", "titan/hazards#slope", dice=1)
    elif up == "slope" and up not in native:
        yield Modifier("Non-native striking up a slope", "titan/hazards#slope", number=1)
    elif down == "dune" and down in native:
        yield Modifier("Native striking down a dune", "titan/hazards#dune", dice=2)
    elif up == "dune" and up not in native:
        yield Modifier("Non-native striking up a dune", "titan/hazards#dune", dice=-1)
    elif down == "wall":
        yield Modifier("Striking down a wall", "titan/hazards#wall", number=-1)
    elif up == "wall":
        yield Modifier("Striking up a wall", "titan/hazards#wall", number=1)


def _shared_modifiers(battle: Battle, striker: Fighter, target: Fighter) -> Iterator[Modifier]:
    """List the modifiers that apply to strikes and rangestrikes alike."""
    terrain = battle.land.terrain
    if terrain[striker.hex] == "volcano":
        yield Modifier("Native striking out of the volcano", "titan/hazards#volcano", dice=2)
    hidden = terrain[target.hex] == "bramble" and "bramble" in target.piece.native
    if hidden and "bramble" not in striker.piece.native:
        yield Modifier("The target is a native in bramble", "titan/hazards#bramble", number=1)


def range_between(striker: Fighter, target: Fighter) -> int:
    """Range counts the hexes at both ends."""
    return steps_between(striker.hex, target.hex) + 1


def _in_range(striker: Fighter, target: Fighter) -> bool:
    return range_between(striker, target) <= striker.piece.skill


def _why_no_rangestrike(
    battle: Battle, striker: Fighter, target: Fighter, contacts: list[Fighter]
) -> Event | None:
    piece, reach = striker.piece, range_between(striker, target)
    missile = "missile" in piece.abilities
    if reach < SHORTEST_RANGE and not missile:
        text = "A cliff keeps the two pieces out of contact, and they are too close for a shot."
        return Event(text, "titan/hazards#cliff")
    if "rangestrike" not in piece.abilities:
        text = (
            f"The {striker.name} is not in contact with the {target.name}, and cannot rangestrike."
        )
        return Event(text, "titan/strikes#contact")
    if contacts:
        text = (
            f"The {striker.name} cannot rangestrike while in contact with the {contacts[0].name}."
        )
        return Event(text, "titan/rangestrikes#who")
    if not _in_range(striker, target):
        text = (
            f"The {target.name} is out of range. It is at range {reach}, "
            f"and the {striker.name} can shoot only to range {piece.skill}."
        )
        return Event(text, "titan/rangestrikes#range")
    if target.piece.rank == "lord" and not missile:
        text = f"The {target.name} is a lord, which only a magic missile can hit at range."
        return Event(text, "titan/rangestrikes#who")
    return None


def _rangestrike(battle: Battle, striker: Fighter, target: Fighter) -> Attack | Event:
    modifiers = list(_shared_modifiers(battle, striker, target))
    if "missile" in striker.piece.abilities:
        modifiers = [each for each in modifiers if each.dice > 0]
    elif (sight := look(battle, striker.hex, target.hex)).line:
        modifiers += _range_modifiers(battle, striker, target, sight.brambles)
    else:
        return sight.event
    return _modified(battle, striker, target, tuple(modifiers), ranged=True)


def _range_modifiers(
    battle: Battle, striker: Fighter, target: Fighter, brambles: int
) -> Iterator[Modifier]:
    land, reach = battle.land, range_between(striker, target)
    if reach > SHORTEST_RANGE:
        yield Modifier(f"Range {reach}", "titan/rangestrikes#range", number=reach - SHORTEST_RANGE)
    if brambles and "bramble" not in striker.piece.native:
        yield Modifier("Non-native firing through bramble", "titan/hazards#bramble", 0, brambles)
    if land.terrain[target.hex] == "volcano":
        yield Modifier("Firing into the volcano", "titan/hazards#volcano", number=1)
    above = land.elevation[target.hex] - land.elevation[striker.hex]
    if above > 0 and land.terrain[target.hex] == "tower":
        yield Modifier("Firing up at the walls", "titan/hazards#wall", number=above)


def working(striker: Fighter, target: Fighter, aimed: Attack) -> list[Event]:
    """Explain where an attack's dice and strike number come from."""
    power = striker.piece.power
    skills = f"Skill is {striker.piece.skill} against {target.piece.skill}."
    if not aimed.ranged:
        base = Event(f"Power {power} gives the dice. {skills}", "titan/strikes#strike-number")
    elif "missile" in striker.piece.abilities:
        text = f"A magic missile rolls half of power {power}. {skills}"
        base = Event(text, "titan/rangestrikes#magic-missiles")
    else:
        base = Event(f"A shot rolls half of power {power}. {skills}", "titan/rangestrikes#dice")
    modifiers = (Event(each.text, each.rule) for each in aimed.modifiers)
    gap = _skill_gap(striker.piece, target.piece, aimed.modifiers)
    return [base, *modifiers, *mytho_working(gap, aimed.needs)]


def open_attacks(
    battle: Battle, striker: Fighter, *, at_range: bool = True
) -> Iterator[tuple[Fighter, Attack]]:
    """Every enemy that a piece could roll dice against."""
    if striker.paralysis:
        return
    if contacts := battle.in_contact(striker):
        for target in strikable(contacts):
            if (strike := melee(battle, striker, target)).dice:
                yield target, strike
    elif at_range and "rangestrike" in striker.piece.abilities:
        for target in battle.enemies(striker):
            if target.lives and _in_range(striker, target):
                shot = _why_no_rangestrike(battle, striker, target, []) or _rangestrike(
                    battle, striker, target
                )
                if isinstance(shot, Attack) and shot.dice:
                    yield target, shot
