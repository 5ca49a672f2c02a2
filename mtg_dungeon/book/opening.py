"""The book's first pages: its cover and map, the story, and how to run it."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.deck_problems import problem_list
from mtg_dungeon.book.games import basics, game_name
from mtg_dungeon.book.page import (
    Aloud,
    Bullets,
    Cover,
    Grid,
    Heading,
    Part,
    Picture,
    Span,
    Text,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.book.rooms import anchor_of, summary
from mtg_dungeon.book.tables.running import BY_LAYOUT, LIGHT, ON_A_MAP, TERMS_AT_THE_END, TUNED
from mtg_dungeon.english import capital, counted, some
from mtg_dungeon.model.dungeon import Dungeon, Lore, Rumour


def opening(dungeon: Dungeon) -> Iterator[Part]:
    options = dungeon.options
    yield _cover(dungeon)
    if options.layout != "none":
        yield Picture(dungeon)
    yield Heading(2, "The adventure", "adventure")
    yield from problem_list(dungeon.problems)
    yield from story(dungeon.lore) if dungeon.lore else ()
    yield from at_a_glance(dungeon)
    yield from running([dungeon])


def at_a_glance(dungeon: Dungeon) -> Iterator[Part]:
    yield Heading(3, "The rooms at a glance")
    rows = (
        (str(room.number), room.name, summary(room), room.rating.grade if room.rating else "")
        for room in dungeon.rooms
    )
    links = tuple(anchor_of(room.number) for room in dungeon.rooms)
    yield Grid(("No.", "Room", "Holds", "Danger"), tuple(rows), links)


def running(levels: Sequence[Dungeon], *more: tuple[str, str]) -> Iterator[Part]:
    options = levels[0].options
    grades = [room.rating.grade for level in levels for room in level.rooms if room.rating]
    yield Heading(3, "Running it")
    rules = [*more, *BY_LAYOUT.get(options.layout, ON_A_MAP), *basics(options.system)]
    rules += [TUNED] if options.balance else [LIGHT] * (2 * grades.count("trivial") > len(grades))
    rules.append(TERMS_AT_THE_END)
    yield Bullets(tuple(text(bold(f"{name}."), f" {rule}") for name, rule in rules))


def _cover(dungeon: Dungeon) -> Cover:
    options = dungeon.options
    party = f"{some(options.party, 'character')} of level {options.level}"
    subtitle = f"{counted(len(dungeon.rooms), 'room')} for {party}, in {game_name(options.system)}"
    lines = [text(Span(capital(dungeon.lore.theme), "italic"))] if dungeon.lore else []
    return Cover(dungeon.title, subtitle, (*lines, source_line(dungeon.deck_name, dungeon.seed)))


def source_line(deck: str, seed: str) -> Text:
    return text(Span(f"{f'From the deck {deck}. ' if deck else ''}Seed: {seed}", "quiet"))


def story(lore: Lore, when: str = "") -> Iterator[Part]:
    yield paragraph(lore.setting)
    if lore.aim:
        yield paragraph(bold("What is going on."), f" {lore.aim}")
    yield Heading(3, "The hook")
    yield from [paragraph(when)] if when else ()
    yield Aloud(lore.hook)
    if lore.rumours:
        yield Heading(3, "Rumours")
        rows = (
            (str(number), f"{rumour.text} ({_verdict(rumour)})")
            for number, rumour in enumerate(lore.rumours, 1)
        )
        yield Grid((f"d{len(lore.rumours)}", "They say"), tuple(rows))


def _verdict(rumour: Rumour) -> str:
    return ("true" if rumour.true else "false") + (f"; room {rumour.room}" if rumour.room else "")
