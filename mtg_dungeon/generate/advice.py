"""Advice on how a deck will play as a dungeon deck: its mix, its levels and its bosses."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, get_args

from mtg_dungeon.adapt.entry import adapt_loose_entry
from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.combat.odds import grade_of, party_for, run_fights, sum_up
from mtg_dungeon.combat.rooms import EncounterBuilder
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.deal import Pile
from mtg_dungeon.generate.deck import (
    choose_bosses,
    choose_party_level,
    choose_room_count,
    list_dungeon_cards,
)
from mtg_dungeon.generate.rooms.builder import RoomBuilder
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options, System
from mtg_dungeon.model.rating import Grade
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

# The method's good start for a dungeon deck, in per cent.
SUGGESTED_MIX = {
    "Creatures": 50,
    "Artifacts": 20,
    "Sorceries, instants and Equipment": 30,
    "Enchantments and others": None,
}
SUITS_WITHIN = 2  # a card suits a party whose level is this near its own
MOST_CANDIDATES = 5
TRIAL_ROOMS, TRIAL_FIGHTS = 36, 6
LEVELS_TRIED = range(1, 11)
FAIR_GRADES: tuple[Grade, ...] = ("easy", "moderate", "hard")


class Share(NamedTuple):
    """How much of a deck is one kind of card, beside how much is suggested."""

    kind: str
    cards: int
    percent: int
    aim: int | None  # the per cent that the method suggests


class PartyFit(NamedTuple):
    """The party level that suits a deck in one game.

    The last three fields are the per cent of trial fights that are so at that level.
    """

    system: System
    level: int
    trivial: int
    fair: int
    deadly: int


class Advice(NamedTuple):
    """The figures that tell how a deck will play as a dungeon deck."""

    cards: int
    level: int
    party: int
    rooms: int
    mix: tuple[Share, ...]
    curve: tuple[int, ...]  # the number of cards of each level, from 0
    too_low: tuple[Entry, ...]
    too_high: tuple[Entry, ...]
    bosses: tuple[str, ...]
    candidates: tuple[Entry, ...]  # monsters that could be the boss
    fits: tuple[PartyFit, ...]
    need_rulings: tuple[Entry, ...]  # the cards that have an improvised move, adapted


class Appraisal(NamedTuple):
    """A deck together with the advice on it, which is None for a deck of only lands."""

    deck: Deck
    advice: Advice | None


def appraise_deck(deck: Deck, level: int | None, party: int, sideboard: bool) -> Appraisal:
    """Translate a deck, rate trial fights dealt from it, and return it with advice.

    With no `level`, the party's level is worked out from the deck.
    """
    cards = list_dungeon_cards(deck, sideboard=sideboard)
    if not cards:
        return Appraisal(deck, None)
    level = level or choose_party_level(cards)
    translation = TranslationOptions(level)
    entries = {card.name: translate_card(card, translation) for card in dict.fromkeys(cards)}
    copies = [entries[card.name] for card in cards]
    kinds, levels = (
        Counter(map(_classify_for_mix, copies)),
        Counter(entry.level for entry in copies),
    )
    by_level = sorted(entries.values(), key=lambda entry: entry.level)
    bosses = choose_bosses(deck, entries)
    options = Options(rooms=choose_room_count(len(cards)), room_die=6, level=level, party=party)
    book = BookContext(options)
    fights = list(_deal_trial_fights(cards, entries, bosses, book))
    adapted = {name: adapt_loose_entry(entry, book) for name, entry in entries.items()}
    advice = Advice(
        cards=len(cards),
        level=level,
        party=party,
        rooms=options.rooms,
        mix=tuple(
            Share(k, kinds[k], _as_percent(kinds[k], len(cards)), SUGGESTED_MIX[k])
            for k in SUGGESTED_MIX
        ),
        curve=tuple(levels[step] for step in range(min(max(levels), 20) + 1)),
        too_low=tuple(e for e in by_level if e.level < level - SUITS_WITHIN),
        too_high=tuple(e for e in by_level if e.level > level + SUITS_WITHIN),
        bosses=tuple(bosses),
        candidates=_suggest_bosses(copies, bosses),
        fits=tuple(
            _find_party_fit(fights, adapted, replace(options, system=system))
            for system in get_args(System)
            if fights
        ),
        need_rulings=tuple(filter(list_improvised_sources, adapted.values())),
    )
    return Appraisal(deck, advice)


def _classify_for_mix(entry: Entry) -> str:
    """Return the key of `SUGGESTED_MIX` that an entry counts towards."""
    creatures, artifacts, spells, others = SUGGESTED_MIX
    if entry.kind == "monster":
        return creatures
    if entry.kind in ("spell", "gear"):
        return spells
    return artifacts if "Artifact" in entry.traits else others


def _suggest_bosses(copies: Sequence[Entry], bosses: Sequence[str]) -> tuple[Entry, ...]:
    """Return up to five monsters that could be the boss, the present bosses first.

    The others are the legends above the deck's average level, or if it has none, its best monsters.
    """
    average = sum(entry.level for entry in copies) / len(copies)
    monsters = [e for e in {e.name: e for e in copies}.values() if e.kind == "monster"]
    monsters.sort(key=lambda e: (e.name not in bosses, -e.level, -(e.hit_points or 0)))
    legends = [e for e in monsters if e.name in bosses or (e.is_legendary and e.level > average)]
    return tuple((legends if len(legends) > len(bosses) else monsters)[:MOST_CANDIDATES])


def _deal_trial_fights(
    cards: Sequence[Card], entries: Mapping[str, Entry], bosses: Sequence[str], book: BookContext
) -> Iterator[Room]:
    """Deal some throwaway dungeons, and yield each room that has a fight."""
    options = book.options
    count = options.rooms if len(cards) > len(bosses) else 1
    for trial in range(max(TRIAL_ROOMS // count, 1)):
        pile = Pile(cards, bosses, options.room_die, f"trial {trial}")
        builder = RoomBuilder(entries, (), options, AvoidFilter(), f"trial {trial}")
        for number in range(1, count + 1):
            hand = pile.deal_hand(number) if number < count else pile.deal_boss_hand(number)
            room = builder.build_room(number, hand, bosses if number == count else ())
            if room.mood:
                yield adapt_room(room, entries, book)


def list_improvised_sources(entry: Entry) -> list[str]:
    """Return the words of an adapted card, on any face, for which a move was improvised."""
    moves = (m for face in (entry, *entry.forms) for m in face.moves if m.how == "improvised")
    return list(dict.fromkeys(source for move in moves for source in move.from_ if source))


def _find_party_fit(
    fights: Sequence[Room], entries: dict[str, Entry], options: Options
) -> PartyFit:
    """Return the party level at which fair fights most outnumber deadly ones in one game."""
    system, builder = options.system, EncounterBuilder(options, entries)
    fits, encounters = [], [builder.build_fight(room) for room in fights]
    for level in LEVELS_TRIED:
        party, random = party_for(system, level, options.party), Stream("", "trial").random
        results = (run_fights(party, each, random, TRIAL_FIGHTS) for each in encounters)
        grades = Counter(grade_of(sum_up(each, party)) for each in results)
        counts = (grades["trivial"], sum(grades[grade] for grade in FAIR_GRADES), grades["deadly"])
        fits.append(PartyFit(system, level, *(_as_percent(count, len(fights)) for count in counts)))
        if grades["deadly"] < grades["trivial"] / 2 or not grades["deadly"]:
            break  # a higher level only makes more of them trivial
    # A deadly room spoils an evening more than a trivial one does.
    return max(fits, key=lambda fit: fit.fair - fit.deadly)


def _as_percent(part: int, whole: int) -> int:
    """Return `part` as a rounded percentage of `whole`."""
    return round(100 * part / whole)
