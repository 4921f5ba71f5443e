"""Draw a legend's page: the party in brief, the text to read, and the Guide's notes."""

from collections.abc import Iterator, Sequence

from mythcore.games.mythwatch.rules.legend import Legend, Person, Telling
from mythcore.games.mythwatch.rules.state import Story
from mythcore.games.mythwatch.steps.story import BeginStory
from mythcore.games.mythwatch.steps.telling import ChooseOption, CloseLegend, EnterScene
from mythcore.games.mythwatch.web import index_cards, lesson, portraits
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.kernel.steps import Entry
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.words import series

#: The page and the line of portraits show what these lines say, or else they are not news.
_NOT_NEWS = (
    BeginStory.rule,
    EnterScene.rule,
    ChooseOption.rule,
    CloseLegend.rule,
    "mythwatch/resolve#full",
    "mythwatch/mythmakers#characteristics",
)


def is_open(story: Story) -> bool:
    """Whether the table is reading, and so shows the page in place of the party's cards."""
    telling = story.telling
    return bool(telling and not (telling.is_off_script or story.challenge or story.attempt))


def news(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.rule not in _NOT_NEWS]


def draw(plan: Plan, *, has_notes: bool) -> Html:
    story, telling = plan.story, plan.story.told
    if telling.is_closed:
        text = fact_and_legend(telling.legend)
    else:
        page = paragraphs(telling.page or [telling.legend.blurb])
        text = [lesson.picture(story), page, _onlookers(story), memories(telling)]
    leaf = tag(
        "div.mc-legend-page",
        tag("div", text, notes(plan) if has_notes else None),
        # A new id makes a new element, which is read from its top.
        id=plan.form.id(f"leaf-{story.moves}"),
        role="group",
        aria_label="The legend",
        tabindex=0,
    )
    return tag(
        "div.mc-fit.mc-legend",
        tag("div.mc-notebook-head", index_cards.bookmark(plan), _party(story)),
        tag("div.mc-legend-pages", leaf, aria_live="polite"),
        id=plan.form.id("reading"),
    )


def paragraphs(text: Sequence[str]) -> Iterator[Html]:
    return (tag("p.mc-prose", paragraph, dir="auto") for paragraph in text)


def fact_and_legend(legend: Legend) -> Content:
    return [
        tag("p.mc-subtitle", "Fact"),
        paragraphs(legend.facts),
        tag("p.mc-subtitle", "Legend"),
        paragraphs(legend.inventions),
    ]


def afterword(telling: Telling | None) -> Html | None:
    """Draw the ending and the facts again, for the last screen. A legend cut short has neither."""
    if not telling or not telling.ending:
        return None
    return tag("div.mc-afterword", paragraphs(telling.page), fact_and_legend(telling.legend))


def memories(telling: Telling) -> Html | None:
    if not telling.memories:
        return None
    kept = ([" ", tag("bdi", memory)] for memory in telling.memories)
    return tag(
        "p.mc-memories", tag("b", "Remembered", data_cites="mythwatch/legends#memories"), kept
    )


def notes(plan: Plan) -> Html | None:
    """Draw what the Guide needs for a scene, and does not read out."""
    telling = plan.story.told
    scene = telling.scene
    is_at_the_scene = plan.first(ChooseOption) or (telling.ending and not telling.is_closed)
    if not (plan.is_guided and is_at_the_scene and (scene.guide_note or scene.cast)):
        return None
    return tag(
        "div.mc-guide-notes",
        tag("b", "For the Guide"),
        tag("p", scene.guide_note, dir="auto") if scene.guide_note else None,
        (_person(telling.legend.people[index], plan) for index in scene.cast),
    )


def people_met(plan: Plan) -> Html | None:
    telling = plan.story.told
    scenes = (telling.legend.scenes[index] for index in telling.visited)
    met = dict.fromkeys(index for scene in scenes for index in scene.cast)
    if not met:
        return None
    people = (_person(telling.legend.people[index], plan) for index in met)
    return tag("div.mc-guide-notes.mc-across", tag("b", "People so far"), people)


def _onlookers(story: Story) -> Html | None:
    out = [each.name for each in story.party if not each.in_story]
    if not out or not story.present or story.told.ending:
        return None
    text = (
        f"Out of the story: {series(out)}. A player who is out rolls no more, but can still "
        "help to choose, read aloud, and speak for the people whom you meet."
    )
    return tag("p.mc-echo", text, data_cites="mythwatch/legends#out")


def _person(person: Person, plan: Plan) -> Html:
    about: list[Content] = [tag("b", person.name), " ", person.about]
    if person.wants and plan.is_guided:
        about += [" ", tag("i", "Wants:"), " ", person.wants]
    return tag("p", about, dir="auto")


def _party(story: Story) -> Html:
    emblems = portraits.of(tuple(each.name for each in story.party))
    members = (
        tag(
            "span",
            tag("span.mc-portrait", emblems[who]),
            tag("bdi", each.name),
            " ",
            tag("b", each.resolve if each.in_story else "out", data_counts=f"resolve-{who}"),
            unseen(" Resolve. ") if each.in_story else " ",
            unseen("Has a Setback. ") if each.in_story and each.setbacks else None,
            data_ink=who,
            data_set_back=bool(each.setbacks),
        )
        for who, each in enumerate(story.party)
    )
    return tag("div.mc-party-line", members, style=f"--party:{len(story.party)}")
