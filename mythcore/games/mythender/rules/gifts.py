"""Every Gift and upgrade. Saves refer to the ids, which never change."""

from typing import Literal, NamedTuple

from mythcore.games.mythender.rules.powers import (
    Aiding,
    Always,
    Cheaper,
    Late,
    Once,
    Paid,
    Power,
    Stronger,
)

#: Who may put a Gift in a slot. A Gift marked "gods" comes only from a stat block.
Holders = Literal["anyone", "mythenders", "myths", "gods"]


class Gift(NamedTuple):
    #: An upgrade's id starts with the id of its Gift and a dot, as in "sureness.quick".
    id: str
    title: str
    holders: Holders
    text: str
    powers: tuple[Power, ...]

    @property
    def base(self) -> str:
        return self.id.partition(".")[0]

    @property
    def is_upgrade(self) -> bool:
        return "." in self.id

    @property
    def name(self) -> str:
        return f"{GIFTS[self.base].title}: {self.title}" if self.is_upgrade else self.title

    @property
    def anchor(self) -> str:
        return self.base.replace("_", "-")

    @property
    def rule(self) -> str:
        return f"mythender/gifts#{self.anchor}"


def _gift(id_: str, title: str, holders: Holders, text: str, *powers: Power) -> Gift:
    return Gift(id_, title, holders, text, powers)


#: A Myth may hold this upgrade without its Gift.
SURGING = "harbinger_of_storm.surging"
BARBED_CHAINS = "barbed_chains"

