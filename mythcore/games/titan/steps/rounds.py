"""A battle from its beginning to its end: seven turns, each of two rounds."""

from mythcore.games.titan.rules.battlelands import ENEMY, SIDES, Side
from mythcore.games.titan.rules.outcome import Legion, consequences, score, winning_side
from mythcore.games.titan.rules.state import LAST_TURN, Battle
from mythcore.games.titan.steps.base import Play, tell
from mythcore.games.titan.steps.hits import PARALYSED_ROUNDS
from mythcore.games.titan.steps.moves import ChoosePiece, EndMove, Reinforce, Summon
from mythcore.games.titan.steps.strike_roll import ChooseStrike, StrikeBack
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Do, Step
from mythcore.words import count, series


class BeginBattle(Do[Battle], id="titan.begin", rule="titan/battle#legions"):
    def run(self, play: Play) -> None:
        battle = play.state
        play.say(f"A battle in the {battle.battleland}", kind="heading")
        for side in SIDES:
            names = series(each.name for each in battle.legion(side, "waiting"))
            play.say(f"The {side.capitalize()} brings {names}.")
        play.then(Flee(), BeginRound())


class Flee(Ask[Battle], id="titan.flee", rule="titan/ending#fleeing"):
    def stage(self, state: Battle) -> Stage:
        return Stage("Before the battle")

    def ask(self, state: Battle) -> Prompt | None:
        legion = Legion.of(state, "defender")
        if any(piece.rank == "lord" for piece in legion.standing):
            return None
        points, _ = score(legion._replace(ending="fled"), enemy_survives=True)
        choices = [
            Choice("fight", "Stand and fight"),
            Choice("flee", "Flee the battle", f"the enemy wins {count(points, 'point')}", True),
        ]
        text = "The Defender has no Titan or Angel, and so may flee."
        return self.prompt("Defender", text, choices)

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            play.state.endings["defender"] = "fled"
            play.say("The Defender flees.", kind="turn")
            play.skip_to(EndBattle)


class Concede(Do[Battle], id="titan.concede", rule="titan/ending#conceding"):
    side: Side

    def run(self, play: Play) -> None:
        battle = play.state
        _remove_the_slain(battle)
        for each in battle.legion(self.side, "waiting"):
            if each.latecomer:
                each.standing = "reserve"
        battle.endings[self.side] = "conceded"
        play.say(f"The {self.side.capitalize()} concedes.", kind="turn")
        play.skip_to(EndBattle)


class BeginRound(Do[Battle], id="titan.round", rule="titan/battle#rounds"):
    def run(self, play: Play) -> None:
        battle = play.state
        battle.active, battle.phase = ENEMY[battle.active], "move"
        if battle.active == "defender":
            battle.turn += 1
            play.say(f"Turn {battle.turn}", kind="heading")
        for each in battle.legion(battle.active, "fighting"):
            each.came_from = ""
        play.say(f"The {battle.active.capitalize()}'s round.", kind="turn")
        arrival = Reinforce() if battle.active == "defender" else Summon()
        play.then(arrival, ChoosePiece(), *after_the_move())


def after_the_move() -> list[Step[Battle]]:
    return [EndMove(), ChooseStrike(), StrikeBack(), EndRound()]


def _remove_the_slain(battle: Battle) -> None:
    for each in battle.fighters:
        if each.hex and not each.lives:
            each.standing, each.hex = "slain", ""
            if each.side == "defender" and battle.summons == "unearned":
                battle.summons = "due"


class EndRound(Do[Battle], id="titan.end-round", rule="titan/ending#time-loss"):
    def run(self, play: Play) -> None:
        battle = play.state
        _remove_the_slain(battle)
        battle.blow = None
        for each in battle.fighters:
            if each.stung or each.paralysis:
                each.paralysis = PARALYSED_ROUNDS if each.stung else each.paralysis - 1
            each.moved = each.struck = each.stung = False

        if not all(Legion.of(battle, side).survives for side in SIDES):
            return
        if (battle.turn, battle.active) == (LAST_TURN, "attacker"):
            battle.endings["attacker"] = "timed-out"
            play.say(f"Turn {LAST_TURN} is over, and the Attacker loses on time.", kind="turn")
        else:
            play.then(BeginRound())


class EndBattle(Do[Battle], id="titan.end", rule="titan/ending#scoring"):
    def run(self, play: Play) -> None:
        battle = play.state
        battle.phase, battle.blow, battle.points = "over", None, dict.fromkeys(SIDES, 0)
        legions = {side: Legion.of(battle, side) for side in SIDES}
        for side, legion in legions.items():
            tell(play, consequences(legion, f"the {side.capitalize()}"))
        battle.eliminated = [side for side in SIDES if legions[side].eliminated]

        winner = winning_side(battle)
        if winner is None:
            play.say("Both legions are gone, so nobody wins or scores.", kind="result")
            return
        _call_after_winning(play, winner)
        battle.points[winner], why = score(legions[ENEMY[winner]], enemy_survives=True)
        play.winners = (winner.capitalize(),)
        play.say(f"The {winner.capitalize()} wins, and scores {why.text}.", why.rule, kind="result")


def _call_after_winning(play: Play, side: Side) -> None:
    battle = play.state
    if not (battle.attacker_has_moved and battle.has_room(side)):
        return
    for each in battle.legion(side, "reserve"):
        each.standing = "waiting"
        rule = "titan/battle#summons" if side == "attacker" else "titan/battle#reinforcement"
        play.say(f"The {each} joins the winning legion.", rule)
