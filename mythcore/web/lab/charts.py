"""Draw estimates with their intervals, and one or two distributions on one axis."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from mythcore.dice.distribution import Distribution
from mythcore.play.simulation.findings import bounds, in_points
from mythcore.play.simulation.intervals import Estimate
from mythcore.web.charts import span_label
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.words import percent

_MOST_COLUMNS = 13
# Up to this many bars have room for a figure above each, on a phone.
_MOST_WITH_FIGURES = 8


def badge(letter: str) -> Content:
    """Draw the letter of a set-up. A set-up that is not being compared has no letter."""
    return [tag("span.mc-letter", letter, data_set_up=letter), " "] if letter else None


def share(letter: str, chance: Fraction, estimate: Estimate) -> Html:
    """A bar as long as the share, and a whisker across its interval."""
    whisker = f"left:{estimate.low:.2%};right:{1 - estimate.high:.2%}"
    track = tag(
        "span.mc-meter",
        tag("span.mc-fill", style=f"width:{estimate.value:.2%}", data_set_up=letter or None),
        tag("span.mc-whisker", style=whisker),
    )
    interval = tag("small", unseen("probably "), bounds(in_points(estimate), 1), "%")
    figure = tag("span.mc-reading", tag("b", _short_percent(chance)), " ", interval)
    return tag("div.mc-win-share", badge(letter), track, figure)


def columns(title: str, samples: dict[str, Distribution]) -> Html:
    """Draw one or two distributions on one axis. `samples` has each by its set-up's letter."""
    spans = _spans([value for sample in samples.values() for value in sample])
    shares = {
        letter: [sample.at_least(span.start) - sample.at_least(span.stop) for span in spans]
        for letter, sample in samples.items()
    }
    tallest = max(max(each) for each in shares.values())
    shows_figures = len(spans) * len(samples) <= _MOST_WITH_FIGURES
    peak = next((n, each.index(tallest)) for n, each in shares.items() if tallest in each)

    def bar(letter: str, place: int) -> Html:
        chance = shares[letter][place]
        shown = chance and (shows_figures or (letter, place) == peak)
        return tag(
            "span.mc-bar",
            tag("span.mc-figure", _short_percent(chance)) if shown else None,
            style=f"height:{float(chance / tallest):.1%}",
            title=f"{letter} {span_label(spans[place])}: {percent(chance)}".strip(),
            data_set_up=letter or None,
        )

    drawn = (
        tag("div.mc-column", (bar(n, place) for n in shares), tag("span.mc-tick", span.start))
        for place, span in enumerate(spans)
    )
    spoken = []
    for letter, chances in shares.items():
        heading = f"{title} in {letter}" if letter else title
        pairs = zip(spans, chances, strict=True)
        figures = [f"{span_label(span)}: {percent(chance)}" for span, chance in pairs if chance]
        spoken.append(f"{heading}. {'; '.join(figures)}")
    binned = len(spans[0]) > 1
    return tag(
        "div.mc-columns", drawn, role="img", aria_label=". ".join(spoken), data_binned=binned
    )


def _spans(values: Sequence[int]) -> list[range]:
    """The values that each column stands for, in round steps."""
    low, high = min(values), max(values)
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < _MOST_COLUMNS)
    return [range(start, start + step) for start in range(low - low % step, high + 1, step)]


def _short_percent(chance: Fraction) -> str:
    return percent(chance).replace("under ", "<").replace("over ", ">")
