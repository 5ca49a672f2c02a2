"""A book's first pages: its cover and map, the story, and how to run it."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import is_adapted_level
from mtg_dungeon.book.danger import build_day_note
from mtg_dungeon.book.deck_problems import build_problem_list
from mtg_dungeon.book.ending import list_passages
from mtg_dungeon.book.games import basics_of, game_name_of
from mtg_dungeon.book.page import (
    Aloud,
    Bullets,
    ClockStep,
    Cover,
    Editable,
    Grid,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    Text,
    bold,
    mark_editable,
    paragraph,
    text,
)
from mtg_dungeon.book.rooms import grade_of, summarise_room
from mtg_dungeon.book.tables.running import (
    ALARMS,
    BY_LAYOUT,
    CHALLENGES_BY_SYSTEM,
    IN_TOWN,
    LIGHT,
    MEETINGS,
    NO_WANDERERS,
    ODDS,
    ON_A_MAP,
    REACTION_ROLL,
    REACTIONS,
    STAY_IN_TOWN,
    TERMS_AT_THE_END,
    THINGS,
    TUNED,
)
from mtg_dungeon.book.terrain import list_terrain_rules
from mtg_dungeon.english import capital, counted, some
from mtg_dungeon.model.dungeon import Dungeon, Lore, Rumour


def build_opening(dungeon: Dungeon) -> Iterator[Part]:
    """Yield all that comes before a lone dungeon's rooms: its cover, map and first chapter."""
    yield _build_cover(dungeon)
    if dungeon.options.layout != "none":
        yield Picture(dungeon)
    yield Heading(2, "The adventure", Anchor("adventure"))
    yield from build_problem_list(dungeon.problems)
    if dungeon.lore:
        yield from build_story(dungeon.lore)
    yield from build_day_note(dungeon) if dungeon.plan else build_room_table(dungeon)
    yield from build_running_section([dungeon])


def build_room_table(dungeon: Dungeon) -> Iterator[Part]:
    """Yield a heading and a table of what each room holds and its danger, and a note on the day."""
    yield Heading(3, "The rooms at a glance")
    rows = tuple(
        (str(room.number), room.name, summarise_room(room), grade_of(room))
        for room in dungeon.rooms
    )
    links = tuple(Anchor("room", room.number) for room in dungeon.rooms)
    yield Grid(("No.", "Room", "Holds", "Danger"), rows, links, name_column=1, grade_column=3)
    yield from build_day_note(dungeon)


def build_running_section(
    levels: Sequence[Dungeon], first_rules: Sequence[tuple[str, str]] = ()
) -> Iterator[Part]:
    """Yield the section on how to run the levels, with the rules of their layout and game.

    `first_rules` come before those, each as a name and its sentences.
    """
    options = levels[0].options
    grades = [room.rating.grade for level in levels for room in level.rooms if room.rating]
    yield Heading(3, "Running it")
    is_adapted = is_adapted_level(levels[0])
    of_layout = dict(BY_LAYOUT.get(options.layout, ON_A_MAP))
    if "Challenges" in of_layout and options.system in CHALLENGES_BY_SYSTEM:
        of_layout["Challenges"] = CHALLENGES_BY_SYSTEM[options.system]
    rules = [*first_rules, *of_layout.items(), *basics_of(options.system, is_adapted=is_adapted)]
    if levels[0].plan:
        rules += (*list_terrain_rules(levels), THINGS, MEETINGS)
        if options.layout != "gauntlet" and not all(level.wanderers for level in levels):
            rules.append(NO_WANDERERS)
    if levels[0].day:
        rules.append(ODDS)
    if any(level.day and room.heard_in for level in levels for room in level.rooms):
        rules.append(ALARMS)
    if options.balance:
        rules += () if is_adapted else (TUNED,)
    elif levels[0].day is None and 2 * grades.count("trivial") > len(grades):
        rules.append(LIGHT)  # a book with a day says so there
    if not is_adapted:
        rules.append(TERMS_AT_THE_END)
    if reactions := REACTIONS.get(options.system):
        rules.append(("Reactions", REACTION_ROLL.format(reactions.modifier)))
    yield Bullets(tuple(text(bold(f"{name}."), f" {rule}") for name, rule in rules))
    if reactions:
        yield Grid(("2d6", "The monsters"), reactions.rows)


def build_story(lore: Lore, before_hook: str = "") -> Iterator[Part]:
    """Yield a dungeon's setting, what is going on, the hook and the rumours.

    `before_hook` tells the game master when to read the hook out.
    """
    yield paragraph(mark_editable(Editable("setting", lore.setting)))
    if lore.aim:
        yield paragraph(bold("What is going on."), " ", mark_editable(Editable("aim", lore.aim)))
    if lore.briefing:
        yield list_passages(lore.briefing)
    if lore.clock:
        yield describe_clock(lore)
    if lore.hook:
        yield Heading(3, "The hook")
        yield from [paragraph(before_hook)] if before_hook else ()
        yield Aloud(lore.hook, editable=Editable("hook", lore.hook))
    if lore.rumours:
        yield Heading(3, "Rumours")
        yield from [paragraph(IN_TOWN)] if lore.scheme else ()
        rows = ((str(n), _describe_rumour(rumour)) for n, rumour in enumerate(lore.rumours, 1))
        said = (Editable("rumour", each.text, item=n) for n, each in enumerate(lore.rumours, 1))
        yield Grid((f"d{len(lore.rumours)}", "They say"), tuple(rows), editables=tuple(said))


def describe_source(deck_name: str, seed: str) -> Text:
    """Return the cover's line of small print, which names the deck and the seed."""
    deck = f"From the deck {deck_name}. " if deck_name else ""
    return text(Span(f"{deck}Seed: {seed}", "quiet"))


def _build_cover(dungeon: Dungeon) -> Cover:
    """Return a lone dungeon's cover, whose subtitle gives its size, its party and its game."""
    options = dungeon.options
    party = f"{some(options.party, 'character')} of level {options.level}"
    subtitle = (
        f"{counted(len(dungeon.rooms), 'room')} for {party}, in {game_name_of(options.system)}"
    )
    if options.hours:
        subtitle += f", in about {options.hours:g} {'hour' if options.hours == 1 else 'hours'}"
    lines = []
    if dungeon.lore:
        theme = Editable("theme", dungeon.lore.theme)
        lines.append(text(Span(capital(theme.words), "italic", editable=theme)))
    lines.append(describe_source(dungeon.deck_name, dungeon.seed))
    return Cover(dungeon.title, subtitle, tuple(lines))


def describe_clock(lore: Lore) -> Paragraph:
    """Return a paragraph on when the scheme's clock moves, and on each of its steps."""
    rests = "each rest" if lore.rests_a_step == 1 else f"every {counted(lore.rests_a_step, 'rest')}"
    *signs, _ = lore.clock  # the last step is told with the endings
    told = (mark_editable(Editable("clock", sign, item=n)) for n, sign in enumerate(signs, 1))
    steps = (
        text(" ", Span(f"{n}:", "bold", ticks=ClockStep(n)), " ", step)
        for n, step in enumerate((*told, text("Too late.")), 1)
    )
    return paragraph(
        bold("The clock"),
        f" moves a step at {rests}. {STAY_IN_TOWN}",
        *steps,
    )


def _describe_rumour(rumour: Rumour) -> str:
    """Return a rumour, and in brackets whether it is true and which room it is about."""
    truth = "true" if rumour.true else "false"
    room = f"; room {rumour.room}" if rumour.room else ""
    return f"{rumour.text} ({truth}{room})"
