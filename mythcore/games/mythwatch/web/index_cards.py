"""Draw the party as index cards on the notebook's page. Most moves are made by touching them."""

from collections.abc import Iterator
from functools import lru_cache

from mythcore.games.mythwatch.rules.party import NOTES, Sheet, caveat
from mythcore.games.mythwatch.rules.state import FATE_DICE, Mythmaker
from mythcore.games.mythwatch.steps.base import ChooseWho, Include
from mythcore.games.mythwatch.steps.override import Override
from mythcore.games.mythwatch.steps.story import END, NextMove
from mythcore.games.mythwatch.steps.stunt_roll import OfferFateDie, stunt_id
from mythcore.games.mythwatch.steps.telling import IMPROVISE, Beat, ChooseRoller
from mythcore.games.mythwatch.steps.turns import ORDINALS, PlaceInOrder
from mythcore.games.mythwatch.web import portraits
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.kernel.oddsmaker import Figures
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.web.table import odds
from mythcore.web.table.draft import Field
from mythcore.words import count

_LOW_RESOLVE = 2
# Past this, a box for each point of Resolve would be too narrow to see.
_MOST_BOXES = 20


def page(plan: Plan, sheets: tuple[Sheet, ...]) -> Html:
    story = plan.story
    order = story.turns.order if story.turns else []
    seats = [*order, *(who for who in range(len(story.party)) if who not in order)]
    emblems = portraits.of(tuple(each.name for each in story.party))
    first = next((who for who in seats if story.party[who].in_story), None)
    cards = (_card(plan, who, emblems[who], _notes(sheets[who]), who == first) for who in seats)
    return tag(
        "div.mc-fit.mc-notebook",
        _heading(plan),
        tag("div.mc-index-cards", cards, role="group", aria_label="Party"),
        id=plan.form.id("notebook"),
        style=f"--party:{len(seats)}",
    )


def _heading(plan: Plan) -> Html:
    story = plan.story
    examples = None
    if caveat(story.characteristics):
        rule = "mythwatch/mythmakers#characteristics"
        examples = tag("small", "* a name that we chose", data_cites=rule)
    if turns := story.turns:
        text = f"Round {turns.round} · {turns.clock}"
        title = tag("b", text, data_cites="mythwatch/turns#clock")
    else:
        # A legend's title is in the bar.
        title = tag("b", tag("bdi", "The party" if story.telling else story.heading))
    return tag("div.mc-notebook-head", bookmark(plan), tag("p", examples, " ", title))


def bookmark(plan: Plan) -> Html | None:
    """One tap ends the story or leaves the script, so this is far from every usual tap."""
    field = plan.first(NextMove) or plan.first(Beat)
    choice = field and next((c for c in field.prompt.choices if c.id in (END, IMPROVISE.id)), None)
    if not field or not choice:
        return None
    return tag(
        "button.mc-bookmark",
        choice.label,
        type="button",
        id=plan.form.id(choice.id),
        data_picks=field.name,
        value=choice.id,
        data_commits=True,
        data_choice=choice.id,
    )


def _card(plan: Plan, who: int, portrait: Html, notes: Content, has_headings: bool) -> Html:
    story, each = plan.story, plan.story.party[who]
    turns = story.turns
    has_the_turn = bool(turns and turns.who == who)
    place = turns.order.index(who) + 1 if turns and who in turns.order else None
    name = tag(
        "button.mc-who",
        tag("span.mc-portrait", portrait, data_place=place),
        tag("bdi", each.name),
        unseen(", has the turn") if has_the_turn else None,
        " ",
        _resolve(who, each),
        tag("span.mc-stamp", "Setback") if each.setbacks and each.in_story else None,
        type="button",
        id=plan.form.id(f"who-{who}"),
        data_picks="panel",
        value=f"sheet-{who}",
    )
    lower = _picker(plan, who)
    if not lower and not each.in_story:
        stamp = tag("span.mc-stamp", "Out of the story", data_cites="mythwatch/setbacks#leaving")
        lower = tag("p.mc-left", stamp)
    card = tag(
        "div.mc-index-card",
        name,
        _fate_dice(plan, who) if each.in_story else None,
        notes,
        lower or tag("div.mc-card-ratings", _ratings(plan, who)),
        data_acting=has_the_turn,
        data_gone=not each.in_story,
    )
    return tag(
        "div.mc-card-slot",
        card,
        id=plan.form.id(f"card-{who}"),
        data_ink=who,
        data_has_headings=has_headings,
        data_moves=f"card-{who}",
    )


