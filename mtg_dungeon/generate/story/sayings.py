"""A card's flavour text, put in a monster's mouth or on a wall."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.generate.story.creatures import (
    can_speak,
    find_hiding_move,
    look_of,
    name_in_sentence,
    nature_of,
)
from mtg_dungeon.generate.story.picker import Slots, TextPicker, as_mid_sentence
from mtg_dungeon.generate.story.sighting import pick_position
from mtg_dungeon.generate.story.tables import hearsay as tables
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Room, Saying
from mtg_dungeon.model.entry import Entry

LONGEST_SAYING = 220  # characters
LONGEST_AUTHOR = 3  # words
LEAST_FIT = 0
_ENGRAVABLE_KINDS = ("gear", "treasure", "feature")


class _Candidate(NamedTuple):
    """One way to bring a card's flavour text into a room."""

    fit: int  # the higher, the more natural it reads
    card: Entry
    rows: tuple[str, ...]  # for the sentence that introduces it
    slots: dict[str, str]


class Flavor(NamedTuple):
    """A card's flavour text, taken apart."""

    words: str  # empty if it has several voices
    author: str  # empty if nobody is credited
    is_speech: bool  # whether it was all one quotation


def choose_saying(
    room: Room,
    view: RoomView,
    theme: Theme,
    entries: Mapping[str, Entry],
    cards: Mapping[str, Card],
    picker: TextPicker,
) -> Saying | None:
    """Return the best fitting unused flavour text of a room's cards, spoken or written, or None."""
    scene: Slots = {
        "writing": lambda: picker.pick_word(theme.site.writing),
        "at": lambda: pick_position(view, picker),
    }
    for candidate in sorted(_list_candidates(room, view, entries, cards), key=lambda c: -c.fit):
        card, rows = candidate.card, candidate.rows
        words = split_flavor(card.flavor or "").words
        if (
            candidate.fit < LEAST_FIT
            or not words
            or len(words) > LONGEST_SAYING
            or not picker.claim(words)
        ):
            continue
        filled = {**scene, **candidate.slots}
        if setting := picker.compose_unique(lambda _: picker.pick(rows, filled)):  # noqa: B023
            return Saying(card.name, capital(setting), words if '"' in words else f"“{words}”")
    return None


def split_flavor(flavor: str) -> Flavor:
    """Return a flavour text's words, whom they are credited to, and whether they are one speech."""
    body, dash, credit = flavor.replace("*", "").replace('" —', '"\n—').rpartition("\n—")
    body = body if dash else credit
    words = " ".join(body.replace("“", '"').replace("”", '"').split())
    # It is about to be told where it is written.
    words = words.partition(": ")[2] or words if words.startswith(tables.SELF_PLACED) else words
    is_speech = words.startswith('"') and words.endswith('"') and words.count('"') == 2
    # Several voices, each with its own credit, make no one saying.
    words = "" if "\n—" in body else words.strip('"') if is_speech else words
    return Flavor(words, credit.split(",")[0].strip() if dash else "", is_speech)


def _list_candidates(
    room: Room, view: RoomView, entries: Mapping[str, Entry], cards: Mapping[str, Card]
) -> Iterator[_Candidate]:
    """Yield each way in which a room's visible cards could have their flavour text told."""
    for monster in view.monsters:
        block = room.blocks[monster.block]
        who, first_name = name_in_sentence(block, cards), block.title.split()[0].strip(",")
        for card in (block, *map(entries.__getitem__, (*monster.spells, *monster.gear))):
            flavor = split_flavor(card.flavor or "")
            author, is_speech = flavor.author, flavor.is_speech
            is_own = block.is_legendary and author.split(" ")[0] == first_name
            # With no credit, a creature's card speaks in that creature's voice.
            if is_speech and can_speak(block) and room.mood and (is_own or not author):
                if card is block or is_own:
                    yield _Candidate(3, card, tables.SPEECH[room.mood], {"who": who})
                elif card.kind == "spell":
                    yield _Candidate(2, card, tables.CASTING, {"who": who, "name": card.title})
            elif is_speech and card is block and not author and nature_of(block) == "dead":
                yield _Candidate(2, card, tables.GROANS, {"who": who})
            yield _as_inscription(card)
    for furnishing in room.furnishings:
        if furnishing.role not in ("trap", "curse", "quality") and not find_hiding_move(
            entries[furnishing.name]
        ):
            yield _as_inscription(entries[furnishing.name])


def _as_inscription(card: Entry) -> _Candidate:
    """Return a card's flavour text as something written: an engraving, a caption or on a wall."""
    flavor = split_flavor(card.flavor or "")
    words, author, is_speech = flavor.words, flavor.author, flavor.is_speech
    # A scrap of a story, with its own dialogue, reads least like an inscription.
    fit = -2 if '"' in words else 0
    # Nor does a game master know the people and places of Magic's own stories.
    fit -= sum(
        b[:1].isupper() and b[1:2].islower() and a[-1].isalpha() for a, b in pairwise(words.split())
    )
    if card.kind in _ENGRAVABLE_KINDS and "Artifact" in card.traits:
        is_proper = card.is_legendary or "'s " in card.title
        name = as_mid_sentence(
            card.title if is_proper else f"The {card.title.removeprefix('The ')}"
        )
        return _Candidate(fit + 1, card, tables.ENGRAVED, {"name": name})
    if card.kind == "monster" and not is_speech:
        return _Candidate(fit, card, tables.CAPTIONS, {"kind": look_of(card)})
    is_book = "—*" in (card.flavor or "")
    if is_speech and not is_book and author.istitle() and len(author.split()) <= LONGEST_AUTHOR:
        return _Candidate(fit, card, tables.SIGNED, {"author": author})
    return _Candidate(fit, card, tables.WRITTEN, {})
