"""Putting events into words, as the parts of a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtg_dungeon.book.glossary import build_glossary
from mtg_dungeon.book.page import Aloud, Heading, Paragraph, Part, Span, bold, paragraph
from mtg_dungeon.english import a, capital, counted, listed, spelled
from mtg_dungeon.games.rolls import describe_check
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Hoard
from mtg_dungeon.play import scene
from mtg_dungeon.play.choices import (
    describe_boon,
    describe_choices,
    describe_foes,
    describe_party,
    describe_status,
)
from mtg_dungeon.play.game import Event, Game
from mtg_dungeon.play.markup import fill_template
from mtg_dungeon.play.scheme import list_level_signs
from mtg_dungeon.play.story_words import ENDING_TITLES
from mtg_dungeon.play.words import (
    EVENTS,
    HOLDINGS,
    OPENING,
    OPENING_ON_PAPER,
    QUIET_EVENTS,
    REFUSALS,
)
from mtg_dungeon.saves.prose import reword_rolls


class MapView(NamedTuple):
    """A placeholder for the map, which is drawn later, when the screen's width is known."""

    is_whole: bool = False


ScreenPart = Part | MapView


def describe_opening(game: Game, *, resumed: bool) -> Iterator[ScreenPart]:
    """Yield a sitting's first page: the title, the hook or the status, and the present scene."""
    yield Heading(1, game.adventure.title)
    if resumed:
        yield from describe_status(game)
    else:
        yield from _introduce_level(game)
        yield from describe_party(game)
        yield Paragraph(fill_template(OPENING if game.state.heroes else OPENING_ON_PAPER))
    yield from describe_events(game, [Event("scene", {"in_full": True})])


def describe_refusal(event: Event) -> Part:
    """Return the paragraph that says why a move was refused."""
    return Paragraph(fill_template(REFUSALS[event.kind], **event.facts))


def describe_events(game: Game, events: Sequence[Event]) -> Iterator[ScreenPart]:
    """Yield the page for a move's events.

    The exits and the table of monsters come once, at the end, to be in view at the prompt.
    """
    arriving = [foe for one in events if one.kind == "foes arrive" for foe in one.facts["foes"]]
    for event in events:
        if event.kind != "scene":
            yield from _describe_event(game, event)
            continue
        yield scene.build_heading(game)
        if game.level.map and game.state.place in game.progress.visited and not game.standing_foes:
            yield MapView()
        if event.facts["in_full"]:
            yield from scene.describe_place(game, arriving)
    kinds = {event.kind for event in events}
    if game.is_party_dead:
        return
    if "party" in kinds or ("foes" in kinds and game.state.fight):
        yield from describe_party(game)
    if kinds & {"scene", "exits"}:
        yield from describe_choices(game)
    elif kinds & {"foes arrive", "round", "foes"}:
        yield from describe_foes(game)


def _describe_event(game: Game, event: Event) -> Iterator[ScreenPart]:
    """Yield the parts for any one event but a scene. Most are a line from `EVENTS`."""
    kind, facts = event.kind, event.facts
    match kind:
        case "exits" | "foes" | "party":
            pass  # these only ask for the tables that end the page
        case "map":
            yield MapView(is_whole=True)
        case "page":
            yield from facts["parts"]
        case "status":
            yield from (scene.build_heading(game), *describe_status(game))
        case "terms":
            options = game.level.options
            page = () if game.is_adapted else scene.describe_place(game)
            terms = list(build_glossary(page, options.rules, options.system))
            yield from terms or [paragraph("Nothing here needs the glossary.")]
        case "foes arrive" | "blocks":
            yield from scene.build_stat_blocks(game, facts["foes"])
        case "thing":
            yield from scene.describe_hidden_thing(game, facts["thing"])
        case "card":
            yield scene.build_card_box(game, facts["name"])
        case "lair":
            yield scene.make_block_printer(game).build_lair_box(facts["card"], "The lair acts: ")
        case "hoard":
            doubled = f", and as much again for {Boon.FULL_POCKETS}" if facts["is_doubled"] else ""
            yield paragraph(bold("A hoard:"), f" {_describe_hoard(facts['hoard'])}{doubled}.")
        case "clue":
            yield paragraph(bold("A clue."), f" {facts['clue'].place}:")
            yield Aloud(facts["clue"].words)
        case "confides":
            figure = facts["figure"]
            for words in filter(None, (figure.tie, figure.secret)):
                words = reword_rolls(words, game.level.options.system)
                yield paragraph("You learn that ", bold(figure.called), f" {words}.")
        case "ending":
            yield from (Heading(2, ENDING_TITLES[facts["how"]]), paragraph(facts["text"]))
        case "round":
            yield Heading(3, f"Round {facts['round']}")
        case "stairs":
            yield Heading(2, f"Level {game.state.depth}: {game.level.title}")
            if facts["is_new"]:
                yield from _introduce_level(game)
        case "home":
            yield from (Paragraph(fill_template(EVENTS[kind])), *describe_status(game))
        case "boon works":
            effect = describe_boon(game, facts["name"])
            yield Paragraph(fill_template(EVENTS[kind], effect=effect, **facts))
        case "keyhole":
            holds = HOLDINGS.get(facts["holds"], "a room")
            yield Paragraph(fill_template(EVENTS[kind], holds=holds))
        case _:
            if "dc" in facts:
                check = describe_check("other", facts["dc"], game.level.options.system)
                facts = facts | {"dc": check}
            spans = fill_template(EVENTS[kind], **facts)
            if EVENTS[kind].startswith("{name}"):  # as "character 2" may
                spans = (spans[0]._replace(words=capital(spans[0].words)), *spans[1:])
            if kind in QUIET_EVENTS:
                spans = tuple(Span(s.words, "quiet") if s.style == "plain" else s for s in spans)
            yield Paragraph(spans)


def _introduce_level(game: Game) -> Iterator[Part]:
    """Yield a line on the party that this level was built for, then its hook and its setting."""
    options = game.level.options
    party = f"{spelled(options.party)} {'characters' if options.party > 1 else 'character'}"
    yield paragraph(Span(f"For {party} of level {options.level}.", "quiet"))
    lore = game.level.lore
    if lore and lore.hook:
        yield Aloud(lore.hook)
    if lore and game.level.plan:
        yield paragraph(" ".join((lore.setting, *list_level_signs(game))))


def _describe_hoard(hoard: Hoard) -> str:
    """Return a phrase that lists a hoard's coins, gems, jewels, potions, scrolls and item."""
    coins = ((hoard.silver, "sp"), (hoard.gold, "gp"))
    contents = [f"{count:,} {coin}" for count, coin in coins if count]
    for values, noun in ((hoard.gems, "gem"), (hoard.jewellery, "jewel")):
        if values:
            contents.append(f"{counted(len(values), noun)} worth {sum(values):,} gp")
    contents += (f"{a(each.name)} ({each.effect})" for each in hoard.consumables)
    if hoard.item:
        contents.append(hoard.item)
    return listed(contents)
