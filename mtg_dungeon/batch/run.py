"""Running a batch: one look-up for all its names, and then its decks on every core."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from mtg_dungeon import api
from mtg_dungeon.api.decks import card_source, decklist_from
from mtg_dungeon.batch.index import write_index
from mtg_dungeon.batch.job import DeckOptions, Job, Outcome, Settings, run_job
from mtg_dungeon.batch.sources import Folders, expanded, is_file, origin_of
from mtg_dungeon.cards.matching.lines import match_lines
from mtg_dungeon.cards.starter import STARTERS
from mtg_dungeon.errors import DungeonError, NetworkError, OutputError
from mtg_dungeon.model.progress import Notify, Progress, report_progress

TASK = "Building campaigns"


def run_batch(
    sources: Sequence[str | api.Deck], output: Path, settings: Settings, cores: int, notify: Notify
) -> list[Outcome]:
    """An outcome for each deck, in the order given, and one more if the index was not written."""
    if output.exists() and not output.is_dir():
        raise OutputError(f"{output} is a file. Give -o a folder for the campaigns.")
    named = expanded([source for source in sources if isinstance(source, str)], output)
    failure = _look_up([source for source in named if is_file(source)], settings.reading, notify)
    settings = settings._replace(reading=settings.reading._replace(failure=failure))
    folders, jobs, outcomes = Folders(output), [], {}
    decks: list[str | api.Deck] = [*named, *(s for s in sources if isinstance(s, api.Deck))]
    for source in decks:
        label = source if isinstance(source, str) else source.name
        try:
            deck = _loaded(source, settings.reading, notify)
        except DungeonError as error:
            outcomes[label] = Outcome(label, "failed", (str(error),))
            continue
        origin = origin_of(source, output) if isinstance(source, str) else f"drawn: {label}"
        name = deck.name if deck and label not in STARTERS else Path(label).stem
        jobs.append(Job(label, origin, output / folders.name_for(origin, name), deck))
    percent = -1
    for done, outcome in enumerate(_outcomes(jobs, settings, min(cores, len(jobs))), 1):
        outcomes[outcome.source] = outcome
        while percent < 100 * done // len(jobs):  # each step, so that a log gets its quarters
            percent += 1
            report_progress(notify, Progress(TASK, percent))
    ordered = [outcomes.pop(source) for source in named] + list(outcomes.values())
    try:
        write_index(output, force=settings.force)
    except DungeonError as error:
        ordered.append(Outcome("The index", "failed", (str(error),)))
    return ordered


def every_core() -> int:
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _look_up(files: Sequence[str], reading: DeckOptions, notify: Notify) -> str:
    """Brings every list's cards into the cache. Says why, if Scryfall could not be asked."""
    with card_source(reading.cards, reading.cache_dir, reading.offline, notify) as source:
        if reading.offline:
            return ""
        lines = {}
        for file in files:
            with suppress(DungeonError):  # its own job reports it
                lines.update({line.text: line for line in decklist_from(file, source).lines})
        try:
            for matched in match_lines(list(lines.values()), source):
                if matched.match and matched.match.record.get("layout") == "meld":
                    source.card(matched.match)  # fetches what it melds into
            source.find(reading.commanders)
        except NetworkError as error:
            return str(error)
    return ""


def _loaded(source: str | api.Deck, reading: DeckOptions, notify: Notify) -> api.Deck | None:
    """The deck, unless it is a file, which its own job reads."""
    if isinstance(source, api.Deck):
        return source
    return None if is_file(source) else api.load_deck(source, notify=notify, **reading.choices)


def _outcomes(jobs: Sequence[Job], settings: Settings, cores: int) -> Iterator[Outcome]:
    if cores <= 1:
        yield from (run_job(job, settings) for job in jobs)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
    from multiprocessing import get_context

    # Spawned, since a fork hangs in typst if this process has used it.
    pool = ProcessPoolExecutor(cores, get_context("spawn"), _start_worker, (gc.get_threshold()[0],))
    try:
        # Workers inherit this, or Ctrl-C during their imports would print a traceback for each.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = {pool.submit(run_job, job, settings): job.source for job in jobs}
        finally:
            signal.signal(signal.SIGINT, handler)
        for future in as_completed(futures):
            try:
                yield future.result()
            except BrokenExecutor:
                reason = "Its process was stopped. Run the command again, with fewer --jobs."
                yield Outcome(futures[future], "failed", (reason,))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(threshold: int) -> None:
    """Ctrl-C lets the deck in hand be finished, and a worker never outlives the command."""
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()
