"""The guided battle: an ordinary battle, with a lesson between its steps as each idea comes up."""

from collections.abc import Iterator, Mapping, Sequence

from mythcore.games.titan.rules import carry_over
from mythcore.games.titan.rules.battlelands import SIDES
from mythcore.games.titan.rules.outcome import Legion, winning_side
from mythcore.games.titan.rules.setup import new_battle
from mythcore.games.titan.rules.state import LAST_TURN, REINFORCEMENT_TURN, Battle, Blow, Fighter
from mythcore.games.titan.steps.lessons import LESSONS
from mythcore.games.titan.steps.moves import ChoosePiece, EndMove, Summon
from mythcore.games.titan.steps.rounds import BeginBattle, BeginRound, EndBattle, EndRound
from mythcore.games.titan.steps.strike_roll import ChooseStrike, StrikeBack, open_blows
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.play.guide import Guide
from mythcore.play.lessons import Advice, Tutorial, taught
from mythcore.words import series

#: With the advised moves, these legions meet at once, and the harder rules come up only later.
_SET_UP = {
    "battleland": "Hills",
    "attacker": "Titan, Ranger, Lion",
    "defender": "Troll, Gargoyle, Centaur",
    "summons": "Angel",
}


class BattleTutorial(Tutorial[Battle]):
    game = "titan"
    rule = "titan/battle#rounds"
    lessons = LESSONS
    rolls_dice = False

    def lessons_before(self, state: Battle, step: Step[Battle]) -> Iterator[str]:
        is_learners_round = state.active == "attacker"
        match step:
            case BeginRound():
                yield from ("welcome", "counters")
            case ChoosePiece() if is_learners_round:
                yield from ("ground", "entering")
                if state.turn > 2 or pieces_about(state, "pinned"):
                    yield "contact"
            case EndMove() if is_learners_round:
                yield from _faults_of_the_move(state)
            case ChooseStrike():
                yield from _about_the_strikes(state)
            case StrikeBack() if is_learners_round and blow_about(state, "shot"):
                yield "held-fire"
            case EndRound() if pieces_about(state, "wounded"):
                yield "hits"
            case EndBattle():
                yield "won" if winning_side(state) == "attacker" else "lost"
                # A real battle may well ask about these, even if this one did not.
                yield from ("contact", "carry", "sixes")

    def is_played_as_usual(self, state: Battle, step: Step[Battle]) -> bool:
        return isinstance(step, ChoosePiece | ChooseStrike)

    def advise(self, state: Battle, step: Step[Battle], prompt: Prompt) -> Advice | None:
        return (
            Advice(lesson="summons", poor={"no": "no-angel"}) if isinstance(step, Summon) else None
        )

    def words(self, state: Battle, subject: str) -> Mapping[str, object]:
        words: dict[str, object] = {"turns": LAST_TURN, "reinforcement": REINFORCEMENT_TURN}
        words["defeat"] = _defeat(state)
        is_over = not all(Legion.of(state, side).survives for side in SIDES)
        words["lead_in"] = "Here is one more rule for real battles. " if is_over else ""
        words["side"] = "your legion" if state.acting == "attacker" else "the blue legion"
        if blow := blow_about(state, "strike"):
            words |= {"striker": state[blow.striker].name, "target": state[blow.target].name}
            words |= {"dice": blow.dice, "number": blow.needs.number}
        if shot := blow_about(state, "shot"):
            words |= {"shooter": state[shot.striker].name, "mark": state[shot.target].name}
        words["wounded"] = series(each.name for each in pieces_about(state, "wounded"))
        return words


def _faults_of_the_move(battle: Battle) -> Iterator[str]:
    if any(not each.latecomer for each in battle.legion("attacker", "waiting")):
        yield "left-off"
    for titan in pieces_about(battle, "titan"):
        if titan.moved and len(battle.in_contact(titan)) > 1:
            yield "exposed"
    if battle.turn > 1 and not any(open_blows(battle)):
        yield "idle"


def _about_the_strikes(battle: Battle) -> Iterator[str]:
    if blow_about(battle, "strike"):
        yield "strike"
        if battle.phase == "strikeback":
            yield "strikeback"
    if blow_about(battle, "shot"):
        yield "rangestrike"
    if blow_about(battle, "sixes"):
        yield "sixes"
    # Spare hits make no sense to a learner who has yet to roll a strike.
    if "hits" in taught(battle) and blow_about(battle, "carry"):
        yield "carry"


def _defeat(battle: Battle) -> str:
    if battle.endings.get("attacker") == "timed-out":
        return f"Turn {LAST_TURN} is over and blue still stands, so you lose."
    return "Your Titan is slain, so you lose."


def blow_about(battle: Battle, topic: str) -> Blow | None:
    """Find a strike, among those that can be made now, that shows a lesson's topic."""

    def shows_it(blow: Blow) -> bool:
        match topic:
            case "strike":
                return not blow.ranged
            case "shot":
                return blow.ranged
            case "sixes":
                return bool(blow.needs.confirms_on)
            case "carry" if battle.acting == "attacker":
                return any(
                    [carry_over.qualifying(battle, blow), carry_over.penalties(battle, blow)]
                )
        return False

    return next(filter(shows_it, open_blows(battle)), None)


def pieces_about(battle: Battle, topic: str) -> list[Fighter]:
    """Find the pieces on the map that show a lesson's topic."""
    own, enemies = battle.legion("attacker", "fighting"), battle.legion("defender", "fighting")
    match topic:
        case "titan":
            return [each for each in own if each.piece.is_titan]
        case "enemies":
            return enemies
        case "pinned":
            return [each for each in own if battle.in_contact(each)]
        case "wounded":
            return [each for each in (*enemies, *own) if each.hits and each.lives][:1]
    return []


GUIDE = Guide(BattleTutorial())


def lay_out() -> tuple[Battle, Sequence[Step[Battle]]]:
    return GUIDE.begin(new_battle(_SET_UP), [BeginBattle(), EndBattle()])
