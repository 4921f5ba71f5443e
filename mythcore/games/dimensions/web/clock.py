"""The board: twelve spaces set out as a clock face, with the pawns and the piles of cards."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau

from mythcore.games.dimensions.rules.cards import CARDS
from mythcore.games.dimensions.rules.state import BAZAARS, SPACES, Pawn, World, space_name
from mythcore.games.dimensions.web import choices, faces, pawns
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field

_PAWNS_ABREAST = 2
_HOURS_BETWEEN_PAWNS = 0.62


@lru_cache(maxsize=256)
def _place(hour: float, row: int = 0) -> str:
    """Write the style that puts a piece on the ring, or so many rows inside it.

    >>> _place(3)
    '--x:1.00;--y:0.00;--row:0'
    """
    x, y = sin(tau * hour / 12), -cos(tau * hour / 12)
    return f"--x:{x:z.2f};--y:{y:z.2f};--row:{row}"


def empty() -> Html:
    label = "The board, with Bazaars at 3, 6, 9 and 12 o'clock"
    piles = (tag("div.mc-pile", name) for name in ("Deck", "Discards"))
    return tag(
        "div.mc-fit", tag("div.mc-dial", _ring(label), _spaces(()), tag("div.mc-hub", piles))
    )


def draw(view: SeatView[World]) -> Html:
    world, field = view.state, choices.asked(view)
    return tag(
        "div.mc-dial",
        _ring(_description(world)),
        _spaces(tuple(player.home for player in world.players)),
        tag("div.mc-hub", None if world.bout else _piles(world)),
        tag("div", _lit_spaces(world, field) if field else None),
        tag("div", _pawns(world, pawns.viewer_of(view)), aria_hidden="true"),
        data_dimmed=world.bout is not None,
        id=view.context.form.id("clock"),
    )


def _ring(description: str) -> Html:
    return tag("div.mc-ring", role="img", aria_label=description)


@lru_cache(maxsize=16)
def _spaces(homes: tuple[int, ...]) -> Html:
    return tag("div", (_space(space, homes) for space in SPACES), aria_hidden="true")


def _space(space: int, homes: tuple[int, ...]) -> Html:
    is_home, is_a_bazaar = space in homes, space in BAZAARS
    rule = "dimensions/travel#choices"
    if is_a_bazaar:
        rule = "dimensions/foes#deveel"
    elif is_home:
        rule = "dimensions/set-up#homes"
    return tag(
        "span.mc-space",
        space,
        style=_place(space),
        data_bazaar=space if is_a_bazaar else None,
        data_colour=homes.index(space) if is_home else None,
        data_cites=rule,
    )


def _lit_spaces(world: World, field: Field) -> Iterator[Html]:
    player = world.active
    spaces = {"stay": player.space, "home": player.home, "hop-home": player.home}
    spaces |= {f"to:{space}": space for space in SPACES}
    for choice in field.prompt.choices:
        if space := spaces.get(choice.id):
            label = f"On the clock: {choice.label}"
            attributes = choices.plays(field, choice)
            yield tag("button.mc-lit", style=_place(space), aria_label=label, **attributes)


def _pawns(world: World, viewer: int | None) -> Iterator[Html]:
    spaces = {
        Pawn(who, lone): space
        for who, player in enumerate(world.players)
        for lone, space in (("", player.space), *player.roaming.items())
    }
    for pawn, space in spaces.items():
        crowd = [other for other, at in spaces.items() if at == space]
        row, place = divmod(crowd.index(pawn), _PAWNS_ABREAST)
        abreast = min(len(crowd) - row * _PAWNS_ABREAST, _PAWNS_ABREAST)
        hour = space + (place - (abreast - 1) / 2) * _HOURS_BETWEEN_PAWNS
        is_own = pawn == Pawn(viewer) if viewer is not None else False
        yield tag(
            "span.mc-pawn",
            pawns.picture(world, pawn),
            tag("b.mc-you", "You") if is_own else None,
            style=_place(hour, row + 1),
            data_colour=pawn.who,
            data_own=is_own,
            data_lone=bool(pawn.lone),
            data_moves=f"pawn-{pawn.who}-{pawn.lone}",
            data_from=f"pawn-{pawn.who}-" if pawn.lone else None,
        )


def _piles(world: World) -> Content:
    """Draw the deck, and beside it the card that is being played or else the last discard."""
    deck = tag(
        "div.mc-pile",
        tag("b", len(world.deck)),
        unseen(" cards in the deck"),
        data_moves="deck",
        data_cites="dimensions/set-up#deck",
        data_face_down=True,
    )
    owner = world.turn.who
    if world.played:
        card, foot, owner = world.played[-1].card, "Just played", world.played[-1].who
    elif world.turn.facing:
        card, foot = world.turn.facing, "On the table"
    elif world.discards:
        card, foot = world.discards[-1], "Discarded"
    else:
        return [deck, tag("div.mc-pile", "Discards")]
    return [deck, faces.to_read(card, foot, data_moves=card, data_from=f"player-{owner}")]


def _description(world: World) -> str:
    places = [f"{p.name} at {space_name(p.space)}, home {p.home}" for p in world.players]
    for player in world.players:
        places += (f"{CARDS[c].name} at {space_name(at)}" for c, at in player.roaming.items())
    return f"The board: {'; '.join(places)}."