# fmt: off
_GIFTS = (
    _gift(BARBED_CHAINS, "Barbed Chains", "mythenders",
          "With the optional rule of chaining, you get 2 bonus Storm dice instead of 1 when you "
          "chain, and so does whoever chains on your action. Anyone who uses Swiftness straight "
          "after your action pays 4 more Might.",
          Always("chain dice", 1), Always("cutting in", 4)),

    _gift("blaze_of_glory", "Blaze of Glory", "mythenders",
          "In battle, you must roll two Mythic dice whenever you would roll one. "
          "Their sum counts for Thunder, Might and Fate.",
          Always("mythic dice", 1)),

    _gift("bloodlust", "Bloodlust", "anyone",
          "When you are Wounded, gain 1 Lightning for each Thunder die that you lose.",
          Paid("lightning per die lost", might=2)),
    _gift("bloodlust.dangerous", "Dangerous", "anyone",
          "Gain 2 Lightning for each die instead.", Stronger(2, surcharge=3)),
    _gift("bloodlust.quick", "Quick", "anyone", "Bloodlust costs less.", Cheaper(1)),

    _gift("building_doom", "Building Doom", "myths",
          "Storm rises by 1 as each round after the first begins.",
          Always("storm each round", 1)),
    _gift("building_doom.true_dread", "True Dread", "myths",
          "Storm rises by 2 a round instead.", Always("storm each round", 1)),

    _gift("channeled_hatred", "Channeled Hatred", "mythenders",
          "When you take this Gift, gain 2 Lightning for each filled Gift slot, including its own. "
          "Describe it. You may take it again in another slot, at most once a round.",
          Once("lightning per gift", 2)),

    _gift("dual_wield", "Dual Wield", "anyone",
          "Use and describe a second Weapon in your action. Draining both Weapons costs 2 more "
          "Might.",
          Paid("second weapon", might=1), Paid("second drain", might=2)),

    _gift("fast_strike", "Fast Strike", "anyone",
          "Charge a Weapon and drain it in the same action. Describe it.",
          Paid("drain after charging", might=1)),

    _gift("focused_onslaught", "Focused Onslaught", "anyone",
          "When you charge a Blight, check one more box for free. When you drain a Blight, "
          "you may pay to get twice the dice and destroy the Blight. Describe that.",
          Always("blight boxes", 1), Paid("burn blight", might=2, amount=2)),

    _gift("grievous_harm", "Grievous Harm", "anyone",
          "When you Wound, raise the Wound number by 1 for that roll. Describe it.",
          Paid("raise wound", might=2)),
    _gift("grievous_harm.vicious", "Vicious", "anyone",
          "Raise the Wound number by 2 instead.", Stronger(2, surcharge=2)),
    _gift("grievous_harm.precise", "Precise", "anyone",
          "Use Grievous Harm after seeing the Wound roll.", Late(surcharge=1)),
    _gift("grievous_harm.aiding", "Aiding", "mythenders",
          "Use Grievous Harm on a Wound that an ally causes.", Aiding(surcharge=1)),
    _gift("grievous_harm.quick", "Quick", "gods",
          "Grievous Harm costs less for each target. Loki and Jörmungandr have this.", Cheaper(1)),
    _gift("grievous_harm.natural", "Natural", "gods",
          "Raising the Wound number by 1 is free. Fenrir has this.", Cheaper(2)),

    _gift("harbinger_of_storm", "Harbinger of Storm", "mythenders",
          "Your Storm is 2 higher.", Always("storm", 2)),
    _gift("harbinger_of_storm.raging", "Raging", "mythenders",
          "Your Storm is 2 higher again.", Always("storm", 2)),
    _gift(SURGING, "Surging", "anyone",
          "Before you roll, make each Storm success worth 2 Thunder dice. Describe it. "
          "A Myth may hold this upgrade without its Gift.",
          Paid("thunder per success", might=2, amount=2)),

    _gift("indestructible_nature", "Indestructible Nature", "myths",
          "A Blight that you create cannot be destroyed until it is drained or the battle ends.",
          Paid("shield blight", might=2)),

    _gift("master_tactician", "Master Tactician", "mythenders",
          "In any Mythender's action, give Thunder dice to a willing ally or take theirs. "
          "Pay once for every 5 dice, or part of 5. Describe it.",
          Paid("move thunder", might=1, amount=5)),
    _gift("master_tactician.foresight", "Foresight", "mythenders",
          "Move dice between any two willing Mythenders.", Aiding()),
    _gift("master_tactician.quick", "Quick", "mythenders",
          "Master Tactician costs less.", Cheaper(1)),

    _gift("mighty_presence", "Mighty Presence", "mythenders",
          "Each success in your Titanic actions gives 4 Lightning instead of 3.",
          Always("titanic lightning", 1)),

    _gift("one_more_breath", "One More Breath", "myths",
          "If any die survives your Wound roll, pay 1 Might for each +1 that you add to a failed "
          "die. When you are Ended, pay 5 Might to make one Mythender roll two dice for "
          "Apotheosis and keep the higher.",
          Paid("raise pips", might=1), Paid("second apotheosis die", might=5)),

    _gift("practice_death", "Practice Death", "gods",
          "Each time you are Ended before every Mythender has had three actions, "
          "fight on with 2 Thunder. "
          "Whoever struck the blow gains 2 Might. The guided battle's Einherjar have this.",
          Always("actions owed", 3)),

    _gift("relentlessness", "Relentlessness", "anyone",
          "After your action roll, reroll the failed Storm dice or the failed Thunder dice. "
          "Rerolling both kinds costs double. Describe it.",
          Paid("reroll failures", might=2, titanic_might=4)),
    _gift("relentlessness.aiding", "Aiding", "mythenders",
          "Use Relentlessness on an ally's roll.", Aiding()),
    _gift("relentlessness.unrepentant", "Unrepentant", "anyone",
          "Reroll the failed dice of your own Wound roll.", Paid("reroll wound", might=3)),

    _gift("sureness", "Sureness", "anyone",
          "Before your action roll, make Storm and Thunder dice succeed on 3 or more.",
          Paid("lower success", might=3, titanic_might=5)),
    _gift("sureness.precise", "Precise", "anyone",
          "Use Sureness after seeing the roll.", Late(surcharge=1)),
    _gift("sureness.quick", "Quick", "anyone", "Sureness costs less.", Cheaper(1)),
    _gift("sureness.unyielding", "Unyielding", "anyone",
          "Dice succeed on 2 or more instead.", Stronger(2, surcharge=2)),

    _gift("surge_of_might", "Surge of Might", "mythenders",
          "When you take this Gift, gain 5 Might. Describe it. "
          "You may take it again in another slot, at most once a round.",
          Once("might", 5)),

    _gift("swiftness", "Swiftness", "anyone",
          "Once a round, take an extra action. You must already have acted, and someone else must "
          "have acted since. A Mythender's extra action must be Mythic or Titanic. A Myth's extra "
          "action cannot be the round's last action.",
          Paid("extra action", might=8)),
    _gift("swiftness.aiding", "Aiding", "mythenders",
          "Give the extra action to a willing ally.", Aiding()),
    _gift("swiftness.quick", "Quick", "anyone", "Swiftness costs less.", Cheaper(2)),
    _gift("swiftness.bloody", "Bloody", "mythenders",
          "Take an extra action before the Myth's first action. Only one Mythender can do this.",
          Paid("first strike", might=5)),

    _gift("vicious_denial", "Vicious Denial", "myths",
          "When you Wound a Mythender, take away one of their Weapons that is not even partly "
          "Intrinsic, and describe its loss. To use that Weapon again in this battle, they must "
          "pay 2 Might and describe its return.",
          Paid("deny weapon", might=2)),
)
# fmt: on

GIFTS = {gift.id: gift for gift in _GIFTS}

#: Each Heart's first Gift.
HEARTS = {
    "Warrior": "relentlessness",
    "Crusader": "bloodlust",
    "Commander": "dual_wield",
    "Bearer": "grievous_harm",
    "Tempest": "harbinger_of_storm",
    "Loremaster": "fast_strike",
}
