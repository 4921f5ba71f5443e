"""A contest, drawn over the clock as a face-off: both sides' totals, and the odds between them."""

from collections.abc import Iterator

from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.effects import Mission
from mythcore.games.dimensions.rules.state import FOE, Bout, Side, World
from mythcore.games.dimensions.web import faces, guided_game, pawns
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.web.table.board import SeatView
from mythcore.words import percent

_TITLES = {
    "scam": ("A scam", "dimensions/encounters#scams"),
    "combat": ("Combat", "dimensions/encounters#combat"),
    "mission": ("A Mission", "dimensions/missions#attempt"),
    "locals": ("The locals", "dimensions/foes#locals"),
    "natives": ("Hostile Natives", "dimensions/foes#natives"),
    "deveel": ("A deal with a Deveel", "dimensions/foes#deveel"),
}
_CARD_IDS = {card.name: card.id for card in CARDS.values()}


def draw(view: SeatView[World]) -> Html | None:
    world, bout = view.state, view.state.bout
    if not bout:
        return None
    title, rule = _TITLES[bout.kind]
    if bout.kind == "mission":
        rolls = effect_of(world.turn.facing, Mission).rolls
        title = f"{title}: roll {rolls - bout.rolls + 1} of {rolls}"
    # Once the dice have been rolled, the odds from before the roll would mislead.
    shows_odds = view.shows_odds and not world.casts and not bout.escaped
    return tag(
        "div.mc-face-off",
        tag("p.mc-caption", title, data_cites=rule),
        tag("div.mc-sides", (_side(world, bout, side) for side in bout.sides)),
        _odds_bar(world, bout) if shows_odds else None,
        _pending_card(world) or tag("p.mc-stakes", _note(world, bout, shows_odds=shows_odds)),
        role="group",
        aria_label="The contest",
        data_pointed=guided_game.points_at(view, "contest"),
        data_moves="face-off",
        id=view.context.form.id("contest"),
    )


def _side(world: World, bout: Bout, side: Side) -> Html:
    who, number = side.pawn.who, 0 if side is bout.attacker else 1
    name = tag("bdi.mc-side-name", ratings.side_name(world, side))
    if world.casts:
        cast = world.casts[number]
        label, total, parts = "Total", cast.total, [f"Dice {sum(cast.faces)} + {cast.bonus}"]
    else:
        label, total = side.stat.capitalize(), ratings.total(world, bout, side)
        parts = list(_parts(world, bout, side))
    return tag(
        "div.mc-side",
        name,
        _foe_picture(world, bout) if who == FOE else pawns.picture(world, side.pawn),
        " ",
        tag("p.mc-side-total", label, " ", tag("b", total, data_counts=f"side-{number}-{label}")),
        " ",
        tag("p.mc-side-parts", parts),
        data_colour=_colour(side),
    )


def _foe_picture(world: World, bout: Bout) -> Html:
    if bout.kind in ("mission", "natives"):
        return faces.picture(CARDS[world.turn.facing])
    return emblem("dimensions.foe", bout.kind)


def _parts(world: World, bout: Bout, side: Side) -> Iterator[str]:
    """List what a player's total is made of. Each card that was played lands here."""
    who = side.pawn.who
    if who == FOE:
        return
    terms = ratings.terms(world, bout, side)
    standing = terms[: len(terms) - len(side.terms)]
    if len(terms) > 1:
        yield " + ".join(f"{name} {amount}" for name, amount in standing)
    for name, amount in side.terms:
        motion = {"data_moves": _CARD_IDS.get(name), "data_from": f"player-{who}"}
        yield " "
        yield tag("span.mc-bonus", f"+ {name} {amount}", **motion)


def _odds_bar(world: World, bout: Bout) -> Html:
    once = ratings.chance(ratings.lead(world, bout))
    shares = (
        tag(
            "b.mc-side-share",
            percent(chance),
            unseen(f" for {ratings.side_name(world, side)}. "),
            style=f"--share:{float(chance) * 100:.0f}",
            data_colour=_colour(side),
        )
        for side, chance in zip(bout.sides, (once, 1 - once), strict=True)
    )
    return tag("p.mc-odds-bar", shares)


def _colour(side: Side) -> int | str:
    return "foe" if side.pawn.who == FOE else side.pawn.who


def _note(world: World, bout: Bout, *, shows_odds: bool) -> str:
    if bout.rolls == 1:
        return f"Ties go to {ratings.side_name(world, bout.defender)}."
    if not shows_odds:
        return f"{bout.rolls} wins in a row are needed."
    whole = ratings.chance(ratings.lead(world, bout)) * ratings.chance_of_later_rolls(world, bout)
    return f"{bout.rolls} wins in a row: {percent(whole)} with no more cards."


def _pending_card(world: World) -> Content:
    """Show the card that has been played, and can still be answered."""
    if not world.played:
        return None
    played, card = world.played[-1], CARDS[world.played[-1].card]
    return tag(
        "button.mc-pending",
        faces.picture(card),
        tag("span", tag("b", card.name), f" {card.text}"),
        type="button",
        data_kind=card.kind,
        data_moves=card.id,
        data_from=f"player-{played.who}",
        data_picks="panel",
        value=faces.PANEL + card.id,
    )
