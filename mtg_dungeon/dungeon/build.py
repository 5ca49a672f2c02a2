"""From a deck to a dungeon."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice

from mtg_dungeon.cards.deck import Deck
from mtg_dungeon.data.rooms import BOSS_WANTS, WANTS
from mtg_dungeon.dice import Stream
from mtg_dungeon.dungeon.deal import Hand, deal
from mtg_dungeon.dungeon.deck import choose_bosses, playable_cards
from mtg_dungeon.dungeon.furnishings import furnish
from mtg_dungeon.dungeon.model import Dungeon, HarderFight, Monster, Mood, Options, Room
from mtg_dungeon.dungeon.monsters import garrison
from mtg_dungeon.dungeon.names import room_name
from mtg_dungeon.dungeon.treasure import roll_hoard
from mtg_dungeon.translate.card import translate
from mtg_dungeon.translate.entry import Entry
from mtg_dungeon.translate.rules import Table

MOODS: tuple[Mood, ...] = ("passive", "wary", "hostile", "hostile", "hostile", "hostile")
HOARD_CHANCE = 50
BOSS_HP_A_LEVEL = 10


def build(deck: Deck, options: Options, seed: str) -> Dungeon:
    cards = playable_cards(deck, sideboard=options.sideboard)
    distinct = {card.name: card for card in cards}
    table = Table(options.level, options.sentient, options.rules)
    entries = {name: translate(card, table) for name, card in distinct.items()}
    bosses = choose_bosses(deck, entries)
    dealt = deal(cards, bosses, options.rooms, options.room_die, seed)
    stocker = _Stocker(entries, [entries[name] for name in dealt.reserve], options, seed)
    return Dungeon(
        title=deck.name,
        seed=seed,
        boss=bosses[0] if bosses else None,
        options=options,
        rooms=tuple(
            stocker.room(number, hand, bosses if number == options.rooms else ())
            for number, hand in enumerate(dealt.hands, 1)
        ),
        reserve=dealt.reserve,
        set_aside=dealt.set_aside,
        problems=deck.problems,
        entries=tuple(entries.values()),
        cards=tuple(distinct.values()),
    )


class _Stocker:
    """Makes each hand into a room."""

    def __init__(
        self, entries: Mapping[str, Entry], reserve: Sequence[Entry], options: Options, seed: str
    ) -> None:
        self._entries, self._reserve, self._options, self._seed = entries, reserve, options, seed
        self._names: set[str] = set()
        self._common = deque(card.name for card in reserve if not card.is_legendary)

    def room(self, number: int, hand: Hand, bosses: Sequence[str]) -> Room:
        def stream(purpose: str) -> Stream:
            return Stream(self._seed, purpose, number)

        cards = [self._entries[name] for name in hand.cards]
        held = garrison(number, cards, bosses, self._options, stream("hit points"))
        lead = (*held.blocks, *cards)[0]
        name = room_name(lead, boss=bool(bosses), taken=self._names, stream=stream("name"))
        self._names.add(name)
        mood = want = hoard = None
        if held.awake:
            mood = stream("mood").pick(MOODS)
            want = stream("want").pick((BOSS_WANTS if bosses else WANTS)[mood])
            if (treasure := stream("treasure")).chance(HOARD_CHANCE):
                hoard = roll_hoard(self._options.level, self._reserve, treasure)
        return Room(
            number=number,
            name=name,
            roll=hand.roll,
            cards=hand.cards,
            reshuffled=hand.reshuffled,
            monsters=held.monsters,
            blocks=held.blocks,
            mood=mood,
            want=want,
            furnishings=furnish(held.unclaimed, self._options.rules, stream("furnishings")),
            hoard=hoard,
            draws=self._draws() if any(card.draws for card in cards) else (),
            harder=self._harder([monster for monster in held.monsters if monster.boss]),
        )

    def _draws(self) -> tuple[str, ...]:
        """The next cards of the reserve. Each room that draws has its own, while they last."""
        count = min(self._options.rules.max_draws, len(self._common))
        drawn = tuple(islice(self._common, count))
        self._common.rotate(-count)
        return drawn

    def _harder(self, bosses: Sequence[Monster]) -> HarderFight | None:
        if not bosses:
            return None
        guards = (c.name for c in self._reserve if "Creature" in c.traits and not c.is_legendary)
        least = BOSS_HP_A_LEVEL * self._options.level
        return HarderFight(max(least, *(boss.hit_points for boss in bosses)), next(guards, None))
