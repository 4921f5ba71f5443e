"""A Myth's stat block, as it faces three or four Mythenders."""

from typing import Literal, NamedTuple

from mythcore.games.mythender.rules.weapons import Box, WeaponType

Rank = Literal["lesser", "powerful", "god"]
Effect = Literal[
    "thunder",
    "lightning",
    "might",
    "blight",
    "charge",
    "sunder",
    "corrupt",
    "wound",
    "leave",
    "slay",
    "fall or die",
    "lasting blight",
    "god charge",
    "god thunder",
    "god lightning",
    "god might",
]


class Rage(NamedTuple):
    """One effect of Gathering Rage, which comes at the end of its round."""

    round: int
    effect: Effect
    #: How much the effect gives. For "corrupt" and "wound", this is the Might paid for each target.
    amount: int = 1

    @property
    def in_aftermath(self) -> bool:
        return self.effect == "lasting blight" or self.effect.startswith("god ")

    @property
    def gods_gain(self) -> str:
        """What an effect such as "god thunder" earns the god: a pool's name, or "charge"."""
        return self.effect.removeprefix("god ")

    @property
    def ends_the_battle(self) -> bool:
        return self.effect in ("leave", "slay", "fall or die")

    @property
    def has_amount(self) -> bool:
        return "{" in _RAGE_TEXTS[self.effect]

    def __str__(self) -> str:
        boxes = "a Weapon box" if self.amount == 1 else f"{self.amount} Weapon boxes"
        return _RAGE_TEXTS[self.effect].format(amount=self.amount, boxes=boxes)


_RAGE_TEXTS: dict[Effect, str] = {
    "thunder": "gains {amount} Thunder",
    "lightning": "gains {amount} Lightning",
    "might": "gains {amount} Might",
    "blight": "creates or charges a Blight",
    "charge": "charges {boxes}",
    "sunder": "gains the power to sunder a Weapon",
    "corrupt": "may corrupt Mythenders, for {amount} Might each",
    "wound": "may Wound Mythenders, for {amount} Might each",
    "leave": "ends the battle, unbeaten",
    "slay": "kills every Mythender",
    "fall or die": "turns Godly Mythenders into Myths and kills the rest",
    "lasting blight": "earns a Lasting Blight",
    "god charge": "charges {boxes} for the god",
    "god thunder": "earns the god {amount} Thunder",
    "god lightning": "earns the god {amount} Lightning",
    "god might": "earns the god {amount} Might",
}


class Lore(NamedTuple):
    """What the Mythmaster needs to play a Myth: what it is, how it fights and what it wants."""

    about: str = ""
    fights: str = ""
    wants: str = ""


NO_LORE = Lore()


class StatBlock(NamedTuple):
    name: str
    rank: Rank
    storm: int
    thunder: int
    might: int
    recharge: int
    wound_cost: int
    track: tuple[int, ...]
    #: The Mythmaster picks `weapon_count` of these Weapons. By default the first ones are taken.
    weapons: dict[str, tuple[WeaponType, ...]]
    gifts: tuple[str, ...]
    open_slots: int
    rage: tuple[Rage, ...]
    boxes: tuple[Box, ...]
    #: Whether its name takes a plural verb, as a horde's does.
    plural: bool
    lore: Lore

    @property
    def weapon_count(self) -> int:
        return weapon_count(self.rank)


def weapon_count(rank: Rank | None) -> int:
    return 4 if rank == "god" else 3


LESSER_RAGE = (
    Rage(2, "lasting blight"),
    Rage(3, "god charge"),
    Rage(4, "god thunder", 3),
    Rage(5, "god charge"),
    Rage(5, "leave"),
)
GODS_RAGE = (
    Rage(1, "sunder"),
    Rage(2, "blight"),
    Rage(3, "thunder", 5),
    Rage(4, "lightning", 10),
    Rage(5, "slay"),
)


def scaled(myth: StatBlock, mythenders: int) -> StatBlock:
    """Scale a Myth to the party's size. `steps.rounds` and `steps.swiftness` also use that size."""
    if mythenders <= 2 and myth.rank == "god":
        storm, thunder = max(myth.storm - 2, 1), max(myth.thunder - 2, 1)
        myth = myth._replace(storm=storm, thunder=thunder, might=max(myth.might - 4, 0))
    if mythenders == 1:
        later = tuple(rage._replace(round=rage.round + 1) for rage in myth.rage)
        myth = myth._replace(wound_cost=myth.wound_cost - 1, rage=later)
    return myth
