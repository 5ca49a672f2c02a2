"""Running a batch: one look-up for all its names, and then its decks on every core."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import suppress
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread

from mtg_dungeon.api.decks import load_deck, open_card_source, read_list
from mtg_dungeon.batch.index import write_index
from mtg_dungeon.batch.job import BatchSettings, DeckOptions, Job, Outcome, run_job
from mtg_dungeon.batch.sources import FolderNames, expand_sources, is_file, origin_of
from mtg_dungeon.cards.matching.lines import match_lines
from mtg_dungeon.cards.starter import STARTERS
from mtg_dungeon.collector import collect_seldom
from mtg_dungeon.errors import DungeonError, NetworkError, OutputError
from mtg_dungeon.files import check_reachable
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.progress import Notify, Progress, report_progress

TASK = "Building campaigns"
MOST_WINDOWS_WORKERS = 61  # `ProcessPoolExecutor` refuses more there


def run_batch(
    sources: Sequence[str | Deck], output: Path, settings: BatchSettings, cores: int, notify: Notify
) -> list[Outcome]:
    """Build a campaign folder for each deck, and an index of them.

    Returns an outcome for each deck, in the order given, and one more if the index was not
    written. Raises `OutputError` if `output` is a file, or cannot be reached.
    """
    check_reachable(output)
    if output.exists() and not output.is_dir():
        raise OutputError(f"{output} is a file. Give -o a folder for the campaigns.")
    named = expand_sources(
        [source for source in sources if isinstance(source, str)], output, notify
    )
    failure = _fetch_all_cards(
        [source for source in named if is_file(source)], settings.deck_options, notify
    )
    settings = settings._replace(deck_options=settings.deck_options._replace(failure=failure))
    folders, jobs, outcomes = FolderNames(output), [], {}
    decks: list[str | Deck] = [*named, *(s for s in sources if isinstance(s, Deck))]
    for source in decks:
        label = source if isinstance(source, str) else source.name
        try:
            deck = _load_unless_file(source, settings.deck_options, notify)
        except DungeonError as error:
            outcomes[label] = Outcome(label, "failed", (str(error),))
            continue
        origin = origin_of(source, output) if isinstance(source, str) else f"drawn: {label}"
        name = deck.name if deck and label not in STARTERS else Path(label).stem
        jobs.append(Job(label, origin, output / folders.name_for(origin, name), deck))
    percent = -1
    for done, outcome in enumerate(_run_jobs(jobs, settings, min(cores, len(jobs))), 1):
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


def count_cores() -> int:
    """Return how many processor cores this process may use."""
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _fetch_all_cards(files: Sequence[str], deck_options: DeckOptions, notify: Notify) -> str:
    """Bring every list's cards into the cache. Return why Scryfall failed, or an empty string."""
    with open_card_source(
        deck_options.cards, deck_options.cache_dir, deck_options.offline, notify
    ) as source:
        if deck_options.offline:
            return ""
        lines = {}
        for file in files:
            with suppress(DungeonError):  # its own job reports it
                lines.update({line.text: line for line in read_list(file, source).lines})
        try:
            for matched in match_lines(list(lines.values()), source):
                if matched.match and matched.match.record.get("layout") == "meld":
                    source.build_card(matched.match)  # fetches what it melds into
            source.find(deck_options.commanders)
        except NetworkError as error:
            return str(error)
    return ""


def _load_unless_file(source: str | Deck, deck_options: DeckOptions, notify: Notify) -> Deck | None:
    """Return the source's deck, or None for a file, which its own job reads."""
    if isinstance(source, Deck):
        return source
    return None if is_file(source) else load_deck(source, notify=notify, **deck_options.choices)


def _run_jobs(jobs: Sequence[Job], settings: BatchSettings, cores: int) -> Iterator[Outcome]:
    """Run the jobs, in worker processes if `cores` is over 1, and yield outcomes as they end."""
    if cores <= 1:
        yield from (run_job(job, settings) for job in jobs)
        return

    if sys.platform == "win32":
        cores = min(cores, MOST_WINDOWS_WORKERS)
    # Spawned, since a fork hangs in typst if this process has used it.
    pool = ProcessPoolExecutor(cores, get_context("spawn"), _start_worker)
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


def _start_worker() -> None:
    """Set a worker up. It ignores Ctrl-C, so as to finish its deck, and ends with its parent."""

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)  # which a write in progress cleans up after

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()
