"""From a deck to a campaign."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.build import translated
from mtg_dungeon.generate.campaign.casting import cast_from
from mtg_dungeon.generate.campaign.depths import party_levels, shared_out, spares_for
from mtg_dungeon.generate.campaign.telling import told
from mtg_dungeon.generate.deck import choose_bosses, dungeon_cards, playable_cards
from mtg_dungeon.generate.level import LevelSpec, deal_level
from mtg_dungeon.generate.map.stairs import Stairs, heading_down, stacked
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Request
from mtg_dungeon.translate.card import may_use_x, translate_card
from mtg_dungeon.translate.options import TranslationOptions

ROOMS_A_LEVEL = 5


class _Entries(dict[str, Entry]):
    """A level's entries, each made when first asked for: X is its own party's level."""

    def __init__(
        self, cards: Sequence[Card], known: Mapping[str, Entry], table: TranslationOptions
    ) -> None:
        self._cards, self._table = {card.name: card for card in cards}, table
        if not table.rules.cards:
            self.update((card.name, known[card.name]) for card in cards if not may_use_x(card))

    def __missing__(self, name: str) -> Entry:
        entry = self[name] = translate_card(self._cards[name], self._table)
        return entry


def generate_campaign(deck: Deck, request: Request, count: int, seed: str) -> Campaign:
    veil = AvoidFilter(request.avoid)
    playable = playable_cards(deck, sideboard=request.sideboard)
    cards, entries, _ = translated(playable, request, veil)
    villains = choose_bosses(deck, entries)
    if not any(entries[name].kind == "monster" for name in villains):
        raise DeckError(
            "This list has no creature to be the villain. Name one with --commander, or add"
            " --sentient to make monsters of its artifacts."
        )
    rest, throne, spare_legends = _apart(cards, villains)
    if not rest:
        raise DeckError("This list holds only its villain. Add more nonland cards.")
    main = Counter(card.name for card in dungeon_cards(deck))
    aside = Counter(card.name for card in cards) - main
    shares = shared_out(rest, aside, entries, count, Stream(seed, "depths"))
    levels = party_levels(shares, request.level)
    troupes = cast_from(shares, entries, set(aside) - set(main))
    named = {*villains, *(card.name for troupe in troupes for card in troupe.cards)}

    dungeons: list[Dungeon] = []
    for depth, (share, (chief, guests), level) in enumerate(
        zip(shares, troupes, levels, strict=True)
    ):
        is_last = depth == count - 1
        bosses = throne if is_last else [chief] if chief else []
        spares = [c for c in spares_for(depth, shares, named) if depth or c.name in main]
        if not (share or spares):
            raise DeckError(
                f"This list has too few cards for {count} levels. Add more, or use fewer --levels."
            )
        brief = LevelSpec(
            cards=sorted((*share, *bosses), key=lambda card: card.name),
            entries=_Entries(
                cards, entries, TranslationOptions(level, request.sentient, request.rules)
            ),
            bosses=[card.name for card in bosses],
            level=level,
            default_rooms=ROOMS_A_LEVEL,
            spares=spares,
            keeper=chief if is_last else None,
            guests=guests,
            stairs=Stairs(
                depth > 0, not is_last, heading_down(dungeons[-1].map) if depth else None
            ),
        )
        # With the villain in it, one seed gives each deck of a batch its own maps.
        dungeons.append(deal_level(brief, request, f"{seed} {villains[0]} {depth + 1}"))
    if plans := [dungeon.map for dungeon in dungeons if dungeon.map]:
        dungeons = [replace(d, map=plan) for d, plan in zip(dungeons, stacked(plans), strict=True)]
    dungeons[-1] = replace(dungeons[-1], set_aside=spare_legends)
    return replace(
        told(dungeons, troupes, seed),
        deck_name="" if veil.hides(deck.name) else deck.name,
        notes=tuple(_notes(deck, villains, entries)),
        problems=tuple(veil.allowed(deck.problems)),
    )


def _apart(
    cards: Sequence[Card], villains: Sequence[str]
) -> tuple[list[Card], list[Card], tuple[str, ...]]:
    """The cards to share out, the villains', and the names of the spare copies of legends."""
    rest, spare, first = [], [], {}
    for card in cards:
        if card.name in first and (card.is_legendary or card.name in villains):
            spare.append(card.name)
        elif card.name not in villains:
            rest.append(card)
        first[card.name] = card
    return rest, [first[name] for name in villains], tuple(spare)


def _notes(deck: Deck, villains: Sequence[str], entries: dict[str, Entry]) -> Iterator[str]:
    if not any(stack.name in villains for stack in deck.commanders):
        best = "legend" if entries[villains[0]].is_legendary else "creature"
        yield (
            f"The list names no commander that can be used, so its best {best},"
            f" {listed(villains)}, is the villain. For another, use --commander NAME."
        )
