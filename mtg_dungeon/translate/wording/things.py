"""Noun phrases in the table's words: `up to two other Goblin allies that can fly`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mtg_dungeon.english import a, listed, plural, possessive
from mtg_dungeon.translate.parsing.referents import BEARER_KEY, SELF_KEY, is_player, nouns_of
from mtg_dungeon.translate.parsing.tree import (
    DOUBLE,
    SET_ASIDE,
    USER,
    YOU,
    NounPhrase,
    PhraseMatch,
    Side,
    Unreadable,
)
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, LINKED
from mtg_dungeon.translate.wording.amounts import count_words
from mtg_dungeon.translate.wording.mentions import (
    cards_since,
    has_peer,
    is_known,
    is_that_foe,
    note,
    stands_in,
    told_apart,
)
from mtg_dungeon.translate.wording.nouns import SIDE_NOUNS, adjectives_of, noun_for
from mtg_dungeon.translate.wording.sorts import (
    base_sort,
    head_of,
    noun_sort,
    sort_of,
    with_things,
)
from mtg_dungeon.translate.wording.state import Mention, WordingState

_SORT_NOUNS = {"item": "item", "magic": "magical effect"}

_FOES = re.compile(r"(?:each|that|an?) (?:[\w-]+ )?(?:foe|named character)\b")
_STATES = frozenset({"fallen", "unused", "used", "broken", "allied", "enemy"})
_ONE_OF_A_KIND = {
    "defender": "the foe under attack",
    "partner": "its partner",
    "own side": "one of its own side",
    "monarch": "the holder of the crown",
    "champion": "the ally with the most buffs",
}
_LIKE_AN_IT = frozenset({"creature", "arrival", "fallen", "item", "magic", "spell", "ability"})
_BANISHED = "the banished creature"
_ITS_SIDE = -2  # as a key

Qualify = Callable[[PhraseMatch, NounPhrase], str]


class Named(NamedTuple):
    words: str
    plural: bool = False


def name_thing(speaker: WordingState, thing: NounPhrase, aim: Aim, qualify: Qualify) -> Named:
    setting = speaker.setting
    side = speaker.side(thing, aim)
    if thing.ref == "controller":
        return _controller(speaker, thing, side, qualify)
    if thing.ref in ("and", "or") and not thing.again:
        keys = {part.key for part in thing.parts}
        apart = [
            part
            for part in thing.parts
            if not (is_that_foe(speaker, part, side) and part.parts[0].key in keys)
        ]
        parts = dict.fromkeys(name_thing(speaker, part, aim, qualify) for part in apart)
        if thing.ref == "and" and Named("each foe") in parts:  # it takes in any other foes
            parts = {p: None for p in parts if p.words == "each foe" or not _FOES.match(p.words)}
        several = any(part.plural for part in parts) or (thing.ref == "and" and len(parts) > 1)
        if thing.ref == "or" and SELF_KEY in keys and setting.sort == "creature":
            speaker.self_or_other = thing
            speaker.mentions += [Mention(thing, side)] * (keys == {SELF_KEY, BEARER_KEY})
        return Named(listed((part.words for part in parts), thing.ref), several)
    if thing.det == USER:
        speaker.others_named, speaker.last = True, 0
        return Named("whoever uses this")
    if thing.ref == "self" or (thing.ref == "you" and setting.sort == "creature"):
        return Named(_itself(speaker, thing, aim))
    key, was_last = thing.key, speaker.last == thing.key and thing.again
    speaker.last = key
    if thing.ref == "you":
        if setting.you != setting.bearer or speaker.gone.get(BEARER_KEY) != "dead":
            return Named(setting.you)
        is_named = Mention(YOU, side) in speaker.mentions
        speaker.mentions.append(Mention(YOU, side))
        return Named("that ally" if is_named else "an ally")  # in the dead bearer's place
    sort, is_subject = sort_of(thing, setting.sort), speaker.at_subject
    speaker.others_named |= sort in _LIKE_AN_IT or (is_subject and not thing.plural)
    if thing.ref == "bearer":
        return Named(
            setting.bearer
            if sort in ("creature", "land")
            else f"the {noun_for(speaker, thing, '')}"
        )
    if is_known(speaker, thing, side):
        named = _again(speaker, thing, side)
    else:
        named = _described(speaker, thing._replace(again=False), side, qualify)
    note(speaker, thing, side)
    # After "a foe shows an item", "its level" would be the foe's.
    speaker.last = key if is_subject or was_last or thing.det == "each" else 0
    return named


def _itself(speaker: WordingState, thing: NounPhrase, aim: Aim) -> str:
    """The card is "it" until something else could be, and then only straight after it acts."""
    setting, last = speaker.setting, speaker.last
    if thing.ref == "you" and speaker.gone.get(SELF_KEY) == "dead":
        if aim == "harm":
            speaker.hear("an ally")
            return "an ally"
        speaker.last = _ITS_SIDE
        is_clear = last in (SELF_KEY, _ITS_SIDE) or not speaker.others_named
        is_clear |= {mention.side for mention in speaker.mentions} == {"ally"}  # all the same side
        return "its side" if is_clear else f"{possessive(setting.itself)} side"
    is_alone = setting.sort == "creature" and not speaker.others_named and last != _ITS_SIDE
    plain = is_alone or last == SELF_KEY
    speaker.last = SELF_KEY if plain or speaker.at_subject or not speaker.others_named else 0
    speaker.self_is_it |= plain
    return "it" if plain else setting.itself


def kind_of(
    speaker: WordingState, thing: NounPhrase, side: Side, qualify: Qualify, several: bool
) -> str:
    """The phrase without its determiner."""
    if _is_stricken(thing):
        thing = with_things(thing)
    if thing.zone == "exile" and thing.side == "foe":
        speaker.looser.append("library")  # any set-aside card will do, since a foe owns none
    speaker.mentions.append(Mention(thing._replace(det="each"), side))  # as yet only a kind
    before, after = adjectives_of(thing)
    noun = noun_for(speaker, thing, side, several)
    state, _, rest = noun.partition(" ")
    if before and state in _STATES and " or " not in noun:  # "fallen Dragon ally"
        before, noun = [state, *before], rest
    words = [*before, noun, *after]
    words += (qualify(qualifier, thing._replace(plural=several)) for qualifier in thing.qualifiers)
    return " ".join(filter(None, (*words, _where(speaker, thing))))


def _is_stricken(thing: NounPhrase) -> bool:
    return any(qualifier.phrase.tag == "stricken" for qualifier in thing.qualifiers)


def _where(speaker: WordingState, thing: NounPhrase) -> str:
    if thing.zone == "library" and thing.det != "top":
        return "in the reserve"
    if thing.zone not in ("among", "banished"):
        return ""
    is_here = (
        speaker.has_set_aside
        or "phased" in speaker.gone.values()
        or speaker.setting.sort == "spell"
    )
    aside = f"set aside by {'this' if is_here else speaker.setting.itself}"
    if thing.zone == "banished":
        return aside
    named = [m.thing for m in speaker.mentions if m.thing.zone and m.thing.zone != "among"]
    if not named and speaker.has_pried:
        return "of that foe's"
    if not named:
        is_turned_up = speaker.cards_matter and "library" in speaker.looser
        return "turned up by this" if is_turned_up else "from among them"
    if named[-1].det == "top" and not named[-1].plural and named[-1].key in speaker.gone:
        return aside
    is_fallen = named[-1].zone == "graveyard" and named[-1].det == "each"
    return (
        "from among those just turned up"
        if is_fallen and speaker.cards_matter
        else "from among them"
    )


def _controller(speaker: WordingState, thing: NounPhrase, side: Side, qualify: Qualify) -> Named:
    owned = thing.parts[0]._replace(again=True) if thing.again else thing.parts[0]
    sort = sort_of(owned, speaker.setting.sort)
    if any(qualifier.phrase.tag == "borrowed" for qualifier in owned.qualifiers):
        raise Unreadable("an owner who is not the controller")  # they are on opposite sides
    if owned.ref == "self":
        return name_thing(speaker, NounPhrase("you"), "", qualify)
    if is_player(owned):
        return name_thing(speaker, owned, "", qualify)
    if sort == "creature" and "died" in speaker.tags and speaker.gone.get(owned.key) == "dead":
        speaker.last = 0
        speaker.mentions += [Mention(NounPhrase(det="a"), side)] * (side == "foe")
        return Named(f"the nearest other {SIDE_NOUNS.get(side, 'creature of the same side')}")
    if sort == "fallen" and owned.again and side != "ally":  # the fallen do nothing themselves
        speaker.last = 0
        if side == "foe":
            speaker.hear("a foe")
            return Named("a foe")
        return Named(f"{possessive(_again(speaker, owned, side).words)} side")
    if owned.again and head_of(owned) == ("permanent",) and _is_stricken(owned):
        return Named("that creature or that thing's owner")
    if owned.again and {"noncreature", "source"} <= nouns_of(owned):
        return Named("that spell's user or that item's owner")
    if owned.again and sort in ("creature", "arrival") and (other := _other_sort(speaker, owned)):
        return Named(f"that {SIDE_NOUNS.get(side, 'creature')} or that {other}'s owner")
    if sort in ("creature", "arrival", "fallen", "land"):
        return name_thing(speaker, owned._replace(words=(("creature",),), zone=""), "", qualify)
    just_named, speaker.last = speaker.last == owned.key, 0
    speaker.others_named = True
    if owned.ref == "exiled":
        speaker.mentions.append(Mention(thing._replace(det="the"), side))
        return Named(_BANISHED)
    if sort in ("spell", "ability"):
        if owned.again or owned.ref:
            is_either = {"spell", "ability"} <= nouns_of(owned).union(*map(nouns_of, owned.parts))
            user = "that spell or ability's user" if is_either else f"that {sort}'s user"
            return Named("its user" if just_named else user)
        spell, speaker.last = name_thing(speaker, owned, "", qualify).words, 0
        return Named(f"the user of {spell}")
    if side == "foe" and sort == "card" and owned.det == "top":
        return Named("a foe")  # a character owns no cards
    if owned.ref == "bearer":
        return Named(f"{name_thing(speaker, owned, '', qualify).words}'s owner")
    if owned.again and "creature" in head_of(owned):  # "target artifact or creature"
        return Named(f"that {SIDE_NOUNS.get(side, 'creature')} or that thing's owner")
    if just_named or not owned.again:
        return Named("its owner")
    return Named(f"{possessive(_again(speaker, owned, side).words)} owner")


def _again(speaker: WordingState, thing: NounPhrase, side: Side) -> Named:
    parts = thing.parts if thing.ref in ("and", "or") else (thing,)
    first = next((part for part in parts if part.ref != "self"), parts[0])
    sort = sort_of(first, speaker.setting.sort)
    if thing.ref == "rest":
        return Named("the rest", True)
    if thing.ref == "monarch":
        return Named(_one_of_a_kind(speaker, thing))
    if thing.ref == "exiled" and any(
        (m.thing.ref, m.thing.key) == ("controller", thing.key) for m in speaker.mentions
    ):
        return Named(_BANISHED)
    if thing.ref in ("and", "or"):
        sorts = {sort_of(part, speaker.setting.sort) for part in thing.parts}
        if "creature" in sorts and sorts & {"item", "magic"}:
            several = thing.plural or thing.ref == "and"
            return Named(
                "those creatures and things" if several else "that creature or thing", several
            )
        if sorts == {"fallen"} and not thing.plural and ("card",) in map(head_of, parts):
            return Named("that card")
        if thing.ref == "or" and not thing.plural and sorts == {"creature", "held"}:
            return Named(f"that card or {SIDE_NOUNS.get(side, 'creature')}")
    if sort in ("creature", "arrival") or (sort == "fallen" and base_sort(first) == "creature"):
        is_mixed = len({speaker.side(part) for part in parts}) > 1
        noun = "creature" if is_mixed else SIDE_NOUNS.get(side, "creature")
        noun = f"summoned {noun}" if "token" in nouns_of(first) else noun
        if first.det == DOUBLE:
            noun = "double"
        elif head_of(first) == ("Vehicle",) and not parts[1:]:
            noun = noun_for(speaker, first, "")
        elif (head_of(first), side, thing.plural) == (("commander",), "ally", False) and not parts[
            1:
        ]:
            return Named("the boss")
        elif _is_anything(thing, side):
            noun = "source"
        elif noun == "creature" and _is_of_one_tribe(thing):
            noun = noun_for(speaker, thing._replace(zone=""), "")
        elif other := _other_sort(speaker, first):
            noun = f"{noun} or {other}"
        elif not thing.plural and (words := told_apart(speaker, thing, side, noun)):
            return Named(words)
    elif (sort, side) == ("fallen", "foe") and head_of(first) == ("card",):
        noun = _fallen_foe(speaker, first)
    elif sort in ("card", "held", "fallen"):
        noun = "item" if sort == "held" and side == "foe" else "card"
        sorts = {*map(noun_sort, head_of(thing))}
        noun = sorts.pop() if sort == "fallen" and sorts in ({"item"}, {"spell"}) else noun
        if speaker.gone.get(thing.key) == "phased" and cards_since(speaker, thing):
            return Named(f"the set-aside {plural(noun)}", True)
    else:
        noun = "double" if first.det == DOUBLE else noun_for(speaker, first, "")
    if thing.plural:
        return Named(f"those {' and '.join(map(plural, noun.split(' or ')))}", True)
    return Named(f"that {noun}")


def _is_anything(thing: NounPhrase, side: Side) -> bool:
    is_plain = thing.words == (("source",),) and not (thing.plural or thing.qualifiers)
    return is_plain and side == "either"


def _is_of_one_tribe(thing: NounPhrase) -> bool:
    head = head_of(thing)
    return len(head) == 1 and head[0] in CREATURE_TYPES and not nouns_of(thing) & {"card", "spell"}


def _other_sort(speaker: WordingState, thing: NounPhrase) -> str:
    """What else than a creature it may be, as the text first put it."""
    head = head_of(thing)
    if head == ("permanent",):
        is_risen = thing.ref == "risen"
        said = (
            m.thing
            for m in speaker.mentions
            if m.thing.key == thing.key or (is_risen and m.thing.zone == "graveyard")
        )
        head = tuple(noun for earlier in said for noun in head_of(earlier))
    sorts = {noun_sort(noun) for noun in head if noun != "battle"} & {"item", "magic"}
    return (
        "thing" if len(sorts) > 1 or "thing" in head else _SORT_NOUNS[sorts.pop()] if sorts else ""
    )


def _fallen_foe(speaker: WordingState, thing: NounPhrase) -> str:
    """A fallen character is no card, so a card that is looked into may be anyone's."""
    if speaker.at_question:
        if not thing.side:
            speaker.unside(thing)
        raise Unreadable("a kind of card among the foes' fallen")
    return "fallen foe"