def _resolve(who: int, each: Mythmaker) -> Html:
    full = each.sheet.max_resolve
    return tag(
        "span.mc-resolve",
        tag("b", each.resolve, data_counts=f"resolve-{who}"),
        unseen(f" of {full} Resolve"),
        style=f"--left:{each.resolve / full:.1%};--boxes:{full}",
        data_unboxed=full > _MOST_BOXES,
        data_low=each.resolve <= _LOW_RESOLVE,
    )


@lru_cache(maxsize=64)
def _notes(sheet: Sheet) -> Html:
    lines = (
        tag("p", tag("small", kind.label), " ", tag("bdi", text))
        for key, kind in NOTES.items()
        if (text := getattr(sheet, key))
    )
    return tag("div.mc-card-notes", lines)


def _ratings(plan: Plan, who: int) -> Iterator[Html]:
    story, attempt = plan.story, plan.attempt
    move = plan.first(NextMove) or plan.first(ChooseRoller)
    on_offer = {choice.id for choice in move.prompt.choices} if move else set()
    each, are_examples = story.party[who], bool(caveat(story.characteristics))
    for index, name in enumerate(story.characteristics):
        dice, stunt = each.sheet.ratings[index], stunt_id(who, index)
        is_chosen = bool(attempt and (attempt.who, attempt.characteristic) == (who, index))
        figures: Figures = ()
        if move and attempt and stunt in on_offer:
            pool = story.dice_for(who, index, story.challenge) + len(attempt.givers)
            figures = plan.odds(move, stunt, pool, attempt.threshold)
        yield _rating(
            plan.form.id(stunt),
            move.name if move and stunt in on_offer else None,
            stunt,
            f"{name}*" if are_examples and index else name,
            dice,
            odds.tiny(figures),
            odds.key_name(f"{each.name}: {name} Stunt, dice: {dice}", figures),
            is_chosen,
        )


@lru_cache(maxsize=1_000)
def _rating(
    id_: str,
    field: str | None,
    stunt: str,
    heading: str,
    dice: int,
    chance: str,
    spoken: str,
    is_chosen: bool,
) -> Html:
    return tag(
        "button.mc-rating",
        dice,
        [" ", tag("small", chance)] if chance else None,
        type="button",
        id=id_,
        aria_label=spoken,
        aria_pressed=str(is_chosen).lower(),
        data_heading=heading,
        data_picks=field,
        value=stunt,
        disabled=field is None,
    )


def _fate_dice(plan: Plan, who: int) -> Html:
    """Draw a Mythmaker's fate dice. While one can be spent, a tap picks it up or puts it back."""
    each = plan.story.party[who]
    offer = next((f for f in plan.fields if f.step == OfferFateDie(who)), None)
    is_spent = bool(offer and offer.answer == "spend")
    dice = _dice(who, each.fate_dice, is_spent)
    if not offer:
        spoken = f"{each.name} has {count(each.fate_dice, 'fate die', 'fate dice')}"
        rule = "mythwatch/stunts#fate-dice"
        return tag("span.mc-fate", dice, role="img", aria_label=spoken, data_cites=rule)
    keep, spend = offer.prompt.choices
    return tag(
        "button.mc-fate",
        unseen(f"{spend.label} "),
        dice,
        _worth_of_a_die(plan, offer, is_spent),
        unseen(f" (has {each.fate_dice})"),
        type="button",
        id=plan.form.id(f"fate-{who}"),
        aria_pressed=str(is_spent).lower(),
        data_picks=offer.name,
        value=keep.id if is_spent else spend.id,
    )


