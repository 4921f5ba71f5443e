"""Answer a tap on the lab's form, and draw it."""

from collections.abc import Iterator
from dataclasses import dataclass

from mythcore.errors import MythcoreError
from mythcore.play import registry
from mythcore.play.simulation.findings import LETTERS
from mythcore.play.simulation.trials import SLOW_WARNING, STRONG_BOT
from mythcore.web.form import button, row
from mythcore.web.lab import examples
from mythcore.web.lab.examples import Example
from mythcore.web.lab.plans import Plan
from mythcore.web.lab.state import (
    BOT,
    GAME,
    GAMES,
    RUNS,
    SEAT,
    SEED,
    SHOWN,
    SOURCE,
    LabState,
    Request,
    SetUp,
    teams,
)
from mythcore.web.markup import Content, Html, folded, join, tag
from mythcore.web.table.move_form import refusal
from mythcore.words import count


@dataclass(frozen=True)
class Response:
    html: str
    values: dict[str, str]
    #: What the page's workers are to play now, if anything, and how many games that is.
    plan: str | None
    games: int
    refusal: str | None


def respond(request: Request) -> Response:
    lab, plan = LabState(request), None
    offered = examples.offered(request.collections, lab.games_offered)
    try:
        plan = _act(lab, offered, request.action)
    except MythcoreError as error:
        if error.field == "seed":
            error.field = SEED
        form = lab.form if error.field == SEED else lab.set_up(lab.letter).form
        form.error, form.invalid = error, True
    html = join([_questions(offered), tag("div.mc-bench", _controls(lab), id=lab.form.id("bench"))])
    fault = lab.form.error or lab.set_up(lab.letter).form.error
    written = plan.write() if plan else None
    return Response(html, lab.values, written, lab.games, str(fault) if fault else None)


def _act(lab: LabState, offered: dict[str, tuple[str, Example]], action: str) -> Plan | None:
    first = lab.fields(lab.game, LETTERS[0])
    saved = {each.id: each.game for each in lab.request.saved}
    match action.split(":", 1):
        case ["run"]:
            return lab.plan()
        case ["example", name] if name in offered:
            game, example = offered[name]
            lab.replace_set_ups(game, *example.set_ups)
            return lab.plan()
        case ["position", id_] if saved.get(id_) in lab.games_offered:
            lab.replace_set_ups(saved[id_], {SOURCE: id_})
            return lab.plan()
        case ["compare"]:
            lab.replace_set_ups(lab.game, first, first)
            lab.form.values[SHOWN] = LETTERS[1]
        case ["keep-one"]:
            lab.replace_set_ups(lab.game, first)
        case ["board", verb]:
            lab.press(verb)
        case ["bring-back", number]:
            lab.bring_back(number)
    return None


def _questions(offered: dict[str, tuple[str, Example]]) -> Html | None:
    if not offered:
        return None
    buttons = (
        button(
            tag("b", each.question), " ", tag("small", each.detail), data_action=f"example:{name}"
        )
        for name, (_, each) in offered.items()
    )
    return tag("div.mc-questions", buttons, role="group", aria_label="Ask with one tap")


def _controls(lab: LabState) -> Iterator[Content]:
    form, set_up, comparing = lab.form, lab.set_up(lab.letter), len(lab.letters) > 1
    form.values.setdefault(SEED, "")
    games = ((game, registry.find_game(game).name) for game in lab.games_offered)
    yield _earlier(lab)
    yield form.field(GAME, form.select(GAME, games), label="Game")
    if comparing:
        tabs = {letter: f"Set-up {letter}" for letter in lab.letters}
        yield form.radios(SHOWN, "Comparing", tabs, lab.letter)
    yield tag("div.mc-set-up", _set_up(set_up), id=form.id("set-up"))
    yield button(
        f"Drop set-up {LETTERS[1]}" if comparing else "Compare with another set-up",
        id=form.id("compare"),
        data_action="keep-one" if comparing else "compare",
    )
    yield tag(
        "div.mc-extent",
        form.radios(GAMES, "Games", {n: f"{int(n):,}" for n in RUNS}, str(lab.games)),
        form.field(SEED, form.text(SEED, inputmode="numeric", placeholder="Random"), label="Seed"),
        id=form.id("extent"),
    )
    yield refusal(form) or refusal(set_up.form)
    label = f"Play {count(lab.games, 'game')}"
    if comparing:
        label += " of each"
    run = tag("button.mc-submit", label, type="submit", id=form.id("submit"))
    yield tag("div.mc-commit", run, id=form.id("commit"))


def _earlier(lab: LabState) -> Html | None:
    """A button for each of the reader's set-ups that another has replaced, newest first."""
    buttons = [
        button(
            earlier.get("title"),
            id=lab.form.id(f"earlier-{number}"),
            data_action=f"bring-back:{number}",
        )
        for number, earlier in reversed(lab.earlier.items())
    ]
    if not buttons:
        return None
    heading = "Your earlier set-ups"
    label = tag("p.mc-label", heading, " ", tag("span.mc-hint", "tap one to bring it back"))
    id_ = lab.form.id("earlier")
    return tag("div.mc-earlier", label, buttons, id=id_, role="group", aria_label=heading)


def _set_up(set_up: SetUp) -> Iterator[Content]:
    form, source = set_up.form, set_up.source
    # Drawing the fields gives each one its default, so they must be drawn before they are read.
    fields = None if source else join(set_up.board.set_up_form(set_up.context))
    try:
        outline, viewers = set_up.outline(), set_up.viewers()
    except MythcoreError:
        # The set-up may be only half typed, so the error is not shown until the reader plays it.
        outline, viewers = None, []
    title = outline.title if outline else "Not ready to play"
    yield tag("p.mc-subject", title, id=form.id("title"))
    if set_up.saved:
        sources = [("", "A new set-up"), *((id_, each.name) for id_, each in set_up.saved.items())]
        yield form.field(SOURCE, form.select(SOURCE, sources), label="Play from")
    if len(viewers) > 1:
        known = ((seat, seat or "An onlooker") for seat in viewers)
        chooser = form.select(SEAT, known, form.settled(SEAT, viewers))
        yield form.field(SEAT, chooser, label="As known to", hint="other cards are dealt afresh")
    if fields:
        yield _fold(set_up, "fields", "Change the set-up", fields)
    if outline:
        options = [(bot, bot.capitalize()) for bot in set_up.bots]
        chosen_bots, choosers = [], []
        for place, side in enumerate(teams(outline)):
            chosen_bots.append(set_up.bot(place))
            name = f"{BOT}{place}"
            choosers.append(form.field(name, form.select(name, options), label=side.name))
        yield _fold(set_up, "bots", "Choose the bots", row(*choosers))
        if STRONG_BOT in chosen_bots:
            yield tag("p.mc-notice", SLOW_WARNING, role="alert")


def _fold(set_up: SetUp, name: str, summary: str, content: Content) -> Html:
    """Draw a folded section. Its id is the same in both set-ups, so it stays open between them."""
    key = set_up.form.key.removesuffix(set_up.letter)
    return tag("div", folded(summary, tag("div.mc-stack", content)), id=key + name)
