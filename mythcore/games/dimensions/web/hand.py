"""The viewer's row of cards: those that answer the question, the rest, and those in play."""

from collections.abc import Iterator

from mythcore.games.dimensions.rules.cards import CARDS
from mythcore.games.dimensions.rules.state import Player, World, space_name
from mythcore.games.dimensions.web import choices, faces, guided_game, pawns, sheets
from mythcore.kernel.oddsmaker import Figures
from mythcore.kernel.prompts import Choice
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import odds
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field

#: The foot of a card that cannot be played yet, where its timing alone would not say why.
_WAITS_FOR = {
    "Spell": "To be placed",
    **dict.fromkeys(["Mission", "Job"], "Move to an empty space, not a Bazaar"),
}


def draw(view: SeatView[World]) -> Content:
    world, who, field = view.state, pawns.viewer_of(view), choices.asked(view)
    if who is None:
        return None
    player = world[who]
    offered = {choices.card_of(choice) for choice in field.prompt.choices} if field else set()
    # The ratings stand where the choices would, so that the cards keep their place.
    has_choices = view.lesson or (view.draft and (not field or choices.has_buttons(view, field)))
    row = tag(
        "div.mc-fan",
        _playable(player, field) if field else None,
        _held([card for card in player.hand if card not in offered]),
        _laid_down(player, offered),
        _character(player, who),
        role="group",
        aria_label="Your cards",
        data_pointed=guided_game.points_at(view, "hand"),
        # A new question has a new row, which starts again at the cards that answer it.
        id=view.context.form.id(f"cards-{field.name if field else ''}"),
    )
    shows_ratings = not has_choices or guided_game.points_at(view, "ratings")
    return [sheets.ratings_of(player) if shows_ratings else None, row]


def _playable(player: Player, field: Field) -> Iterator[Html]:
    # A stack has one button, so its cards must also share their verb, detail and odds.
    alike: dict[tuple[str, str, Figures], dict[str, Choice]] = {}
    # The card that the main button would play comes first, so that it is in sight.
    for choice in sorted(field.prompt.choices, key=lambda choice: choice.id != field.answer):
        if card := choices.card_of(choice):
            outcome = choice.label.split()[0], choice.detail, field.odds.get(choice.id, ())
            alike.setdefault(outcome, {})[card] = choice
    own = {*player.hand, *player.spells, *player.in_play}
    for (verb, detail, figures), by_card in alike.items():
        stacks = sorted(faces.stacks(by_card), key=lambda s: by_card[s[0]].id != field.answer)
        for card, *copies in stacks:
            choice = by_card[card]
            foot = [
                tag("b.mc-leaf-verb", verb),
                [" ", tag("span.mc-leaf-detail", detail)] if detail else None,
                odds.beside(figures),
            ]
            motion = {"data_moves": card, "data_from": "deck"} if card in own else {}
            yield faces.leaf(
                "button", card, foot, 1 + len(copies), **choices.plays(field, choice), **motion
            )


def _held(cards: list[str]) -> Iterator[Html]:
    for stack in faces.stacks(cards):
        card = CARDS[stack[0]]
        foot = _WAITS_FOR.get(card.kind, card.effect.timing[0])
        yield faces.to_read(stack[0], foot, len(stack), data_moves=stack[0], data_from="deck")


def _laid_down(player: Player, offered: set[str]) -> Iterator[Html]:
    """Draw the placed Spells, the Companions and the Objects, unless they answer the question."""
    for card in player.spells + player.in_play:
        if card not in offered:
            where = "Placed" if card in player.spells else "In play"
            if card in player.roaming:
                where = f"At {space_name(player.roaming[card])}"
            yield faces.to_read(card, where, data_moves=card, data_in_play="")


def _character(player: Player, who: int) -> Html:
    art = tag("span.mc-leaf-art", emblem("dimensions.character", player.character), "You")
    return tag(
        "button.mc-leaf",
        [tag("b.mc-leaf-name", player.character), " ", art, " "],
        tag("span.mc-leaf-text", player.role.ability),
        type="button",
        data_colour=who,
        data_kind="Character",
        data_picks="panel",
        value=f"{sheets.PLAYER_PANEL}{who}",
    )
