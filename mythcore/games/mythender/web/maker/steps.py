"""Draw each step of the maker."""

from collections.abc import Iterable, Iterator, Mapping

from mythcore.games.mythender.rules import gifts
from mythcore.games.mythender.rules.corruption import FORMS
from mythcore.games.mythender.rules.creation import quick
from mythcore.games.mythender.rules.creation.fates import FATES, Fate
from mythcore.games.mythender.rules.creation.hearts import HEARTS, Heart
from mythcore.games.mythender.rules.creation.pasts import PASTS, Past
from mythcore.games.mythender.rules.party import (
    LEGACY,
    LONGEST_NOTE,
    MOST_REMEMBERED,
    STANDINGS,
    answer_control,
)
from mythcore.games.mythender.web.maker.choices import Choices
from mythcore.games.mythender.web.sheet_form import HOME_MADE
from mythcore.kernel.text import tidy
from mythcore.web.emblems import emblem
from mythcore.web.form import button, row
from mythcore.web.markup import Content, Html, tag
from mythcore.words import series

#: Begins the action of a Weapon idea's button, after `board:`.
TAKE_IDEA = "weapon-idea:"


def heart(choices: Choices) -> Iterator[Content]:
    yield _cards(choices, "heart", "How do you fight?", HEARTS)
    if chosen := HEARTS.get(choices["heart"]):
        gift = gifts.GIFTS[gifts.HEARTS[choices["heart"]]]
        yield _reading(
            chosen.about,
            _fact(f"First Gift: {gift.name}.", gift.text),
            _fact("Weapon ideas:", f"{series(chosen.weapon_ideas)}."),
            _questions(choices, chosen.questions),
        )


def past(choices: Choices) -> Iterator[Content]:
    yield _cards(choices, "past", "Why do you fight?", PASTS, own="A Past of your own")
    if chosen := PASTS.get(choices["past"]):
        yield _reading(
            chosen.about,
            _fact("Weapon ideas:", f"{series(chosen.weapon_ideas)}."),
            _questions(choices, chosen.questions),
        )
    elif choices["past"] == HOME_MADE:
        yield _reading("Say who you were, in a word or two.", _own_name(choices, "past", "Past"))


def fate(choices: Choices) -> Iterator[Content]:
    yield _cards(choices, "fate_of", "What god are you becoming?", FATES, own="A Fate of your own")
    if chosen := FATES.get(choices["fate_of"]):
        variants = {name: name for name in chosen.variants}
        name = choices.prefix + "variant"
        yield _reading(
            [tag("b", "Your Dream. "), chosen.dream],
            choices.paragraph(answer_control(chosen.question), chosen.question, "optional"),
            choices.form.radios(name, "Which version of that god?", variants, choices["variant"]),
            _godhood(choices),
        )
    elif choices["fate_of"] == HOME_MADE:
        named = _own_name(choices, "fate_of", "Fate")
        yield _reading("Say what you would be the god of.", named, _godhood(choices))
    elif any(choices[key] for key in _godhood_labels()):
        # A file may have Forms or Powers, and yet name no Fate.
        yield _reading(None, _godhood(choices))


def weapons(choices: Choices) -> Iterator[Content]:
    form = choices.form
    ideas = (
        button(
            emblem("mythender.weapon", kind),
            tag("span", name, " ", tag("small", kind.capitalize())),
            id=form.id(f"idea-{number}"),
            aria_pressed=str(choices.place_of(name) is not None).lower(),
            data_action=f"board:{TAKE_IDEA}{name}",
        )
        for number, (name, kind) in enumerate(
            quick.weapon_ideas(choices.heart, choices["past"]).items()
        )
    )
    yield tag(
        "fieldset.mc-field",
        tag("legend.mc-label", "What will you End a god with?"),
        tag("p.mc-echo", "Tap three ideas, of at least two types. Tap one again to put it back."),
        tag("div.me-ideas", ideas),
    )
    yield _reading(
        "Or write your own. If you leave one blank, you get the Weapon that is shown in it.",
        (
            tag("div.me-weapon-fields", choices.weapon(place, greater=True, placeholder=name))
            for place, (name, _) in enumerate(choices.weapons())
        ),
    )


def history(choices: Choices) -> Iterator[Content]:
    yield tag("div.mc-stack", _answers(choices), _bonds(choices))
    yield _reading(tag("b", "From earlier adventures"), _legacy(choices))


def _cards(
    choices: Choices, key: str, label: str, cards: Mapping[str, Heart | Past | Fate], own: str = ""
) -> Html:
    kind = f"mythender.{key.removesuffix('_of')}"
    faces: dict[str, Content] = {
        name: [emblem(kind, name), tag("b", name), " ", tag("small", card.motto)]
        for name, card in cards.items()
    }
    if own:
        faces[HOME_MADE] = own
    return choices.form.radios(choices.prefix + key, label, faces, choices[key], look="emblems")


def _own_name(choices: Choices, key: str, label: str) -> Html:
    # A longer one would be refused at the cards, since they have the sheet's key as their name.
    return choices.words(f"own_{key}", label, maxlength=str(LONGEST_NOTE))


def _reading(lead: Content, *rest: Content) -> Html:
    return tag("div.mc-stack", tag("p.me-lead", lead) if lead else None, rest)


def _fact(heading: str, text: str) -> Html:
    return tag("p.mc-echo", tag("b", heading), " ", text)


def _questions(choices: Choices, questions: Iterable[str]) -> Iterator[Html]:
    yield tag("p.mc-echo", "Answer these now or later. In a hurry, just think about them.")
    for question in questions:
        yield choices.paragraph(answer_control(question), question)


def _godhood_labels() -> dict[str, str]:
    forms = {f"forms.{form.name.lower()}": f"{form.name} Form" for form in FORMS}
    return forms | {"personal_blight": "Personal Blight", "powers": "Powers"}


def _godhood(choices: Choices) -> Iterator[Html]:
    for key, label in _godhood_labels().items():
        hint = "your own build, dress and marks" if key == "forms.mortal" else ""
        yield choices.paragraph(key, label, hint)


def _bonds(choices: Choices) -> Iterator[Content]:
    """There is always a blank row for one more."""
    yield tag("p.me-lead", tag("b", "Bonds. "), "The party writes these together, once it is made.")
    for i in range(min(max(choices.written_bonds(), default=-1) + 2, MOST_REMEMBERED)):
        yield choices.words(f"bond{i}.with", "I hesitate to murder")
        if tidy(choices[f"bond{i}.with"] + choices[f"bond{i}.text"]):
            broken = f"bond{i}.broken"
            label = f"Broken with {tidy(choices[f'bond{i}.with'])}"
            yield choices.paragraph(f"bond{i}.text", "because")
            yield choices.form.toggle(choices.prefix + broken, label, choices[broken] == "yes")


def _answers(choices: Choices) -> Iterator[Html]:
    """These include home-made questions, and those of a card that has since been changed."""
    for question in choices.questions():
        yield choices.paragraph(answer_control(question), question)


def _legacy(choices: Choices) -> Iterator[Content]:
    yield row(*choices.numbers(LEGACY))
    names = [gift.name for gift in gifts.GIFTS.values() if gift.holders in ("anyone", "mythenders")]
    for slot in choices.gift_slots():
        options = [("", "Empty"), *zip(names, names, strict=True)]
        yield choices.select(f"gift{slot}", f"Gift beside Fate box {slot}", options)
    yield choices.words("failed_cullings", "Failed Cullings", "concepts, with ; between")
    yield choices.select("standing", "Standing", ((word, word.capitalize()) for word in STANDINGS))
