"""Draw a campaign: how it stands, the gods to fight, its history and its settings."""

from collections.abc import Iterator

from mythcore.games.mythender.rules.campaign.world import (
    NORDENS_GODS,
    Campaign,
    Deed,
    World,
    world_of,
)
from mythcore.games.mythender.rules.myths import StatBlock
from mythcore.games.mythender.web import lore, roster
from mythcore.games.mythender.web.campaign import settings_form, stored
from mythcore.kernel.text import same_name
from mythcore.web.collection.items import Item
from mythcore.web.context import PageContext
from mythcore.web.emblems import emblem
from mythcore.web.form import button
from mythcore.web.markup import Content, Html, folded, tag
from mythcore.words import count, series

#: Begins each of the campaign's actions on the board.
PREFIX = "campaign:"
_ENDINGS = {
    "mythenders": (
        "The last god is Ended, and none rises in its place. Norden fades to a half-remembered "
        "tale, and mortals wake to a world of their own. Tell what each Mythender does now, and "
        "whether their doom has lifted."
    ),
    "world": (
        "Norden has so many gods that it can never be Ended. It curses the Hearts of the "
        "Mythenders who are left. Tell what the curse does to each, and how mortals live under "
        "the gods that you gave them."
    ),
}


def action(verb: str, item_id: str = "", detail: str = "") -> str:
    return f"board:{PREFIX}{verb}:{item_id}:{detail}"


def standing(campaign: Campaign) -> str:
    gods, winner = world_of(campaign)
    if winner == "mythenders":
        return "The Mythenders have Ended the Mythic World."
    if winner == "world":
        return f"Norden has {len(gods)} gods, and has won for good."
    return (
        f"Norden has {count(len(gods), 'god')} left, and wins on reaching {campaign.gods_to_win}."
    )


def banner(campaign: Campaign) -> Html:
    """Draw the name, a mark for each god on the way to Norden's goal, and any ending."""
    gods, winner = world_of(campaign)
    marks = (tag("span", data_filled=n < len(gods)) for n in range(campaign.gods_to_win))
    return tag(
        "div.me-world",
        tag("p.mc-title", tag("bdi", campaign.name)),
        tag("p.me-god-count", marks, aria_hidden="true"),
        tag("p", tag("b", standing(campaign))),
        tag("p", _ENDINGS[winner]) if winner else None,
        data_winner=winner,
    )


def draw(context: PageContext, item: Item) -> Iterator[Content]:
    campaign = stored.written_up(item, context.collection)
    world = world_of(campaign)
    yield banner(campaign)
    yield _roster(context)
    if not world.winner and context.is_in_a_rules_page:
        # A game in a rules page lasts only as long as the tab.
        address = f"{context.form.root}mythender/play/?kept={item.id}"
        yield tag("div.mc-ways", tag("a.mc-button", "Play it at the table", href=address))
    elif not world.winner:
        yield tag("p.mc-echo", "Tap a god to set up the next adventure.")
    can_fight = not world.winner and not context.is_in_a_rules_page
    yield tag("div.me-gods", (_god(item, god, can_fight=can_fight) for god in world.gods))
    yield (_new_god(item, god) for god in world.gods if god not in NORDENS_GODS)
    if campaign.history:
        yield tag("p.mc-subtitle", "History")
        yield tag("ol.me-deeds", (_deed(item, *entry) for entry in enumerate(campaign.history)))
    yield folded("Enter what happened elsewhere", _entries(context, item, campaign, world))
    yield folded(
        "Name, gods and numbers", tag("div.mc-stack", settings_form.draw(context, campaign))
    )


def _roster(context: PageContext) -> Html | None:
    names = [sheet["name"] for sheet in roster.living(context.collection).values()]
    if not (lost := roster.losses(context.collection)):
        return None
    left = (
        f"It still has {series(names)}."
        if names
        else "Nobody on it can play, so make new Mythenders."
    )
    return tag("p", tag("b", "Your roster: "), f"{lost} {left}")


def _god(item: Item, god: StatBlock, *, can_fight: bool) -> Html:
    face = [emblem("mythender.myth", god.name), tag("bdi", god.name)]
    if not can_fight:
        return tag("p.me-god", face)
    fight = action("fight", item.id, god.name)
    return tag(
        "button.me-god", face, type="button", data_action=fight, aria_label=f"Fight {god.name}"
    )


def _new_god(item: Item, god: StatBlock) -> Html:
    edit = button("Edit this god", data_action=action("write-up", item.id, god.name))
    return tag(
        "div.mc-sheet",
        tag("p.mc-title", tag("bdi", god.name)),
        lore.draw(god.lore),
        tag("div.mc-chips", edit),
        role="group",
        aria_label=god.name,
        data_side="myth",
    )


def _deed(item: Item, place: int, deed: Deed) -> Html:
    text: list[Content] = [tag("bdi", deed.name), " was Ended."]
    if deed.risen:
        text = [tag("bdi", deed.name), " Fell, and rose as ", tag("bdi", deed.risen.name), "."]
    # The name keeps a double tap from striking the next deed too.
    strike = action("strike", item.id, f"{place}:{deed.name}")
    label = f"Strike out the {'Fall' if deed.risen else 'End'} of {deed.name}"
    return tag("li", tag("span", text), button("Strike out", label=label, data_action=strike))


def _entries(context: PageContext, item: Item, campaign: Campaign, world: World) -> Html:
    """Draw a button for each deed that can be entered by hand."""
    ends = [
        button(f"{god.name} was Ended", data_action=action("end", item.id, god.name))
        for god in world.gods
    ]
    entered = [deed.name for deed in campaign.history if deed.risen]
    falls = [
        button(f"{sheet['name']} Fell", data_action=action("fall", item.id, id_))
        for id_, sheet in roster.sheets(context.collection).items()
        if sheet["standing"] != "dead" and not any(same_name(sheet["name"], n) for n in entered)
    ]
    hint = "For an adventure played on paper. Enter a god's End before the Falls of its battle."
    return tag("div.mc-stack", tag("p.mc-echo", hint), tag("div.mc-chips", ends, falls))
