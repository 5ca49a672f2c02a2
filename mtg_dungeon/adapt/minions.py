"""Minions: the small blocks of what moves summon, of which one name has one in a book."""

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.amounts import choose_dice
from mtg_dungeon.adapt.keywords import build_keyword_moves
from mtg_dungeon.adapt.scene import BookContext, Scene
from mtg_dungeon.games.scales import is_frail, plain_character_for, typical_monster_for
from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES

BRUTE_SIZE = 7  # the power and toughness, added, from which a token is more than a nuisance
# A tuned minion's hit points and damage, as shares of a character's hit points.
_SMALL, _BRUTE = (0.22, 0.11), (0.55, 0.2)
_KEPT_KEYWORDS = frozenset({"flying", "reach", "deathtouch", "lifelink", "first strike"})
_BODIES = {
    "Ground": "Elemental",
    "Scrapling": "Construct",
    "Double": "Illusion",
}


def register_minion(name: str, summoner: Entry, book: BookContext) -> Entry:
    """Return the book's block for a minion, making it from the summoner's token if it has none."""
    if name not in book.minions:
        tokens = (t for t in summoner.summons if t.name == name and t.kind == "monster")
        book.minions[name] = _build_minion(next(tokens, None) or _invent_token(name, book), book)
    return book.minions[name]


def is_brute(minion: Entry) -> bool:
    """Whether a minion is big enough that one at a time is plenty."""
    return (minion.power or 0) + (minion.toughness or 0) >= BRUTE_SIZE


def name_kin(leader: Entry, tribes: tuple[str, ...]) -> str:
    """Return a name for followers of one of these tribes, or else of their leader's own."""
    traits = sorted(leader.traits, key=lambda trait: trait == "Human")  # a trade says more
    own = (trait for trait in (*tribes, *traits) if trait in CREATURE_TYPES)
    rank = next(filter(None, map(tables.KIN_RANKS.get, leader.traits)), tables.PLAIN_KIN)
    return " ".join(filter(None, (next(own, ""), rank)))


def first_color_of(entry: Entry) -> str:
    """Return the first of an entry's colours, or `colorless`."""
    return next((trait for trait in entry.traits if trait in ELEMENTS), "colorless")


def _invent_token(name: str, book: BookContext) -> Entry:
    """Return the block of a 1/1 token of this name, or of a 2/2 for the risen dead."""
    kinds = [_BODIES.get(word, word) for word in name.split()]
    kinds = [kind for kind in kinds if kind in CREATURE_TYPES] or ["Human"]
    size = "2" if {"Zombie", "Illusion", "Elemental"}.intersection(kinds) else "1"
    face = Face(name, type_line=f"Token Creature — {' '.join(kinds)}", power=size, toughness=size)
    options = TranslationOptions(book.options.level, rules=book.options.rules)
    return translate_card(Card(name, "token", (face,)), options)


def _choose_hit_dice(points: float) -> Dice:
    """Return d8s that average about so many hit points, or lesser dice if d8s are too coarse."""
    if points >= 8:
        return Dice.of(round(points / 4.5), 8)
    return Dice.of(2, 6) if points >= 6 else Dice.of(1, 8 if points >= 4 else 4)


def _build_minion(token: Entry, book: BookContext) -> Entry:
    """Return a token's block with only its plainest keywords, and tuned if the book is."""
    kept = tuple(ability for ability in token.abilities if ability.keyword in _KEPT_KEYWORDS)
    minion = replace(token, abilities=kept, summons=(), bonuses=(), adapted=True)
    if book.options.balance:
        system, level = book.options.system, book.options.level
        character = plain_character_for(system, level)
        health, blow = _BRUTE if is_brute(token) else _SMALL
        hit_dice = _choose_hit_dice(character.hit_points * health)
        usual = typical_monster_for(system, character.hit_points * health)
        minion = replace(
            minion,
            hit_dice=str(hit_dice),
            hit_points=hit_dice.average,
            armor_class=usual.armor_class + (1 if is_brute(token) else 0),
            attack_bonus=min(max(usual.bonus, character.bonus - 3), usual.bonus + 2),
            damage="1d2"
            if is_frail(system, level)
            else str(choose_dice(character.hit_points * blow)),
        )
    return replace(minion, moves=build_keyword_moves(minion, Scene(book, "monster")))
