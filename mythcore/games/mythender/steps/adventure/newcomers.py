"""Between battles, the player of a dead or fallen Mythender brings in a new one."""

from mythcore.errors import MythcoreError, within
from mythcore.games.mythender.rules.adventure import roster
from mythcore.games.mythender.rules.creation import quick
from mythcore.games.mythender.rules.creation.fates import FATES
from mythcore.games.mythender.rules.creation.hearts import HEARTS
from mythcore.games.mythender.rules.creation.pasts import PASTS
from mythcore.games.mythender.rules.party import read_party, read_sheet
from mythcore.games.mythender.rules.ready_made import READY_MADE
from mythcore.games.mythender.rules.state import Battle, Mythender
from mythcore.games.mythender.steps.adventure import bonds
from mythcore.games.mythender.steps.adventure.base import move_tracks
from mythcore.games.mythender.steps.base import Decide, Happen, Play
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.text import same_name

FATE_IF_LINKED = 2
#: The choice whose words are a name for the quick method, or a roster file with one sheet.
NEW = "new"
_TRAITS = {
    "Heart": {name: heart.motto for name, heart in HEARTS.items()},
    "Past": {name: past.motto for name, past in PASTS.items()},
    "Fate": {name: fate.motto for name, fate in FATES.items()},
}


def is_a_file(words: str) -> bool:
    return words.startswith(("{", "```")) or roster.is_roster_file(words)


def is_free(battle: Battle, name: str) -> bool:
    return not any(same_name(name, each.name) for each in battle.everyone)


def _read(battle: Battle, sheet: object) -> Mythender:
    try:
        newcomer = read_sheet(sheet, list(battle.everyone))
    except MythcoreError as error:
        raise within(error, "", "text", whole=True) from error
    if not newcomer.fighting:
        raise MythcoreError(
            f"{newcomer.name} is {newcomer.standing}, and cannot play.", field="text"
        )
    return newcomer


def _only_sheet(file: str) -> roster.RosterSheet:
    sheets = roster.read(file)
    if len(sheets) != 1:
        raise MythcoreError(
            f"A newcomer's file must hold one Mythender, not {len(sheets)}.", field="text"
        )
    return sheets[0]


def spare_name(battle: Battle) -> str:
    return quick.suggest_name([each.name for each in battle.everyone])


class OfferEmptySeats(Happen, id="mythender.empty-seats", rule="mythender/adventure#newcomers"):
    def run(self, play: Play) -> None:
        battle = play.state
        if "newcomers" in battle.options:
            play.then(*map(ChooseNewcomer, range(1, len(battle.party) + 1)))


class NewcomerDecision(Decide):
    #: The number in the party that the newcomer takes over.
    place: int

    def stage(self, state: Battle) -> Stage:
        return Stage("A new Mythender", narration="Describe the entrance", serial=self.place)

    def bring_in(self, play: Play, newcomer: Mythender) -> None:
        battle, lost = play.state, play.state.mythender(self.place)
        newcomer.inherited_seat = lost.seat
        battle.departed.append(lost)
        battle.party[self.place - 1] = newcomer
        play.say(f"{newcomer.name} the {newcomer.heart} takes {lost.whose} place.", kind="result")
        play.then(LinkNewcomer(self.place, lost.name), FirstBond(self.place))


class ChooseNewcomer(
    NewcomerDecision, id="mythender.newcomer", rule="mythender/adventure#newcomers"
):
    def ask(self, state: Battle) -> Prompt | None:
        lost = state.mythender(self.place)
        if lost.fighting or not state.living or len(state.everyone) >= roster.LARGEST:
            return None
        choices = [
            Choice(f"ready:{index + 1}", ready.name, f"{ready.past} {ready.heart}", index)
            for index, ready in enumerate(READY_MADE)
            if is_free(state, ready.name)
        ]
        choices += [
            Choice(
                NEW,
                "Someone new",
                "pick a Heart, Past and Fate",
                writes="Their name",
                longest_text=roster.LONGEST,
            ),
            Choice("no", "Sit out", "bring nobody in yet"),
        ]
        return self.prompt(lost.seat, f"Who takes {lost.whose} place?", choices)

    def answer(self, play: Play, value: int | tuple[None, str] | None) -> None:
        battle = play.state
        match value:
            case int(index):
                self.bring_in(play, read_party(len(READY_MADE))[index])
            case None, str(words) if is_a_file(words):
                self.bring_in(play, _read(battle, _only_sheet(words)))
            case None, str(words):
                name = _read(battle, words or spare_name(battle)).name
                play.then(MakeNewcomer(self.place, name))


class MakeNewcomer(
    NewcomerDecision, id="mythender.make-newcomer", rule="mythender/adventure#newcomers"
):
    """The quick method: this step asks for a Heart, then a Past, and then a Fate."""

    name: str
    picked: tuple[str, ...] = ()

    def ask(self, state: Battle) -> Prompt:
        trait = list(_TRAITS)[len(self.picked)]
        choices = (
            Choice(name.lower(), name, motto, name) for name, motto in _TRAITS[trait].items()
        )
        return self.prompt(state[self.place].seat, f"{self.name}'s {trait}", choices)

    def answer(self, play: Play, value: str) -> None:
        match (*self.picked, value):
            case heart, past, fate:
                sheet = quick.sheet(self.name, heart, past, fate)
                self.bring_in(play, _read(play.state, sheet))
            case picked:
                play.then(MakeNewcomer(self.place, self.name, picked))


class LinkNewcomer(NewcomerDecision, id="mythender.link", rule="mythender/adventure#links"):
    lost: str

    def ask(self, state: Battle) -> Prompt | None:
        newcomer = state.mythender(self.place)
        if newcomer.fate >= FATE_IF_LINKED or not newcomer.fighting:
            return None
        label, gives = f"Linked to {self.lost}", f"starts at Fate {FATE_IF_LINKED}"
        link = Choice("linked", label, gives, writes="The link: kin, a Companion, a witness…")
        text = f"Does {newcomer.whose} story link them to {self.lost}?"
        return self.prompt(newcomer.seat, text, [link], decline="No")

    def answer(self, play: Play, value: tuple[None, str] | None) -> None:
        if value:
            newcomer, how = play.state.mythender(self.place), value[1]
            play.say(f"{newcomer.name} is linked to {self.lost}" + (f": {how}" if how else "."))
            move_tracks(play, newcomer, newcomer.corruption, FATE_IF_LINKED)


class FirstBond(
    NewcomerDecision, bonds.WriteBond, id="mythender.first-bond", rule="mythender/murder#bonds"
):
    """As in the quick method, a newcomer makes one Bond, and the rest are written in play."""

    def ask(self, state: Battle) -> Prompt | None:
        newcomer = state[self.place]
        choices = bonds.blanks(state, ((self.place, other) for other in state.allies(self.place)))
        text = f"Does {newcomer.name} write a Bond now?"
        return (
            self.prompt(newcomer.seat, text, choices, decline="Later")
            if newcomer.fighting
            else None
        )