def _one_of_a_kind(speaker: WordingState, thing: NounPhrase) -> str:
    speaker.looser += ["tempted"] if thing.ref == "champion" else []
    if thing.ref == "monarch" and speaker.setting.you == "the holder":
        return "the wearer of the crown"
    if thing.ref == "defender" and speaker.setting.cursed:  # the attacker is itself a foe
        return f"{possessive(speaker.setting.bearer)} target"
    return _ONE_OF_A_KIND[thing.ref]


def _banished(speaker: WordingState, thing: NounPhrase) -> str:
    """What another ability exiled, which this one's words may or may not show."""
    nouns, s = nouns_of(thing), "s" * thing.plural
    if nouns == {"creature"}:
        return _BANISHED + s
    if thing.det == SET_ASIDE or speaker.setting.sort == "spell" or speaker.setting.banishes_cards:
        return f"the set-aside card{s}"
    return f"the card{s} or creature{s} that {'were' if s else 'was'} banished"


def _needs_other(speaker: WordingState, thing: NounPhrase, side: Side) -> bool:
    """A foe is always other than the monster that names it, and an ally other than a foe."""
    follows_a_foe = (side, speaker.setting.sort) == ("ally", "spell") and not thing.side
    follows_a_foe &= any(m.side == "foe" and m.thing.key for m in speaker.mentions)
    return not (side == "foe" or follows_a_foe) or has_peer(speaker, thing, side)