@lru_cache(maxsize=64)
def _dice(who: int, held: int, is_spent: bool) -> Html:
    looks = ["held" if n < held else "gone" for n in range(FATE_DICE)]
    if is_spent:
        looks[held - 1] = "picked"
    dice = (tag("i", data_is=look) for look in looks)
    return tag("span.mc-fate-dice", dice, data_moves=f"fate-{who}" if is_spent else None)


def _worth_of_a_die(plan: Plan, offer: Field, is_spent: bool) -> Html | None:
    if not (attempt := plan.attempt):
        return None
    _, spend = offer.prompt.choices
    pool = attempt.pool if is_spent else attempt.pool + 1
    if not (after := plan.odds(offer, spend.id, pool, attempt.threshold)):
        return None
    unit = "" if after[0].is_chance else " hits"
    return tag("small", odds.tiny(after), unit)


def _picker(plan: Plan, who: int) -> Html | None:
    """Draw the button that covers a card while the move asks whom it concerns."""
    if whose := plan.first(Override):
        answer = f"sheet:{who + 1}"
        is_chosen = whose.answer == answer
        return _pick(plan, who, whose, answer, is_chosen, "Override" if is_chosen else "")
    if not plan.story.party[who].in_story:
        return None
    if places := plan.all(PlaceInOrder):
        return _place_in_order(plan, who, places)
    if include := next((f for f in plan.fields if f.step == Include(who)), None):
        leave_out, take = include.prompt.choices
        is_in = include.answer == take.id
        return _pick(
            plan, who, include, leave_out.id if is_in else take.id, is_in, _effect(plan, who)
        )
    if whom := plan.first(ChooseWho):
        answer = f"only:{who + 1}"
        return _pick(
            plan, who, whom, answer, whom.answer in (answer, "everyone"), _effect(plan, who)
        )
    return None


def _place_in_order(plan: Plan, who: int, places: list[Field]) -> Html:
    """A tap gives the card the first open place, and a second tap frees that place."""
    assert plan.ahead.turns
    ordinal = f"Goes {ORDINALS[plan.ahead.turns.order.index(who)]}"
    answer = f"next:{who + 1}"
    open_places = []
    for place in places:
        if plan.form.values.get(place.name) != place.answer:
            open_places.append(place)
        elif place.answer == answer:
            return _pick(plan, who, place, "", True, ordinal)
    if not open_places:
        # Every other place is settled, which leaves this card the last.
        return _pick(plan, who, places[-1], places[-1].answer, True, ordinal)
    return _pick(plan, who, open_places[0], answer, False, ordinal)


def _effect(plan: Plan, who: int) -> Content:
    """Say what the move would do to a Mythmaker's Resolve, with any cascade."""
    now, then = plan.story.party[who], plan.ahead.party[who]
    if now.resolve == then.resolve:
        return tag("small", "No change")
    stamp = None
    if not then.resolve:
        stamp = tag("span.mc-stamp", "Falls" if then.in_story else "Leaves")
    change = tag("span", f"{now.resolve} → {then.resolve}", data_loses=then.resolve < now.resolve)
    return [change, " ", stamp]


def _pick(plan: Plan, who: int, field: Field, answer: str, is_chosen: bool, face: Content) -> Html:
    return tag(
        "button.mc-pick",
        unseen(f"Choose {plan.story.party[who].name} "),
        face,
        type="button",
        id=plan.form.id(f"pick-{who}"),
        aria_pressed=str(is_chosen).lower(),
        data_picks=field.name,
        value=answer,
    )
