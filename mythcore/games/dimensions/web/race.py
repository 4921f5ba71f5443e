"""The race to the goal: each player's Reputation and Gold, above the clock."""

from mythcore.games.dimensions.rules.state import World
from mythcore.games.dimensions.web import guided_game, pawns, sheets
from mythcore.web.markup import Html, tag, unseen
from mythcore.web.table.board import SeatView


def draw(view: SeatView[World]) -> Html:
    world = view.state
    return tag(
        "div.mc-race",
        (_runner(world, who) for who in range(len(world.players))),
        role="group",
        aria_label="Scores",
        data_pointed=guided_game.points_at(view, "race"),
        data_players=len(world.players),
        id=view.context.form.id("race"),
    )


def _runner(world: World, who: int) -> Html:
    player, is_active = world[who], who == world.turn.who
    reputation = tag("b", player.reputation, data_counts=f"reputation-{who}")
    goal = tag("small", f"/{world.goal}", aria_hidden="true")
    head_start = f", from a head start of {player.head_start}" if player.head_start else ""
    start, run = (min(points / world.goal, 1) for points in (player.head_start, player.reputation))
    gold = tag("b", player.gold, data_counts=f"gold-{who}")
    return tag(
        "button.mc-runner",
        tag("bdi.mc-runner-name", player.name),
        pawns.token(player.character, who),
        tag("span.mc-fame", pawns.sign("reputation"), " ", reputation, goal),
        unseen(f" of {world.goal} Reputation{head_start},"),
        " ",
        tag("span.mc-purse", pawns.sign("gold"), " ", gold),
        unseen(" Gold"),
        type="button",
        style=f"--start:{start:.0%};--run:{run:.0%}",
        aria_current="true" if is_active else None,
        data_colour=who,
        data_moves=f"player-{who}",
        data_picks="panel",
        value=f"{sheets.PLAYER_PANEL}{who}",
    )