def _described(speaker: WordingState, thing: NounPhrase, side: Side, qualify: Qualify) -> Named:
    several = thing.plural
    if thing.ref == "exiled":
        return Named(_banished(speaker, thing), several)
    if thing.ref in _ONE_OF_A_KIND:
        return Named(_one_of_a_kind(speaker, thing))
    if thing.ref in LINKED:
        thing = with_things(thing)
        kind = kind_of(speaker, thing, side if is_player(thing) else "", qualify, several)
        return Named(f"the {LINKED[thing.ref]} {kind}", several)
    if thing.ref == "rest":
        if "phased" in speaker.gone.values() and any(
            m.thing.ref == "rest" for m in speaker.mentions
        ):
            return Named("the other set-aside cards", True)
        return Named("the rest" if several else "the other", several)
    count = thing.number and count_words(speaker, thing.number)
    if thing.ref == "some":
        return Named(f"{count} of them", several)
    if _is_anything(thing, side):
        return Named("anything")
    if is_that_foe(speaker, thing, side):
        speaker.merged.add(thing.key)
        return name_thing(speaker, thing.parts[0]._replace(again=True), "harm", qualify)
    if thing.det == "top":
        speaker.looser += ["library"] if side == "foe" else []
        if count == "that many":
            cards = "many cards from the top of the reserve"
            return Named(
                f"as {cards} as {speaker.quantity}" if speaker.quantity else f"that {cards}", True
            )
        return Named(f"the next {f'{count} cards' if count else 'card'} of the reserve", several)
    other = thing.other and _needs_other(speaker, thing, side)
    besides = other and side == "ally" and stands_in(speaker) and not has_peer(speaker, thing, side)
    kind = kind_of(speaker, thing, side, qualify, several)
    if besides and sort_of(thing, "") == speaker.setting.sort == "creature":
        other, kind = False, f"{kind} other than {speaker.setting.itself}"
    if (thing.side, side) == ("target", "either") and (several or thing.det == "each"):
        kind += " on one chosen side"
    if thing.det in ("a", "target") and not several:
        chosen = thing.det == "target" and side == "either" and kind.startswith("creature")
        return Named(f"another {kind}" if other else f"any one {kind}" if chosen else a(kind))
    det = count or ("" if thing.det == "target" else thing.det)
    return Named(" ".join(filter(None, (det, "other" if other else "", kind))), several)
