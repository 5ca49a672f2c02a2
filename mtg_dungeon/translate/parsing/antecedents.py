"""What a pronoun can stand for, judged from the two noun phrases alone."""

from mtg_dungeon.translate.parsing.tree import NounPhrase
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS

CARD_LIKE = frozenset({"card", "spell"})
NOT_CREATURES = frozenset(
    {"planeswalker", *(n for n, (sort, _) in NOUNS.items() if sort in ("item", "magic", "land"))}
)
SPELLS = frozenset({"spell", "ability", "instant", "sorcery"})
_NO_WORDS = frozenset[str]()
PLAYERS = frozenset({"player", "opponent"})
# The nouns that "that card" or "that permanent" can also mean.
_ANY_OBJECT = frozenset({"card", "permanent", "creature", "source"})


def is_player(thing: NounPhrase) -> bool:
    if thing.ref in ("and", "or"):
        return all(map(is_player, thing.parts))
    return thing.ref in ("you", "controller", "they") or names_player(thing)


def names_player(thing: NounPhrase) -> bool:
    return bool(thing.words) and bool(PLAYERS.intersection(thing.words[-1]))


def nouns_of(thing: NounPhrase) -> frozenset[str]:
    return _NO_WORDS.union(*thing.words)


def once_more(thing: NounPhrase, several: bool) -> NounPhrase:
    """As it is named again. A list may be worded part by part, so each part is known too."""
    parts = thing.parts
    if thing.ref in ("and", "or"):
        parts = tuple(part._replace(again=True, plural=part.plural and several) for part in parts)
    return thing._replace(again=True, plural=several, parts=parts)


def agrees(thing: NounPhrase, pronoun: NounPhrase) -> bool:
    is_any_count = thing.det == "each" or bool(thing.number and thing.number.bound == "up to")
    is_any_count |= is_player(thing) and thing.det != "any number of"
    return thing.plural == pronoun.plural or is_any_count


def stays_one(thing: NounPhrase, pronoun: NounPhrase) -> bool:
    """Whether a plural pronoun still means a single player, or a single card of the reserve."""
    if is_player(thing):
        return (pronoun.ref, thing.det) != ("that", "each")
    return thing.det == "top" and (thing.side != "ally" or pronoun.det == "revealed")


def is_unlikely(thing: NounPhrase, pronoun: NounPhrase) -> bool:
    wanted = nouns_of(pronoun)
    if wanted == {"source"}:
        return "source" not in nouns_of(thing)
    if wanted == {"copy"}:
        return nouns_of(thing).isdisjoint({"copy", "token"})
    if pronoun.det == "" and any(
        "sacrificed this way" in q.phrase.pattern for q in thing.qualifiers
    ):
        return True
    if wanted == {"card"}:
        return "token" in nouns_of(thing)
    if wanted == {"permanent"}:
        return bool(thing.zone) or "token" in nouns_of(thing)  # a card would say "that token"
    is_any_card = nouns_of(thing) == {"card"} and thing.det != "top"
    return wanted == {"creature"} and (thing.vague or is_any_card)


def is_tally(thing: NounPhrase, is_measure: bool) -> bool:
    """What is only counted, or is a land that is only asked about, is not spoken of again."""
    is_counted = thing.plural and (is_measure or bool(thing.zone) or "land" in nouns_of(thing))
    return is_counted and not (thing.ref or thing.again)


def is_land(thing: NounPhrase) -> bool:
    kinds = [group for group in thing.words if group != ("card",)]
    return bool(kinds) and all(NOUNS.get(noun, ("",))[0] == "land" for noun in kinds[-1])


def is_new(thing: NounPhrase) -> bool:
    return not (thing.ref or thing.again or is_player(thing))


def is_single(thing: NounPhrase) -> bool:
    return thing.det in ("a", "target") and not (thing.plural or is_player(thing))


def is_group(thing: NounPhrase) -> bool:
    return thing.plural and thing.det != "one or more"


def answers_to(thing: NounPhrase, pronoun: NounPhrase) -> bool:
    """Whether `they` or `that creature` can mean this thing."""
    if thing.ref == "you":
        return False
    if pronoun.words == (("land",),):
        return any(NOUNS.get(noun, ("",))[0] == "land" for noun in nouns_of(thing))
    if pronoun.ref == "they":
        if pronoun.det == "bodies":  # "they gain haste" is never about players
            return not is_player(thing) and thing.ref != "self"
        if pronoun.det == "players":  # "they may play those cards" is never about cards
            return is_player(thing)
        return thing.plural or thing.det == "each" or is_player(thing)
    wanted, nouns = nouns_of(pronoun), nouns_of(thing)
    if thing.ref == "self" or (wanted == {"card"} and (is_player(thing) or thing.ref == "risen")):
        return False
    if wanted == {"card"} and thing.side == "ally" and not (thing.zone or nouns & CARD_LIKE):
        return not thing.plural  # "if you control ten creatures, play the exiled card"
    if thing.ref in ("and", "or"):
        return any(answers_to(part, pronoun._replace(plural=False)) for part in thing.parts)
    if pronoun.det == "owned" and is_player(thing) and "planeswalker" in nouns:
        return True  # "that player or that planeswalker's controller"
    if wanted & PLAYERS:
        return is_player(thing)
    if is_player(thing) and not nouns - PLAYERS:
        return False
    if "copy" in wanted or "spell" in wanted:
        return bool(
            nouns & {"spell", "instant", "sorcery", "ability", "card"}
            or ("copy" in wanted and nouns & {"copy", "token"})
        )
    if pronoun.side and pronoun.side != thing.side:
        return False
    if "creature" in wanted and nouns and nouns <= SPELLS:
        return False
    if "creature" in wanted and nouns & NOT_CREATURES:
        return "creature" in nouns
    return bool(wanted & nouns or wanted & _ANY_OBJECT)
