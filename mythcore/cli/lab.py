"""`mythcore simulate`: play trials on several cores, and report on them."""

import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from mythcore.cli.files import CsvFile
from mythcore.cli.streams import warn
from mythcore.kernel.inputs import Whole
from mythcore.play.simulation import findings, spreadsheet
from mythcore.play.simulation.findings import LETTERS, Findings, bounds, in_points, written
from mythcore.play.simulation.intervals import Estimate
from mythcore.play.simulation.trials import SLOW_WARNING, Outcome, Trial
from mythcore.sdk.files import load_rules
from mythcore.words import count

# Windows can wait on no more processes than this.
WORKERS = Whole("Workers", 1, 61)
_BAR_WIDTH = 24


def cores() -> int:
    """Count the cores that this process may use, up to the limit on workers."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, WORKERS.highest)


def run(
    trials: Sequence[Trial],
    games: int,
    workers: int,
    rules: Sequence[Path],
    *,
    as_json: bool,
    csv: CsvFile | None,
) -> None:
    """Play the trials and print a report. After Ctrl-C, report the games so far and re-raise."""
    if any(trial.is_slow for trial in trials):
        warn(f"{SLOW_WARNING} Ctrl-C gives the results so far.")
    compared = [Findings(trial) for trial in trials]
    try:
        _play(compared, games, workers, rules)
    except KeyboardInterrupt:
        if all(each.games for each in compared):
            _report(compared, as_json, csv)
        raise
    _report(compared, as_json, csv)


def _play(compared: Sequence[Findings], games: int, workers: int, rules: Sequence[Path]) -> None:
    # Two set-ups take turns, so that both have played about as many games if the run is stopped.
    tasks = [(each, batch) for each in compared for batch in each.trial.batches(games)]
    tasks.sort(key=lambda task: task[1].start)
    orders = [(each.trial, batch) for each, batch in tasks]
    with ExitStack() as stack:
        played: Iterator[list[Outcome]] = map(_play_batch, orders)
        if (workers := min(workers, len(orders))) > 1:
            # Unlike an Executor, a Pool stops its workers in mid-game when the `with` block ends.
            pool = multiprocessing.Pool(workers, _prepare_worker, [rules])
            played = stack.enter_context(pool).imap(_play_batch, orders)
        stack.callback(_show_progress, "")
        _show_progress(_progress_bar(compared, games))
        for (each, _), outcomes in zip(tasks, played, strict=True):
            each.add(outcomes)
            _show_progress(_progress_bar(compared, games))


def _play_batch(order: tuple[Trial, range]) -> list[Outcome]:
    return Trial.play(*order)


def _prepare_worker(rules: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker that was spawned, and not forked, knows nothing of the designer's files.
    for path in rules:
        load_rules(path)


def _progress_bar(compared: Sequence[Findings], games: int) -> str:
    done, wanted = sum(each.games for each in compared), games * len(compared)
    bar = "#" * (_BAR_WIDTH * done // wanted)
    return f"[{bar:<{_BAR_WIDTH}}] {done:,} of {count(wanted, 'game')}"


def _show_progress(line: str) -> None:
    """Overwrite the progress line, if standard error is a terminal."""
    if sys.stderr.isatty():
        print(f"\r{line:<60}\r", end="", file=sys.stderr, flush=True)


def _report(compared: Sequence[Findings], as_json: bool, csv: CsvFile | None) -> None:
    # The games may have taken hours, so a failure of either output must not cost the other.
    try:
        print(json.dumps(_as_json(compared)) if as_json else "\n".join(_as_lines(compared)))
        sys.stdout.flush()
    finally:
        if csv:
            csv.write(spreadsheet.write(compared))


def _as_lines(compared: Sequence[Findings]) -> Iterator[str]:
    for letter, each in zip(LETTERS, compared, strict=False):
        yield f"{letter}: {each.title}" if len(compared) > 1 else each.title
        yield f"{count(each.games, 'game')}, seed {each.trial.seed}, with 95% intervals:"
        for ending in each.endings():
            if ending.games or ending.is_a_win:
                yield _line(ending.name, in_points(ending.share), 1, "%")
        yield from (_line(each.labels[key], mean, 2) for key, mean in each.means().items())
        if len(compared) > 1:
            yield each.verdict()
        yield ""
    if len(compared) > 1:
        yield "B less A:"
        for name, gap in findings.gaps_in_wins(*compared):
            yield _line(name, in_points(gap), 1, "%", signed=True)
        for key, gap in findings.gaps_in_means(*compared).items():
            yield _line(compared[0].labels[key], gap, 2, signed=True)
    yield findings.verdict(compared)


def _line(name: str, figure: Estimate, places: int, unit: str = "", *, signed: bool = False) -> str:
    value = written(figure.value, places, signed=signed) + unit
    line = f"{value:>9}  {f'({bounds(figure, places, signed=signed)})':<20}"
    return f"{line.replace('−', '-')}{name}"


def _as_json(compared: Sequence[Findings]) -> dict[str, object]:
    first, *others = map(_described, compared)
    if not others:
        return first
    wins, means = findings.gaps_in_wins(*compared), findings.gaps_in_means(*compared)
    difference = {
        "sides": [{"side": name, **_estimate("share", gap)} for name, gap in wins],
        "measures": {key: _estimate("mean", gap) for key, gap in means.items()},
        "text": findings.verdict(compared),
    }
    return {**first, "versus": others[0], "difference": difference}


def _described(each: Findings) -> dict[str, object]:
    result = each.simulation()
    measures = {
        key: {
            **_estimate("mean", mean),
            "games": {n: int(share * result.games) for n, share in result.measures[key].items()},
        }
        for key, mean in each.means().items()
    }
    return {
        "game": each.trial.game,
        "games": result.games,
        "seed": result.seed,
        "wins": result.wins,
        "intervals": {seat: result.interval(seat) for seat in result.wins},
        "draws": result.draws,
        "unfinished": result.unfinished,
        "measures": measures,
        "text": each.verdict(),
    }


def _estimate(name: str, figure: Estimate) -> dict[str, object]:
    return {name: figure.value, "interval": [figure.low, figure.high]}
