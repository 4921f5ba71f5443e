"""The card in the choice area, which describes the chosen piece, strike or hex."""

from collections.abc import Iterator

from mythcore.games.titan.rules.attacks import Attack, attack, terms, working
from mythcore.games.titan.rules.pieces import ABILITIES, Ability
from mythcore.games.titan.rules.questions import describe_moves
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.rules.strikes import hit_odds
from mythcore.games.titan.web import counters, hazard_key, terrain
from mythcore.games.titan.web.board_taps import STOP_INSPECTING, BoardTaps
from mythcore.kernel.answers import Event
from mythcore.web import dice_tray
from mythcore.web.emblems import emblem
from mythcore.web.form import button
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.board import SeatView
from mythcore.words import decimal, percent

_SLAYS = "chance to slay"
_TRAITS: dict[Ability, str] = {
    "flight": "Flies",
    "rangestrike": "Rangestrikes",
    "missile": "Magic missiles",
    "sorcerer": "Sorcerer",
    "withdrawal": "Forces withdrawal",
    "stops-carry": "Stops carry-over",
    "double": "Double hits",
    "triple": "Triple hits",
    "paralysis": "Paralyses",
    "pounce": "Lands on enemies",
    "guard": "Must be struck first",
    "unnamed": "Unnamed trait",
}


def draw(view: SeatView[Battle], taps: BoardTaps, *, is_brief: bool = False) -> Html | None:
    """A strike's brief card is one row, to leave room for a question or for real dice."""
    battle, chosen, pointed = view.state, taps.marks.chosen, taps.marks.pointed
    enemies = [each for each in battle.at(pointed) if chosen and each.side != chosen.side]
    if chosen and chosen.hex and pointed and enemies:
        parts = _strike(
            view, taps, chosen, enemies[0], is_brief=is_brief and not taps.is_inspecting
        )
    elif pointed:
        parts = _hex(view, taps, pointed)
    elif chosen:
        parts = _piece(view, taps, chosen)
    else:
        return None
    return tag("div.tt-card", parts, id=view.context.form.id("card"), aria_live="polite")


def _head(picture: Content, title: Content, detail: Content, *controls: Content) -> Html:
    words = tag("div", tag("p.tt-title", title), tag("p.tt-detail", detail))
    return tag("div.tt-head", picture, words, controls)


def _link(words: str, rule: str, root: str) -> Html:
    return tag("a", words, href=dice_tray.address(rule, root))


def _cited(events: list[Event], root: str) -> Html:
    return tag("p.tt-reasons", ([_link(each.text, each.rule, root), " "] for each in events))


def _way_on(view: SeatView[Battle], taps: BoardTaps) -> Html | None:
    """Draw the button that ends the move or holds fire, or else the one that closes the card."""
    form, fields = view.context.form, view.draft.fields if view.draft else []
    for field in fields:
        for choice in (each for each in field.prompt.choices if each.id == "done"):
            face = choice.label, tag("small", choice.detail) if choice.detail else None
            return button(
                face, id=form.id("done"), data_picks=field.name, value=choice.id, data_commits=True
            )
    if taps.is_inspecting:
        return tag(
            "button.mc-tool",
            emblem("shared.tool", "close"),
            "Back",
            type="button",
            **STOP_INSPECTING,
        )
    return None


def _piece(view: SeatView[Battle], taps: BoardTaps, fighter: Fighter) -> Iterator[Content]:
    battle, root, piece = view.state, view.context.form.root, fighter.piece
    factors = f"Power {piece.power}, skill {piece.skill}"
    if fighter.standing != "waiting":
        factors += f", {counters.condition(fighter)}"
    yield _head(counters.of(fighter), tag("bdi", fighter.name), factors, _way_on(view, taps))
    yield tag("p.tt-traits", _traits(fighter, root))
    if not taps.is_inspecting:
        yield tag("p.tt-hint", _how_to_move(taps))
    elif fighter.standing in ("waiting", "fighting") and fighter.lives:
        yield tag("p.tt-hint", describe_moves(battle, fighter).text)
    # While pieces are entering, their tray takes the room of this line.
    if fighter.hex and not battle.legion(battle.active, "waiting"):
        yield hazard_key.lines(hazard_key.at(battle.land, fighter.hex)[:1], root)


def _how_to_move(taps: BoardTaps) -> str:
    if any(badge.is_drawn for badge in taps.marks.odds.values()):
        return "Tap a dot. A % is your chance to slay from there."
    return "Tap a dot to move, or tap another piece."


def _traits(fighter: Fighter, root: str) -> Iterator[Content]:
    piece = fighter.piece
    if piece.rank != "creature" or not (piece.abilities or piece.native):
        yield _link(piece.rank.capitalize(), "titan/pieces#ranks", root)
    for ability in piece.abilities:
        label = _TRAITS[ability]
        if ability in piece.magical and ability != "missile":
            label += " (magical)"
        yield _link(label, ABILITIES[ability][1], root)
    if piece.native:
        homes = (_link(hazard, hazard_key.HAZARDS[hazard][1], root) for hazard in piece.native)
        yield tag("span", "Native to", homes)


def _hex(view: SeatView[Battle], taps: BoardTaps, hex_: str) -> Iterator[Content]:
    land, root, sight = view.state.land, view.context.form.root, taps.marks.sight
    ground, _, rest = terrain.in_words(land, hex_).partition(", ")
    hazards = hazard_key.at(land, hex_)
    detail = rest or ("" if hazards else "Open ground, with no hazard")
    picture = terrain.swatch("height" if ground == "plain" and "height" in hazards else ground)
    yield _head(picture, f"{hex_}: {ground}", detail, _way_on(view, taps))
    yield hazard_key.lines(hazards, root)
    yield _cited([sight.event], root) if sight else None


def _strike(
    view: SeatView[Battle], taps: BoardTaps, striker: Fighter, target: Fighter, *, is_brief: bool
) -> Iterator[Content]:
    root, aimed = view.context.form.root, attack(view.state, striker, target)
    blow = None if taps.is_inspecting else taps.blow
    pair = [
        counters.token(counters.of(each), f"About the {each}", **taps.inspect(each))
        for each in (striker, target)
    ]
    is_ranged = isinstance(aimed, Attack) and aimed.ranged
    picture = pair[0], emblem("titan.strike", "ranged" if is_ranged else ""), pair[1]
    title = tag("bdi", striker.name), " on ", tag("bdi", target.name)
    if not isinstance(aimed, Attack):
        yield _head(picture, title, "No strike", _way_on(view, taps))
        yield _cited([aimed], root)
        return
    figures = _figures(striker, target, blow or aimed) if view.shows_odds else {}
    if is_brief:
        chance = f". {figures[_SLAYS].capitalize()} to slay." if figures else ""
        yield _head(picture, title, terms(blow or aimed) + chance, _way_on(view, taps))
        return
    yield _head(picture, title, terms(blow or aimed))
    tiles = (tag("span", tag("b", figure), " ", label, " ") for label, figure in figures.items())
    yield tag("div.tt-stakes", tag("p.tt-chances", tiles), _way_on(view, taps))
    base, *modifiers = working(striker, target, aimed)
    yield _cited(modifiers or [base], root)


def _figures(striker: Fighter, target: Fighter, blow: Blow | Attack) -> dict[str, str]:
    hits = hit_odds(blow.dice, blow.needs, striker.piece.force)
    return {
        _SLAYS: percent(hits.at_least(target.hits_left)),
        "average hits": decimal(hits.mean),
        "hit needed" if target.hits_left == 1 else "hits needed": str(target.hits_left),
    }
