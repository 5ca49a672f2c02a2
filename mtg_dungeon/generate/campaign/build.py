"""From a deck to a campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.build import translate_allowed_cards
from mtg_dungeon.generate.campaign.blocks import match_roamers
from mtg_dungeon.generate.campaign.casting import take_casts
from mtg_dungeon.generate.campaign.depths import choose_party_levels, list_spares, share_by_depth
from mtg_dungeon.generate.campaign.lair import choose_lair_actions
from mtg_dungeon.generate.campaign.writing import write_campaign
from mtg_dungeon.generate.deck import (
    choose_bosses,
    list_dungeon_cards,
    list_lands,
    require_dungeon_cards,
)
from mtg_dungeon.generate.level import DealtLevel, LevelSpec, deal_level
from mtg_dungeon.generate.map.stairs import Stairs, align_levels, heading_down_of
from mtg_dungeon.generate.suiting import deal_suited_level
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import MOST_LEVELS, Request
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

ROOMS_A_LEVEL = 5


class _LevelEntries(dict[str, Entry]):
    """One level's entries by name, each translated when first asked for.

    Each level needs its own, since an X on a card stands for the party's level.
    """

    def __init__(self, cards: Sequence[Card], options: TranslationOptions) -> None:
        self._cards, self._options = {card.name: card for card in cards}, options

    def __missing__(self, name: str) -> Entry:
        entry = self[name] = translate_card(self._cards[name], self._options)
        return entry


def generate_campaign(deck: Deck, request: Request, count: int, seed: str) -> Campaign:
    """Share a deck among `count` levels, deal and write each, and return the campaign.

    Raises DeckError if the deck has no monster to be the villain, or too few other cards.
    """
    avoid = AvoidFilter(request.avoid)
    playable = require_dungeon_cards(deck, sideboard=request.sideboard)
    cards, entries, _ = translate_allowed_cards(playable, request, avoid)
    villains = choose_bosses(deck, entries)
    if not any(entries[name].kind == "monster" for name in villains):
        raise DeckError(
            "This list has no creature to be the villain. Name one with --commander, or add"
            " --sentient to make monsters of its artifacts.",
            plain="This list has no creature to be the villain. Name one, or make its artifacts"
            " into monsters.",
        )
    rest, throne, spare_legends = _separate_villains(cards, villains)
    if not rest:
        raise DeckError("This list holds only its villain. Add more nonland cards.")
    main = Counter(card.name for card in list_dungeon_cards(deck))
    aside = Counter(card.name for card in cards) - main
    shares = share_by_depth(rest, aside, entries, count, Stream(seed, "depths"))
    levels = choose_party_levels(shares, request.level, is_tuned=request.balance)
    casts = take_casts(shares, entries, set(aside) - set(main))
    named = {*villains, *(card.name for level_cast in casts for card in level_cast.cards)}

    dungeons: list[Dungeon] = []
    for depth, (share, level_cast, level) in enumerate(zip(shares, casts, levels, strict=True)):
        is_last = depth == count - 1
        bosses = throne if is_last else [level_cast.chief] if level_cast.chief else []
        spares = [c for c in list_spares(depth, shares, named) if depth or c.name in main]
        if not (share or spares):
            raise DeckError(
                f"This list has too few cards for {count} levels. Add more, or use fewer --levels.",
                plain=f"This list has too few cards for {count} levels. Add more, or pick fewer.",
            )
        spec = LevelSpec(
            cards=sorted((*share, *bosses), key=lambda card: card.name),
            entries=entries,
            bosses=[card.name for card in bosses],
            level=level,
            default_rooms=ROOMS_A_LEVEL,
            spares=spares,
            keeper=level_cast.chief if is_last else None,
            guests=level_cast.guests,
            stairs=Stairs(
                up=depth > 0,
                down=not is_last,
                heading=heading_down_of(dungeons[-1].map) if depth else None,
            ),
            earlier=tuple(dungeons),
            choose_lair_actions=choose_lair_actions if is_last else None,
        )
        # With the villain in it, one seed gives each deck of a batch its own maps.
        dealt = _deal_for_party(spec, cards, request, f"{seed} {villains[0]} {depth + 1}")
        dungeons.append(match_roamers(dealt.dungeon))
    dungeons[-1] = replace(dungeons[-1], set_aside=spare_legends)
    campaign = write_campaign(dungeons, casts, dealt.lair_actions, list_lands(deck), seed)
    return replace(
        campaign,
        levels=align_levels(campaign.levels),  # last, since a site's shape can move a map
        deck_name="" if avoid.is_avoided(deck.name) else deck.name,
        notes=tuple(_write_notes(deck, villains, entries)),
        problems=tuple(avoid.keep_allowed(deck.problems)),
    )


def _deal_for_party(
    spec: LevelSpec, cards: Sequence[Card], request: Request, seed: str
) -> DealtLevel:
    """Deal one level for its spec's party, or with no --level or --balance, one it suits."""

    def spec_at(level: int) -> LevelSpec:
        translation = TranslationOptions(level, request.sentient, request.rules)
        return spec._replace(entries=_LevelEntries(cards, translation), level=level)

    if request.level or request.balance:
        return deal_level(spec_at(spec.level), request, seed)
    least = min(spec.earlier[-1].options.level + 1, MOST_LEVELS) if spec.earlier else 1
    return deal_suited_level(spec_at, request, seed, least)


def _separate_villains(
    cards: Sequence[Card], villains: Sequence[str]
) -> tuple[list[Card], list[Card], tuple[str, ...]]:
    """Return the cards to share out, the villains' cards, and the names of the copies set aside.

    A legend or a villain appears only once, so its other copies are set aside.
    """
    rest, spare, first = [], [], {}
    for card in cards:
        if card.name in first and (card.is_legendary or card.name in villains):
            spare.append(card.name)
        elif card.name not in villains:
            rest.append(card)
        first[card.name] = card
    return rest, [first[name] for name in villains], tuple(spare)


def _write_notes(deck: Deck, villains: Sequence[str], entries: dict[str, Entry]) -> Iterator[str]:
    """Yield a note of who was made the villain, if the deck names no usable commander."""
    if not any(stack.name in villains for stack in deck.commanders):
        best = "legend" if entries[villains[0]].is_legendary else "creature"
        yield (
            f"The list names no commander that can be used, so its best {best},"
            f" {listed(villains)}, is the villain. For another, name it as the commander."
        )
