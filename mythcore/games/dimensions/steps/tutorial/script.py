"""What the guide arranges: the starting position, the draws and the dice."""

from mythcore.games.dimensions.rules.cards import of_kind
from mythcore.games.dimensions.rules.contests import DICE, attacker_wins
from mythcore.games.dimensions.rules.ratings import home_bonus, lead
from mythcore.games.dimensions.rules.setup import HOMES, new_world
from mythcore.games.dimensions.rules.state import BAZAARS, FOE, Pawn, World
from mythcore.games.dimensions.steps.travel import destinations
from mythcore.play.lessons import taught

LEARNER, RIVAL = 0, 1
GOAL = 6
#: The rival's third Mission reaches the goal in this round, so no lesson lasts longer.
LAST_ROUND = 5
_FIRST_TRAVELS = {1: "set out", 2: "to a mission", 3: "to the bazaar"}
#: The cards that each player draws, in order. The later ones make up for a missed chance.
_DRAWS = {
    LEARNER: (
        "chumley break-in suspicious haggle bluff master-plan blunder tact flattery "
        "plan-of-action veygus-court-magician style sincerity sound-thinking rescue-mission "
        "tall-tale charade opportunity tight-spot rhetoric barter investigation diplomacy excuses"
    ),
    RIVAL: "guilt a-fair-fight stealth take-the-money-run hit-run-raid",
}
#: The rival waits on one of these, which the learner can reach from home with one die.
_WITHIN_REACH = {4, 5, 8, 10}


def arranged_world() -> World:
    world = new_world({"characters": ["Aahz & Skeeve", "Massha"], "goal": GOAL})
    world.deal(LEARNER, hand="levitate con ambush run-away street-thugs")
    world.deal(RIVAL, in_play="gus gleep crossbow armor")
    return world


def stack_the_deck(world: World) -> None:
    planned = [card for card in _DRAWS[world.turn.who].split() if card in world.deck]
    world.deck = [card for card in world.deck if card not in planned] + planned[::-1]


def purpose(world: World) -> str:
    """Name the lesson that says where the learner should travel this turn."""
    if world.round in _FIRST_TRAVELS:
        return _FIRST_TRAVELS[world.round]
    learner = world[LEARNER]
    has_a_mission = any(map(learner.qualifies_for, of_kind(learner.hand, "Mission", "Job")))
    has_yet_to_scam = "mission" in taught(world) and "scam" not in taught(world)
    can_reach_rival = _face_for(world, {world[RIVAL].space}, 1) is not None
    if can_reach_rival and (has_yet_to_scam or not has_a_mission):
        return "to the rival"
    return "to a mission" if has_a_mission else "travel"


def aim(world: World) -> set[int]:
    """Give the spaces on which the script would like this turn's move to end."""
    who = world.turn.who
    empty = {space for space in HOMES if not world.enemies_at(space, who)}
    if who == RIVAL:
        return {world[LEARNER].space} if world.round == 1 else empty & _WITHIN_REACH
    wanted = {"to the bazaar": set(BAZAARS), "to the rival": {world[RIVAL].space}}
    # The first move offers a plain space one way and a Bazaar the other.
    return {5} if world.round == 1 else wanted.get(purpose(world), empty)


def steered(world: World, rolled: int) -> int:
    """Give the face that the travel die should show, which is the one rolled if that will do."""
    return _face_for(world, aim(world), rolled) or rolled


def turned(world: World, faces: list[list[int]]) -> list[list[int]]:
    """Turn a contest's dice, one at a time, until a player's scam or Mission succeeds."""
    bout = world.bout
    assert bout
    if bout.kind not in ("locals", "mission", "scam") or bout.attacker.pawn.who == FOE:
        return faces
    attack, defence = map(list, faces)
    for dice, face in ((attack, 6), (defence, 1)):
        for die in range(DICE):
            if not attacker_wins(sum(attack) + lead(world, bout), sum(defence)):
                dice[die] = face
    return [attack, defence]


def _face_for(world: World, spaces: set[int], rolled: int) -> int | None:
    bonus = home_bonus(world, Pawn(world.turn.who))
    faces = sorted(range(1, 7), key=lambda face: abs(face - rolled))
    start = world.active.space
    return next((f for f in faces if spaces.intersection(destinations(start, f + bonus))), None)
