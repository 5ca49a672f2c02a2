"""One deck's part of a batch. It runs in any process, and depends on no other deck."""

import gc
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtg_dungeon import api
from mtg_dungeon.api.decks import FilePath, card_source, deck_from
from mtg_dungeon.api.formats import EXPORTS
from mtg_dungeon.batch.folder import write_files
from mtg_dungeon.batch.record import Record, digest, read_record
from mtg_dungeon.book.campaign import party_levels
from mtg_dungeon.book.deck_problems import describe_problem
from mtg_dungeon.english import listed
from mtg_dungeon.errors import DungeonError, NetworkError, UnknownCardsError
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.version import __version__

BOOKS = {"html": "book.html", "pdf": "book.pdf", "md": "book.md", "text": "book.txt"}
ALWAYS = ("json", "svg")


class DeckOptions(NamedTuple):
    """How lists become decks. `failure` says why Scryfall could not be asked, if it could not."""

    commanders: tuple[str, ...] = ()
    strict: bool = False
    cards: tuple[FilePath, ...] = ()
    cache_dir: FilePath | None = None
    offline: bool = False
    failure: str = ""

    @property
    def choices(self) -> dict[str, Any]:
        """For `load_deck`."""
        return {name: value for name, value in self._asdict().items() if name != "failure"}


class Settings(NamedTuple):
    """`options` are `build_campaign`'s. A seed that was not given yields to a folder's own."""

    reading: DeckOptions
    options: Mapping[str, Any]
    seed: str
    seed_was_given: bool
    formats: tuple[str, ...] = ("html",)
    paper: str = "a4"
    explain: bool = False
    art: bool = False
    force: bool = False


class Job(NamedTuple):
    """`deck` is loaded already where only the first process could: from the network, or input."""

    source: str
    origin: str
    folder: Path
    deck: api.Deck | None = None


class Outcome(NamedTuple):
    source: str
    status: Literal["built", "unchanged", "failed"]
    messages: tuple[str, ...] = ()  # why it failed, or else its warnings


def run_job(job: Job, settings: Settings) -> Outcome:
    gc.collect(0)  # the last deck's cycles, which the command would leave for many decks more
    try:
        return _built(job, settings)
    except DungeonError as error:
        reason = str(error)
    except OSError as error:
        reason = f"{error.strerror or error}. Check the disk, or try another place with -o."
    except Exception as error:  # one deck's bug must not cost the others
        reason = f"mtg-dungeon has a bug ({error!r}). Please report it, with this deck."
    return Outcome(job.source, "failed", (reason,))


def _built(job: Job, settings: Settings) -> Outcome:
    deck = job.deck or _deck(job.source, settings.reading)
    old = read_record(job.folder) or Record()
    seed = settings.seed if settings.seed_was_given or not old.origin else old.seed
    printing = (settings.paper, settings.explain, settings.art)
    fingerprint = digest(
        repr((__version__, deck, sorted(settings.options.items()), seed, printing))
    )
    formats = tuple(dict.fromkeys((*ALWAYS, *settings.formats)))
    if old.fingerprint == fingerprint and not settings.force and _has(job.folder, old, formats):
        return Outcome(job.source, "unchanged")
    warnings = [f"Warning: {describe_problem(problem)}" for problem in deck.problems]
    campaign = api.build_campaign(deck, seed=seed, notify=warnings.append, **settings.options)
    printed = {format: dict(_files(campaign, format, settings, warnings)) for format in formats}
    files = {name: content for each in printed.values() for name, content in each.items()}
    names = {format: list(each) for format, each in printed.items()}
    new = Record(job.origin, seed, fingerprint, names, entry=_entry(campaign))
    write_files(job.folder, files, old, new, force=settings.force)
    return Outcome(job.source, "built", (*warnings, *campaign.notes))


def _deck(source: str, reading: DeckOptions) -> api.Deck:
    with card_source(reading.cards, reading.cache_dir, True, None) as found:
        found.was_asked = not (reading.offline or reading.failure)
        try:
            deck = deck_from(source, found, strict=reading.strict, commanders=reading.commanders)
        except UnknownCardsError as error:
            raise NetworkError(reading.failure) if reading.failure else error from None
    if reading.failure and any(
        stack.card is None for stack in (*deck.commanders, *deck.main, *deck.sideboard)
    ):
        raise NetworkError(reading.failure)
    return deck


def _has(folder: Path, record: Record, formats: tuple[str, ...]) -> bool:
    return all(
        format in record.formats
        and all((folder / name).exists() for name in record.formats[format])
        for format in formats
    )


def _files(
    campaign: Campaign, format: str, settings: Settings, warnings: list[str]
) -> Iterator[tuple[str, str | bytes]]:
    if format == "json":
        yield "campaign.json", api.render(campaign, format="json")
    elif format in BOOKS:
        book = api.render(
            campaign,
            format=format,
            paper=settings.paper,
            explain=settings.explain,
            art=settings.art and format == "html",
            cache_dir=settings.reading.cache_dir,
            offline=settings.reading.offline,
            notify=warnings.append,
        )
        assert not isinstance(book, dict)
        yield BOOKS[format], book
    elif format == "uvtt" and campaign.levels[0].map is None:
        warnings.append("Warning: this layout has no grid map, so there is no .dd2vtt.")
    elif export := EXPORTS.get(format):
        made = api.render(campaign, format=format, explain=settings.explain and export.has_book)
        if isinstance(made, dict):
            yield from ((f"{format}/{name}", content) for name, content in made.items())
        else:
            yield export.file, made
    elif campaign.levels[0].options.layout != "none":
        for depth in range(1, len(campaign.levels) + 1):
            for reader in ("", "-players"):
                picture = api.render(campaign, format=format, depth=depth, players=bool(reader))
                assert not isinstance(picture, dict)
                yield f"level-{depth}{reader}.{format}", picture


def _entry(campaign: Campaign) -> dict[str, str]:
    villains = (figure.called for figure in campaign.cast if figure.part == "villain")
    return {
        "title": campaign.title,
        "deck": campaign.deck_name,
        "villain": listed(villains),
        "party": party_levels(campaign),
    }
