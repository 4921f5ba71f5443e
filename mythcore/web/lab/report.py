"""Draw the results of the games that the lab has played so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from typing import Literal

from mythcore.play.simulation import descriptions, findings, spreadsheet
from mythcore.play.simulation.findings import LETTERS, Ending, Findings, bounds, in_points, written
from mythcore.play.simulation.intervals import Estimate
from mythcore.play.simulation.trials import SLOW_WARNING
from mythcore.web.form import button
from mythcore.web.lab import charts, plans
from mythcore.web.lab.charts import badge
from mythcore.web.markup import Content, Html, join, tag, unseen
from mythcore.words import count, series

#: The findings of each set-up by its letter. The letter is empty if there is only one set-up.
Compared = dict[str, Findings]


@dataclass(frozen=True)
class Request:
    plan: str
    #: What the workers have handed back, in order and with no gap.
    batches: list[str]
    stage: Literal["playing", "done", "cancelled", "failed"]
    #: Why it failed.
    fault: str
    export: bool
    key: str


@dataclass(frozen=True)
class Response:
    html: str
    #: A file for the reader: its name, media type and text.
    download: tuple[str, str, str] | None


@dataclass
class _Tally:
    compared: list[Findings]
    batches: list[str] = field(default_factory=list)


@lru_cache(maxsize=1)
def _tally(plan: str) -> _Tally:
    return _Tally([Findings(trial) for trial in plans.read(plan).trials])


def _found(request: Request) -> list[Findings]:
    """A page sends every batch each time, and only the new ones need reading."""
    tally = _tally(request.plan)
    if request.batches[: len(tally.batches)] != tally.batches:
        _tally.cache_clear()
        tally = _tally(request.plan)
    for batch in request.batches[len(tally.batches) :]:
        games = plans.read_batch(batch, [len(each.labels) for each in tally.compared])
        for place, each in enumerate(tally.compared):
            each.add(outcomes[place] for outcomes in games)
        tally.batches.append(batch)
    return tally.compared


def respond(request: Request) -> Response:
    found = _found(request)
    name = f"{found[0].trial.game}-lab.csv"
    download = (name, "text/csv", spreadsheet.write(found)) if request.export else None
    return Response(join(_draw(request, found)), download)


def empty(key: str) -> Html:
    """What the page shows before any run."""
    invitation = (
        "Tap a question above, or choose a set-up and play it. "
        "Who wins, how long it takes and what it costs will be charted here."
    )
    return tag("div.mc-awaited", tag("p.mc-echo", invitation), role="status", id=f"{key}-status")


def _draw(request: Request, found: Sequence[Findings]) -> Iterator[Content]:
    key, playing, games = request.key, request.stage == "playing", found[0].games
    compared = dict(zip(LETTERS if len(found) > 1 else [""], found, strict=True))
    wanted = plans.read(request.plan).games
    yield tag("div.mc-so-far", _progress(request, found, wanted), id=f"{key}-progress")

    verdict = tag("p", findings.verdict(found)) if games else None
    # A screen reader is told of the start and of the end, and not of every batch between.
    told: Content = unseen(f"Playing {count(wanted, 'game')}.")
    if not playing:
        fault = tag("p.mc-fault", f"The games could not go on. {request.fault}")
        told = [
            fault if request.stage == "failed" else None,
            verdict or tag("p", "No game was finished."),
        ]
    yield tag("div.mc-finding", told, role="status", id=f"{key}-status", data_quiet=playing)
    if playing:
        slow = any(each.trial.is_slow for each in found)
        yield tag(
            "div.mc-finding",
            verdict or tag("p.mc-echo", SLOW_WARNING if slow else "Playing the first game…"),
        )

    yield tag(
        "div.mc-subjects",
        (
            tag("p", badge(n), tag("span", _describe_set_up(each, found[0])))
            for n, each in compared.items()
        ),
    )
    if games:
        yield _wins(compared)
        labels = {name: label for each in found for name, label in each.labels.items()}
        yield tag("div.mc-measures", (_measure(compared, *each) for each in labels.items()))
        yield tag(
            "p.mc-echo",
            "Each range is a 95% confidence interval. "
            f"The seed {found[0].trial.seed} gives these same games again.",
        )


def _progress(request: Request, found: Sequence[Findings], wanted: int) -> Iterator[Html]:
    games, playing = found[0].games, request.stage == "playing"
    whole = count(wanted, "game")
    if len(found) > 1:
        whole += " of each"
    words = {"playing": f"{games:,} of {whole}", "done": whole}
    yield tag(
        "div",
        tag("p.mc-label", words.get(request.stage, f"Stopped at {games:,} of {whole}")),
        tag("progress", value=games, max=wanted, aria_label="Games played"),
    )
    # Cancel and Export share one id, so that the button keeps the focus when the run ends.
    yield button(
        "Cancel" if playing else "Export CSV",
        id=f"{request.key}-control",
        data_control="cancel" if playing else "export",
    )


def _describe_set_up(each: Findings, first: Findings) -> str:
    trial = each.trial
    changed = [k for k, value in trial.set_up.items() if value != first.trial.set_up.get(k)]
    title = each.title
    if changed and title == first.title:
        title = f"The same, with a change to {series(k.replace('_', ' ').title() for k in changed)}"
    if trial.position:
        title += f", from {descriptions.position(trial)}"
    return f"{title}. {descriptions.players(each)}"


def _wins(compared: Compared) -> Html | None:
    found = list(compared.values())
    endings = {letter: each.endings() for letter, each in compared.items()}
    # Sides are paired in order, and one set-up may have more of them.
    sides = [
        {
            letter: each[place]
            for letter, each in endings.items()
            if place < len(compared[letter].sides)
        }
        for place in range(max(len(each.sides) for each in found))
    ]
    gaps = [gap for _, gap in findings.gaps_in_wins(*found)] if len(found) > 1 else []
    # The last two endings of a set-up are its draws and its unfinished games.
    unwon = ({letter: each[place] for letter, each in endings.items()} for place in (-2, -1))
    rows = [*sides, *(row for row in unwon if any(ending.games for ending in row.values()))]
    drawn = [_ending(row, gap, found[0].games) for row, gap in zip_longest(rows, gaps)]
    return tag("div.mc-wins", tag("h2", "Who wins"), drawn) if drawn else None


def _ending(row: dict[str, Ending], gap: Estimate | None, games: int) -> Html:
    name = series(dict.fromkeys(ending.name for ending in row.values()), "or")
    return tag(
        "div",
        tag(
            "p.mc-win-caption",
            tag("b", tag("bdi", name)),
            gap and _gap(in_points(gap), 1, " points"),
        ),
        (charts.share(n, Fraction(each.games, games), each.share) for n, each in row.items()),
    )


def _measure(compared: Compared, key: str, label: str) -> Html:
    having = {letter: each for letter, each in compared.items() if key in each.labels}
    samples = {letter: each.simulation().measures[key] for letter, each in having.items()}
    means = {letter: each.means()[key] for letter, each in having.items()}
    places = 1 if any(mean.value >= 10 for mean in means.values()) else 2
    lines: list[Content] = [
        tag(
            "p",
            badge(letter),
            "Average ",
            tag("b", written(mean.value, places)),
            " ",
            tag("small", f"({bounds(mean, places)})"),
        )
        for letter, mean in means.items()
    ]
    if len(having) > 1:
        lines.append(tag("p", _gap(findings.gaps_in_means(*having.values())[key], places)))
    values = {value for sample in samples.values() for value in sample}
    if len(values) == 1:
        return tag(
            "div.mc-measure", tag("h2", label), tag("p", tag("b", *values), " in every game")
        )
    return tag("div.mc-measure", tag("h2", label), lines, charts.columns(label, samples))


def _gap(gap: Estimate, places: int, unit: str = "") -> Html:
    first, second = LETTERS
    return tag(
        "span.mc-gap",
        f" From {first} to {second}: ",
        tag("b", written(gap.value, places, signed=True), unit),
        " ",
        tag("small", f"({bounds(gap, places, signed=True)})"),
    )
