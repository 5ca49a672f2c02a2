"""A card's flavour text, put in a monster's mouth or on a wall."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from mtg_dungeon.english import capital
from mtg_dungeon.generate.story.creatures import called, hiding, look_of, nature_of, speaks
from mtg_dungeon.generate.story.picker import Slots, TextPicker, mid_sentence
from mtg_dungeon.generate.story.sighting import spot
from mtg_dungeon.generate.story.tables import hearsay as tables
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import View
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Room, Saying
from mtg_dungeon.model.entry import Entry

LONGEST = 220  # characters
LONGEST_AUTHOR = 3  # words
LEAST_FIT = 0
_THINGS = ("gear", "treasure", "feature")

Offer = tuple[int, Entry, tuple[str, ...], dict[str, str]]  # how well it fits, and its wording


def saying_of(
    room: Room,
    view: View,
    theme: Theme,
    entries: Mapping[str, Entry],
    cards: Mapping[str, Card],
    pen: TextPicker,
) -> Saying | None:
    scene: Slots = {"writing": lambda: pen.word(theme.site.writing), "at": lambda: spot(view, pen)}
    for fit, card, rows, slots in sorted(_offers(room, view, entries, cards), key=lambda o: -o[0]):
        words = split_flavor(card.flavor or "")[0]
        if fit < LEAST_FIT or not words or len(words) > LONGEST or not pen.claim(words):
            continue
        filled = {**scene, **slots}
        if setting := pen.fresh(lambda _: pen.say(rows, filled)):  # noqa: B023
            return Saying(card.name, capital(setting), words if '"' in words else f"“{words}”")
    return None


def split_flavor(flavor: str) -> tuple[str, str, bool]:
    """Its words, whom they are credited to, and whether they are all one speech."""
    body, dash, credit = flavor.replace("*", "").replace('" —', '"\n—').rpartition("\n—")
    body = body if dash else credit
    words = " ".join(body.replace("“", '"').replace("”", '"').split())
    # It is about to be told where it is written.
    words = words.partition(": ")[2] or words if words.startswith(tables.SELF_PLACED) else words
    is_speech = words.startswith('"') and words.endswith('"') and words.count('"') == 2
    # Several voices, each with its own credit, make no one saying.
    words = "" if "\n—" in body else words.strip('"') if is_speech else words
    return words, credit.split(",")[0].strip() if dash else "", is_speech


def _offers(
    room: Room, view: View, entries: Mapping[str, Entry], cards: Mapping[str, Card]
) -> Iterator[Offer]:
    for monster in view.monsters:
        block = room.blocks[monster.block]
        who = called(block, cards)
        for card in (block, *map(entries.__getitem__, (*monster.spells, *monster.gear))):
            _, author, is_speech = split_flavor(card.flavor or "")
            is_own = block.is_legendary and author.split(" ")[0] == block.title.split()[0].strip(
                ","
            )
            # With no credit, a creature's card speaks in that creature's voice.
            if is_speech and speaks(block) and room.mood and (is_own or not author):
                if card is block or is_own:
                    yield 3, card, tables.SPEECH[room.mood], {"who": who}
                elif card.kind == "spell":
                    yield 2, card, tables.CASTING, {"who": who, "name": card.title}
            elif is_speech and card is block and not author and nature_of(block) == "dead":
                yield 2, card, tables.GROANS, {"who": who}
            yield _inscription(card)
    for thing in room.furnishings:
        if thing.role not in ("trap", "curse", "quality") and not hiding(entries[thing.name]):
            yield _inscription(entries[thing.name])


def _inscription(card: Entry) -> Offer:
    words, author, is_speech = split_flavor(card.flavor or "")
    # A scrap of a story, with its own dialogue, reads least like an inscription.
    fit = -2 if '"' in words else 0
    # Nor does a game master know the people and places of Magic's own stories.
    fit -= sum(
        b[:1].isupper() and b[1:2].islower() and a[-1].isalpha() for a, b in pairwise(words.split())
    )
    if card.kind in _THINGS and "Artifact" in card.traits:
        is_proper = card.is_legendary or "'s " in card.title
        name = mid_sentence(card.title if is_proper else f"The {card.title.removeprefix('The ')}")
        return fit + 1, card, tables.ENGRAVED, {"name": name}
    if card.kind == "monster" and not is_speech:
        return fit, card, tables.CAPTIONS, {"kind": look_of(card)}
    is_book = "—*" in (card.flavor or "")
    if is_speech and not is_book and author.istitle() and len(author.split()) <= LONGEST_AUTHOR:
        return fit, card, tables.SIGNED, {"author": author}
    return fit, card, tables.WRITTEN, {}
