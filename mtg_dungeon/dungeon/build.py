"""From a deck to a dungeon."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.cards.deck import Deck
from mtg_dungeon.cards.model import Card
from mtg_dungeon.dice import Stream
from mtg_dungeon.dungeon.balance import weighed
from mtg_dungeon.dungeon.deal import Pile
from mtg_dungeon.dungeon.deck import choose_bosses, default_rooms, party_level, playable_cards
from mtg_dungeon.dungeon.gauntlet import Outfitter, behind_door, roll_stages
from mtg_dungeon.dungeon.lore import written
from mtg_dungeon.dungeon.mapping import dress, lay_out
from mtg_dungeon.dungeon.model import Dungeon, Options, Step
from mtg_dungeon.dungeon.options import Request
from mtg_dungeon.dungeon.prose import Veil
from mtg_dungeon.dungeon.rooms import RoomMaker
from mtg_dungeon.dungeon.stocking import Kinds, stocked
from mtg_dungeon.dungeon.wandering import roamers_in, wandering_table
from mtg_dungeon.errors import DeckError, OptionError
from mtg_dungeon.translate.card import translate
from mtg_dungeon.translate.entry import Entry, alignments
from mtg_dungeon.translate.rules import Table

GRID_LAYOUTS = ("cards", "suits", "fate")


def build(deck: Deck, request: Request, seed: str) -> Dungeon:
    veil = Veil(request.avoid)
    if request.layout == "gauntlet" and request.stock != "deal":
        raise OptionError("The gauntlet has a table of its own. Use it without --stock.")
    cards, entries, level = _translated(
        playable_cards(deck, sideboard=request.sideboard), request, veil
    )
    steps: list[Step] = []
    is_gauntlet = request.layout == "gauntlet"
    stages = roll_stages(request.rooms, seed, steps) if is_gauntlet else ()
    count = sum(map(len, stages)) + 1 if is_gauntlet else request.rooms or default_rooms(len(cards))
    options = Options(**request._replace(rooms=count, level=level)._asdict())

    bosses = choose_bosses(deck, entries)
    pile, kinds = Pile(cards, bosses, options.room_die, seed), Kinds(entries)
    if is_gauntlet:
        hands = [behind_door(pile, kinds, room, seed, steps) for room in range(1, count)]
    else:
        hands = [stocked(pile, kinds, options.stock, n, seed, steps) for n in range(1, count)]
    hands.append(pile.last_hand(count))
    reserve = [entries[name] for name in pile.cards]
    maker = RoomMaker(entries, reserve, options, veil, seed)
    rooms = [maker.room(n, hand, bosses if n == count else ()) for n, hand in enumerate(hands, 1)]

    roamers = roamers_in(reserve, (e for e in entries.values() if e.name not in bosses))
    dungeon = Dungeon(
        title="The Dungeon" if veil.hides(deck.name) else deck.name,
        deck_name="" if veil.hides(deck.name) else deck.name,
        seed=seed,
        boss=bosses[0] if bosses else None,
        options=options,
        rooms=tuple(
            map(Outfitter(entries, level, veil, seed).outfit, rooms) if is_gauntlet else rooms
        ),
        reserve=tuple(pile.cards),
        set_aside=pile.set_aside,
        problems=tuple(veil.allowed(deck.problems)),
        entries=tuple(entries.values()),
        cards=tuple({card.name: card for card in cards}.values()),
        wanderers=() if is_gauntlet else wandering_table(roamers, veil, Stream(seed, "wanderers")),
        stages=stages,
        steps=tuple(steps),
    )
    if options.layout in GRID_LAYOUTS:
        bare = lay_out(cards, entries, options, seed)
        plan, placed = dress(bare, rooms, roamers, level, veil, seed)
        dungeon = replace(dungeon, map=plan, rooms=placed, steps=bare.steps + dungeon.steps)
    return written(weighed(dungeon))


def _translated(
    cards: Sequence[Card], request: Request, veil: Veil
) -> tuple[list[Card], dict[str, Entry], int]:
    """The cards that are not ruled out, their entries, and the party's level."""
    distinct = veil.allowed(list({card.name: card for card in cards}.values()))
    names = {card.name for card in distinct}
    level = request.level or party_level([card for card in cards if card.name in names] or cards)
    table = Table(level, request.sentient, request.rules)
    # An entry can name what its card does not, such as the Spirit that Afterlife summons.
    translated = (translate(card, table) for card in distinct)
    entries = {e.name: e for e in translated if not veil.hides((e, alignments(e)))}
    if not entries:
        raise DeckError(
            "--avoid rules out every card of this list. Try fewer words, or another deck."
        )
    return [card for card in cards if card.name in entries], entries, level
