"""Events as the parts of a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtg_dungeon.book.glossary import glossary
from mtg_dungeon.book.page import Aloud, Box, Heading, Paragraph, Part, Span, bold, paragraph, text
from mtg_dungeon.english import counted, listed, spelled
from mtg_dungeon.model.dungeon import Hoard
from mtg_dungeon.play import scene
from mtg_dungeon.play.choices import choices, marked, roster, status
from mtg_dungeon.play.game import Event, Game
from mtg_dungeon.play.words import EVENTS, HOLDINGS, OPENING, QUIET, REFUSALS


class MapView(NamedTuple):
    """Where the map goes, which only the screen knows the width of."""

    is_whole: bool = False


Told = Part | MapView


def opening(game: Game, *, resumed: bool) -> Iterator[Told]:
    yield Heading(1, game.adventure.title)
    if resumed:
        yield from status(game)
    else:
        yield from _level(game)
        yield Paragraph(marked(OPENING))
    yield from tell(game, [Event("scene", {"fresh": True})])


def refusal(event: Event) -> Part:
    return Paragraph(marked(REFUSALS[event.kind], **event.facts))


def tell(game: Game, events: Sequence[Event]) -> Iterator[Told]:
    """The exits come once, at the end, where they are in view at the prompt."""
    later = [foe for event in events if event.kind == "foes arrive" for foe in event.facts["foes"]]
    for kind, facts in events:
        if kind == "scene":
            yield scene.heading(game)
            if game.level.map and game.state.place in game.progress.visited and not game.standing:
                yield MapView()
            yield from scene.contents(game, later) if facts["fresh"] else ()
        else:
            yield from _told(game, Event(kind, facts))
    kinds = {event.kind for event in events}
    if kinds & {"scene", "exits"}:
        yield from choices(game)
    elif kinds & {"foes arrive", "round", "foes"}:
        yield from roster(game)


def _told(game: Game, event: Event) -> Iterator[Told]:
    kind, facts = event
    match kind:
        case "exits" | "foes":
            pass
        case "map":
            yield MapView(is_whole=True)
        case "page":
            yield from facts["parts"]
        case "status":
            yield from (scene.heading(game), *status(game))
        case "terms":
            options = game.level.options
            terms = list(glossary(scene.contents(game), options.rules, options.system))
            yield from terms or [paragraph("Nothing here needs the glossary.")]
        case "foes arrive" | "blocks":
            yield from scene.foe_blocks(game, facts["foes"])
        case "thing":
            yield from scene.thing_box(game, facts["thing"])
        case "card":
            yield scene.blocks_of(game).stat_block(game.card(facts["name"]))
        case "lair":
            title = text("The lair acts: ", bold(facts["card"].title))
            yield Box(title, tuple(scene.blocks_of(game).body(facts["card"])), "boss")
        case "hoard":
            doubled = ", and as much again for Full Pockets" * (facts["times"] > 1)
            yield paragraph(bold("A hoard:"), f" {_hoard(facts['hoard'])}{doubled}.")
        case "clue":
            yield paragraph(bold("A clue."), f" {facts['clue'].place}:")
            yield Aloud(facts["clue"].words)
        case "confides":
            figure = facts["figure"]
            for words in filter(None, (figure.tie, figure.secret)):
                yield paragraph("You learn that ", bold(figure.called), f" {words}.")
        case "stairs":
            yield Heading(2, f"Level {game.state.depth}: {game.level.title}")
            yield from _level(game) if facts["is_new"] else ()
        case "home":
            yield from (Paragraph(marked(EVENTS[kind])), *status(game))
        case "keyhole":
            yield Paragraph(marked(EVENTS[kind], holds=HOLDINGS.get(facts["holds"], "a room")))
        case _:
            spans = marked(EVENTS[kind], **facts)
            quiet = (Span(s.words, "quiet") if s.style == "plain" else s for s in spans)
            yield Paragraph(tuple(quiet) if kind in QUIET else spans)


def _level(game: Game) -> Iterator[Part]:
    options = game.level.options
    party = f"{spelled(options.party)} character{'s' * (options.party > 1)}"
    yield paragraph(Span(f"For {party} of level {options.level}.", "quiet"))
    if game.level.lore:
        yield Aloud(game.level.lore.hook)


def _hoard(hoard: Hoard) -> str:
    things = [f"{hoard.silver:,} sp", *[f"{hoard.gold:,} gp"] * bool(hoard.gold)]
    for values, noun in ((hoard.gems, "gem"), (hoard.jewellery, "jewel")):
        things += [f"{counted(len(values), noun)} worth {sum(values):,} gp"] * bool(values)
    return listed([*things, *filter(None, [hoard.item])])
