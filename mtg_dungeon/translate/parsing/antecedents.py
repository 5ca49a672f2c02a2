"""Tests on noun phrases, chiefly of whether a pronoun can stand for one. None needs a context."""

from mtg_dungeon.translate.parsing.tree import NounPhrase
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS

CARD_LIKE = frozenset({"card", "spell"})
NOT_CREATURES = frozenset(
    {"planeswalker", *(noun for noun in NOUNS if NOUNS[noun][0] in ("item", "magic", "land"))}
)
SPELLS = frozenset({"spell", "ability", "instant", "sorcery"})
PLAYERS = frozenset({"player", "opponent"})
# The nouns that "that card" or "that permanent" can also mean.
_ANY_OBJECT = frozenset({"card", "permanent", "creature", "source"})


def category_of(noun: str) -> str:
    """Return a noun's category in the vocabulary, such as "item" or "land", or "" if unknown."""
    return NOUNS[noun][0] if noun in NOUNS else ""


def is_player(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase means only players, counting "you", "they" and controllers."""
    if noun_phrase.ref in ("and", "or"):
        return all(map(is_player, noun_phrase.parts))
    return noun_phrase.ref in ("you", "controller", "they") or has_player_noun(noun_phrase)


def has_player_noun(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase's last noun is, or may be, "player" or "opponent"."""
    return bool(noun_phrase.words) and bool(PLAYERS.intersection(noun_phrase.words[-1]))


def nouns_of(noun_phrase: NounPhrase) -> frozenset[str]:
    """Return the set of all the words of a noun phrase, its adjectives as well as its nouns."""
    return frozenset().union(*noun_phrase.words)


def as_repeat_mention(noun_phrase: NounPhrase, several: bool) -> NounPhrase:
    """Return a noun phrase marked as mentioned again, and as plural if `several`.

    A list may be worded part by part, so each part is marked too.
    """
    parts = noun_phrase.parts
    if noun_phrase.ref in ("and", "or"):
        parts = tuple(part._replace(again=True, plural=part.plural and several) for part in parts)
    return noun_phrase._replace(again=True, plural=several, parts=parts)


def is_same_number(noun_phrase: NounPhrase, pronoun: NounPhrase) -> bool:
    """Return whether a pronoun fits a noun phrase in being singular or plural."""
    is_any_count = noun_phrase.det == "each" or bool(
        noun_phrase.number and noun_phrase.number.bound == "up to"
    )
    is_any_count |= is_player(noun_phrase) and noun_phrase.det != "any number of"
    return noun_phrase.plural == pronoun.plural or is_any_count


def is_still_singular(noun_phrase: NounPhrase, pronoun: NounPhrase) -> bool:
    """Return whether a plural pronoun still means one player, or one top card of a library."""
    if is_player(noun_phrase):
        return (pronoun.ref, noun_phrase.det) != ("that", "each")
    return noun_phrase.det == "top" and (noun_phrase.side != "ally" or pronoun.det == "revealed")


def is_unlikely(noun_phrase: NounPhrase, pronoun: NounPhrase) -> bool:
    """Return whether a card would probably use some other pronoun for this noun phrase."""
    wanted = nouns_of(pronoun)
    if wanted == {"source"}:
        return "source" not in nouns_of(noun_phrase)
    if wanted == {"copy"}:
        return nouns_of(noun_phrase).isdisjoint({"copy", "token"})
    if pronoun.det == "" and any(
        "sacrificed this way" in q.phrase.pattern for q in noun_phrase.qualifiers
    ):
        return True
    if wanted == {"card"}:
        return "token" in nouns_of(noun_phrase)
    if wanted == {"permanent"}:
        # a card would say "that token"
        return bool(noun_phrase.zone) or "token" in nouns_of(noun_phrase)
    is_any_card = nouns_of(noun_phrase) == {"card"} and noun_phrase.det != "top"
    return wanted == {"creature"} and (noun_phrase.vague or is_any_card)


def is_only_counted(noun_phrase: NounPhrase, is_measure: bool) -> bool:
    """Return whether a plural is only counted or asked about, and so is not spoken of again."""
    is_counted = noun_phrase.plural and (
        is_measure or bool(noun_phrase.zone) or "land" in nouns_of(noun_phrase)
    )
    return is_counted and not (noun_phrase.ref or noun_phrase.again)


def is_land(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase names only lands or land cards."""
    kinds = [group for group in noun_phrase.words if group != ("card",)]
    return bool(kinds) and all(category_of(noun) == "land" for noun in kinds[-1])


def is_first_mention(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase describes an object, not a player, for the first time."""
    return not (noun_phrase.ref or noun_phrase.again or is_player(noun_phrase))


def is_single_object(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase is one object, not a player, introduced by "a" or "target"."""
    return noun_phrase.det in ("a", "target") and not (noun_phrase.plural or is_player(noun_phrase))


def is_group(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase is plural, other than by "one or more"."""
    return noun_phrase.plural and noun_phrase.det != "one or more"


def can_be_antecedent(noun_phrase: NounPhrase, pronoun: NounPhrase) -> bool:
    """Return whether a pronoun such as "they" or "that creature" can mean this noun phrase."""
    if noun_phrase.ref == "you":
        return False
    if pronoun.words == (("land",),):
        return any(category_of(noun) == "land" for noun in nouns_of(noun_phrase))
    if pronoun.ref == "they":
        if pronoun.det == "bodies":  # "they gain haste" is never about players
            return not is_player(noun_phrase) and noun_phrase.ref != "self"
        if pronoun.det == "players":  # "they may play those cards" is never about cards
            return is_player(noun_phrase)
        return noun_phrase.plural or noun_phrase.det == "each" or is_player(noun_phrase)
    wanted, nouns = nouns_of(pronoun), nouns_of(noun_phrase)
    if noun_phrase.ref == "self" or (
        wanted == {"card"} and (is_player(noun_phrase) or noun_phrase.ref == "risen")
    ):
        return False
    if (
        wanted == {"card"}
        and noun_phrase.side == "ally"
        and not (noun_phrase.zone or nouns & CARD_LIKE)
    ):
        return not noun_phrase.plural  # "if you control ten creatures, play the exiled card"
    if noun_phrase.ref in ("and", "or"):
        return any(
            can_be_antecedent(part, pronoun._replace(plural=False)) for part in noun_phrase.parts
        )
    if pronoun.det == "owned" and is_player(noun_phrase) and "planeswalker" in nouns:
        return True  # "that player or that planeswalker's controller"
    if wanted & PLAYERS:
        return is_player(noun_phrase)
    if is_player(noun_phrase) and not nouns - PLAYERS:
        return False
    if "copy" in wanted or "spell" in wanted:
        return bool(
            nouns & {"spell", "instant", "sorcery", "ability", "card"}
            or ("copy" in wanted and nouns & {"copy", "token"})
        )
    if pronoun.side and pronoun.side != noun_phrase.side:
        return False
    if "creature" in wanted and nouns and nouns <= SPELLS:
        return False
    if "creature" in wanted and nouns & NOT_CREATURES:
        return "creature" in nouns
    return bool(wanted & nouns or wanted & _ANY_OBJECT)
