"""Bands give names to ranges of totals: the results of a move, or the rows of a random table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import inf, lcm
from typing import NamedTuple

from mythcore.dice import limits
from mythcore.dice.distribution import Distribution, tails
from mythcore.games.roller import band_text
from mythcore.games.roller.band_text import refusal
from mythcore.games.roller.notation.terms import Bounds
from mythcore.kernel.inputs import Input
from mythcore.kernel.text import tidy
from mythcore.words import quoted, series


class Band(NamedTuple):
    name: str
    ranges: tuple[Bounds, ...]

    @property
    def totals(self) -> str:
        return series(map(range_in_words, self.ranges), "or")


def range_in_words(bounds: Bounds) -> str:
    lowest, highest = bounds
    if lowest == -inf:
        return f"{highest} or less"
    if highest == inf:
        return f"{lowest} or more"
    return str(lowest) if lowest == highest else f"{lowest} to {highest}"


@dataclass(frozen=True)
class Bands(Input):
    def read(self, name: str, value: object) -> tuple[Band, ...] | None:
        if isinstance(value, str) and len(value) > limits.BANDS_LENGTH:
            raise refusal(f"The limit for bands is {limits.BANDS_LENGTH:,} characters.")
        if not isinstance(value, str | Mapping):
            raise self.refusal(name, value, "names with their totals, such as {'Hit': '7+'}")
        if isinstance(value, Mapping) and len(value) > limits.BANDS:
            raise refusal(f"The limit is {limits.BANDS} bands.")
        if isinstance(value, str):
            entries = band_text.entries_in_text(tidy(value))
        else:
            entries = band_text.entries_in_mapping(value)
        bands = tuple(Band(entry[0], tuple(band_text.ranges_in(entry))) for entry in entries)
        _check(bands)
        return bands or None


def _check(bands: tuple[Band, ...]) -> None:
    if sum(len(band.ranges) for band in bands) > limits.BANDS:
        raise refusal(f"The limit is {limits.BANDS} bands.")
    for band in bands:
        if not band.name:
            raise refusal(f"The band for {band.totals} has no name. Give it one.")
        if len(band.name) > limits.BAND_NAME:
            raise refusal(f"The limit for a band's name is {limits.BAND_NAME} characters.")
    for (first, name), (second, other) in pairwise(_in_order(bands)):
        if second[0] <= first[1]:
            shared = range_in_words((second[0], min(first[1], second[1])))
            raise refusal(
                f"{quoted(name)} and {quoted(other)} overlap: both take {shared}. "
                "Give each total to one band only."
            )


def _in_order(bands: Iterable[Band]) -> list[tuple[Bounds, str]]:
    return sorted((bounds, band.name) for band in bands for bounds in band.ranges)


def gaps(bands: Iterable[Band], within: Bounds) -> Iterator[Bounds]:
    """The ranges of totals that no band takes."""
    start, end = within
    for (lowest, highest), _ in _in_order(bands):
        if start < lowest and start <= end:
            yield start, min(lowest - 1, end)
        start = max(start, highest + 1)
    if start <= end and start < inf:
        yield start, end


def place_of(total: int, bands: Iterable[Band]) -> int:
    return next(
        place
        for place, band in enumerate(bands)
        if any(lowest <= total <= highest for lowest, highest in band.ranges)
    )


def chances_of(ranges: list[Bounds], total: Distribution) -> list[Fraction]:
    at_least = tails(total, [edge for lowest, highest in ranges for edge in (lowest, highest + 1)])
    return [at_least[lowest] - at_least[highest + 1] for lowest, highest in ranges]


def distribution_over(bands: tuple[Band, ...], total: Distribution) -> Distribution:
    """The chance of each band, by its place from 0."""
    places = [place for place, band in enumerate(bands) for _ in band.ranges]
    chances = chances_of([bounds for band in bands for bounds in band.ranges], total)
    common = lcm(*[chance.denominator for chance in chances])
    weights = (chance.numerator * (common // chance.denominator) for chance in chances)
    return Distribution(zip(places, weights, strict=True))
