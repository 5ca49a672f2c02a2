"""How a deck will play as a dungeon deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, get_args

from mtg_dungeon.combat.rating import Fighter, rate_fight
from mtg_dungeon.generate.deal import Pile
from mtg_dungeon.generate.deck import choose_bosses, default_rooms, dungeon_cards, party_level
from mtg_dungeon.generate.rooms.monsters import garrison
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options, System
from mtg_dungeon.model.rating import Grade
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

# The method's good start for a dungeon deck, in per cent.
MIX = {
    "Creatures": 50,
    "Artifacts": 20,
    "Sorceries, instants and Equipment": 30,
    "Enchantments and others": None,
}
SUITS_WITHIN = 2
MOST_CANDIDATES = 5
TRIAL_ROOMS = 36
LEVELS_TRIED = range(1, 11)
FAIR: tuple[Grade, ...] = ("easy", "moderate", "hard")


class Share(NamedTuple):
    kind: str
    cards: int
    percent: int
    aim: int | None


class PartyFit(NamedTuple):
    """The party level at which most trial fights are fair, and their shares in per cent."""

    system: System
    level: int
    trivial: int
    fair: int
    deadly: int


class Advice(NamedTuple):
    """`curve` counts the cards of each level from 0."""

    cards: int
    level: int
    party: int
    rooms: int
    mix: tuple[Share, ...]
    curve: tuple[int, ...]
    too_low: tuple[Entry, ...]
    too_high: tuple[Entry, ...]
    bosses: tuple[str, ...]
    candidates: tuple[Entry, ...]
    fits: tuple[PartyFit, ...]
    need_rulings: tuple[Entry, ...]


class Appraisal(NamedTuple):
    """A deck of only lands gets no advice."""

    deck: Deck
    advice: Advice | None


def appraise(deck: Deck, level: int | None, party: int, sideboard: bool) -> Appraisal:
    cards = dungeon_cards(deck, sideboard=sideboard)
    if not cards:
        return Appraisal(deck, None)
    level = level or party_level(cards)
    table = TranslationOptions(level)
    entries = {card.name: translate_card(card, table) for card in dict.fromkeys(cards)}
    copies = [entries[card.name] for card in cards]
    kinds, levels = Counter(map(_kind, copies)), Counter(entry.level for entry in copies)
    by_level = sorted(entries.values(), key=lambda entry: entry.level)
    bosses = choose_bosses(deck, entries)
    options = Options(rooms=default_rooms(len(cards)), room_die=6, level=level, party=party)
    fights = list(_trial_fights(cards, entries, bosses, options))
    advice = Advice(
        cards=len(cards),
        level=level,
        party=party,
        rooms=options.rooms,
        mix=tuple(Share(k, kinds[k], _percent(kinds[k], len(cards)), MIX[k]) for k in MIX),
        curve=tuple(levels[step] for step in range(min(max(levels), 20) + 1)),
        too_low=tuple(e for e in by_level if e.level < level - SUITS_WITHIN),
        too_high=tuple(e for e in by_level if e.level > level + SUITS_WITHIN),
        bosses=tuple(bosses),
        candidates=_candidates(copies, bosses),
        fits=tuple(_fit(fights, system, party) for system in get_args(System) if fights),
        need_rulings=tuple(
            e for e in entries.values() if any(a.status == "untranslated" for a in e.abilities)
        ),
    )
    return Appraisal(deck, advice)


def _kind(entry: Entry) -> str:
    creatures, artifacts, spells, others = MIX
    if entry.kind == "monster":
        return creatures
    if entry.kind in ("spell", "gear"):
        return spells
    return artifacts if "Artifact" in entry.traits else others


def _candidates(copies: Sequence[Entry], bosses: Sequence[str]) -> tuple[Entry, ...]:
    """The bosses, then legends above the deck's average, or failing those its best monsters."""
    average = sum(entry.level for entry in copies) / len(copies)
    monsters = [e for e in {e.name: e for e in copies}.values() if e.kind == "monster"]
    monsters.sort(key=lambda e: (e.name not in bosses, -e.level, -(e.hit_points or 0)))
    legends = [e for e in monsters if e.name in bosses or (e.is_legendary and e.level > average)]
    return tuple((legends if len(legends) > len(bosses) else monsters)[:MOST_CANDIDATES])


def _trial_fights(
    cards: Sequence[Card], entries: Mapping[str, Entry], bosses: Sequence[str], options: Options
) -> Iterator[list[Fighter]]:
    """The fights of some dungeons that are dealt only to be rated."""
    count = options.rooms if len(cards) > len(bosses) else 1
    for trial in range(max(TRIAL_ROOMS // count, 1)):
        pile = Pile(cards, bosses, options.room_die, f"trial {trial}")
        for number in range(1, count + 1):
            hand = pile.hand(number) if number < count else pile.last_hand(number)
            dealt = [entries[name] for name in hand.cards]
            held = garrison(number, dealt, bosses if number == count else (), options, Stream(""))
            if held.awake:
                yield [
                    Fighter(
                        held.blocks[monster.block],
                        monster.hit_points,
                        tuple(entries[name] for name in (*monster.gear, *monster.spells)),
                    )
                    for monster in held.monsters
                ]


def _fit(fights: Sequence[Sequence[Fighter]], system: System, party: int) -> PartyFit:
    fits = []
    for level in LEVELS_TRIED:
        grades = Counter(rate_fight(fight, system, level, party).grade for fight in fights)
        counts = (grades["trivial"], sum(grades[grade] for grade in FAIR), grades["deadly"])
        fits.append(PartyFit(system, level, *(_percent(count, len(fights)) for count in counts)))
        if not grades["deadly"]:  # a higher level only makes more of them trivial
            break
    # A deadly room spoils an evening more than a trivial one does.
    return max(fits, key=lambda fit: fit.fair - fit.deadly)


def _percent(part: int, whole: int) -> int:
    return round(100 * part / whole)
