"""The forms in which a wording can ask for a thing: `{what's}`, `{what:each}`, `{what:first}`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mtg_dungeon.english import a, listed, possessive
from mtg_dungeon.translate.parsing.referents import SELF_KEY, nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Side, Unreadable
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, AS_LIVING, LINKED
from mtg_dungeon.translate.wording.amounts import count_words
from mtg_dungeon.translate.wording.lands import (
    LANDS,
    acting,
    as_ground,
    as_hit_points,
    as_terrain,
    if_terrain,
    shaken,
)
from mtg_dungeon.translate.wording.noun_request import NounRequest
from mtg_dungeon.translate.wording.sorts import base_sort, by_sort, head_of, with_things
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.things import Named, Qualify

_AFTER_BE = ("attacking ", "in melee ", "of ", "hurt ")  # "that can fly and is attacking it"
_SHORT_NAME = 3  # spaces


class Said(NamedTuple):
    """`plural` is None where the words are no subject for a verb."""

    words: str
    plural: bool | None = None


def in_form(
    speaker: WordingState, thing: NounPhrase, form: str, aim: Aim, qualify: Qualify
) -> Said:
    asked = NounRequest(speaker, thing, aim, partial(_set_apart, speaker, qualify))
    if thing.zone == "exile" and thing.side == "theirs":
        speaker.looser.append("library")  # any set-aside card will do, since a foe owns none
    if thing.ref == "quality":
        words = (" ".join(ADJECTIVES.get(word, (word,))).strip() for word in thing.words[0])
        return Said(
            listed(dict.fromkeys(words), "or")
            .replace("with a", "bearing a")
            .replace("with gear", "bearing gear")
        )
    if form in ("'s", "power", "toughness", "level"):
        return Said(_statistic(asked, form))
    if form in _FORMS:
        said = _FORMS[form](asked)
        return Said(said) if isinstance(said, str) else Said(*said)
    return Said(*asked.name())


def _set_apart(
    speaker: WordingState, qualify: Qualify, qualifier: PhraseMatch, thing: NounPhrase
) -> str:
    """A qualifier's words, kept from seeming to be about whatever stands just before them."""
    if "measure" in qualifier.roles:  # "its attack bonus" would be the thing's own
        speaker.others_named, speaker.last = True, 0
    words = qualify(qualifier, thing)
    before = thing.qualifiers[: thing.qualifiers.index(qualifier)]
    if before and "flying" in before[-1].phrase.pattern and words.startswith(_AFTER_BE):
        return f"and {'are' if thing.plural else 'is'} {words}"
    is_after = any(ADJECTIVES.get(word, ("", ""))[1] for word in nouns_of(thing))
    is_first = thing.qualifiers[:1] == (qualifier,)
    return f"and {words}" if is_after and is_first and words.startswith(("of ", "with ")) else words


def is_foe(speaker: WordingState, thing: NounPhrase) -> bool:
    return speaker.side(thing) == "foe" and thing.ref != "bearer"


def _statistic(asked: NounRequest, form: str) -> str:
    speaker, thing = asked.speaker, asked.thing
    is_self = thing.ref == "self" or (thing.ref == "you" and speaker.setting.sort == "creature")
    just_named = speaker.last == (SELF_KEY if is_self else thing.key) and (thing.again or is_self)
    just_named &= is_self or not speaker.self_is_it
    named = asked.name()
    owner = ("their" if named.plural else "its") if just_named else possessive(named.words)
    if form == "'s":
        return owner
    if is_self and named.words != "it" and not just_named:
        speaker.last = 0  # after "above Yorvo's level", "it" would be whoever is compared
    is_level = form == "level" or speaker.side(thing) == "foe"  # a character's numbers all are
    number = "level" if is_level else "attack bonus" if form == "power" else "AC"
    is_long = not just_named and not is_self and named.words.count(" ") > _SHORT_NAME
    words = f"the {number} of {named.words}" if is_long else f"{owner} {number}"
    return f"{words} minus {speaker.setting.table.rules.base_ac}" if number == "AC" else words


def _tally(asked: NounRequest, each: bool) -> str:
    thing = asked.thing
    if thing.ref in ("and", "or"):
        tallies = (_tally(asked._replace(thing=part), each) for part in thing.parts)
        return (", and again " if each else " plus ").join(tallies)
    if asked.is_land:
        if thing.zone == "graveyard" and not thing.qualifiers:
            asked.speaker.looser.append("land card")
            return "for each round so far" if each else "the round number"
        if thing.zone or thing.qualifiers or thing.again or "untapped" in nouns_of(thing):
            raise Unreadable("a count of some lands")
        asked.speaker.looser += [] if thing.words == (("land",),) else ["terrain"]
        return "for each round so far, and twice more" if each else LANDS
    if thing.ref in LINKED:
        raise Unreadable("a count of linked cards")
    if thing.again:
        return f"{'for each of' if each else 'the number of'} {asked.name().words}"
    if nouns_of(thing) & {"tapped", "untapped"}:  # the word would seem to be said of the first only
        parts = by_sort(thing, asked.speaker.setting.sort, self_apart=False)[1]
        if thing.words == (("tapped",), ("artifact",)) and thing.det != "each":
            parts.append(thing._replace(words=(*thing.words, ("creature",))))  # most have attacked
        if len(parts) > 1:
            apart = tuple(part._replace(det="each") for part in parts)
            return _tally(asked._replace(thing=NounPhrase("and", parts=apart)), each)
    other = "other " if thing.other else ""
    side = asked.side
    if side == "either" and ("attacking",) in thing.words and not thing.qualifiers:
        side = _attacking_side(asked.speaker)
    kind = asked._replace(thing=with_things(thing)).kind(side, not each)
    if thing.side == "target" and side == "either":
        kind += " on one chosen side"
    elif thing.side == "theirs" and side == "either" and thing.zone != "hand":
        kind += " on that side"
    elif thing.zone == "hand" and side == "foe":
        holder = "the chosen foe" if thing.parts else "a foe"
        holder = "that foe" if thing.side == "theirs" else holder
        is_plain = kind.startswith("held ") and not thing.qualifiers
        kind = (
            f"{kind.removeprefix('held ')} held by {holder}" if is_plain else f"{kind} of {holder}"
        )
    elif thing.zone == "hand" and not thing.side and nouns_of(thing) == {"card"}:
        kind += " or foe's held item" if each else " and foes' held items"
    return f"{'for each' if each else 'the number of'} {other}{kind}"


def _attacking_side(speaker: WordingState) -> Side:
    """One side attacks at a time: its own, unless an attack by foes set the ability off."""
    if speaker.setting.one_use or "Quick start" in speaker.names:  # it may come in at any time
        return "either"
    return (
        "foe" if any(m.side == "foe" and m.thing.plural for m in speaker.mentions[:1]) else "ally"
    )


def _first(asked: NounRequest) -> str:
    """A search takes the first cards that fit."""
    thing = asked.thing
    if thing.ref in ("and", "or"):
        firsts = [_first(asked._replace(thing=part)) for part in thing.parts]
        return listed(
            [*(f.removesuffix(" in the reserve") for f in firsts[:-1]), firsts[-1]], thing.ref
        )
    kind = asked.kind(several=thing.plural)
    if thing.plural and not thing.number:
        return f"{thing.det} {kind} from the reserve"
    count = count_words(asked.speaker, thing.number) if thing.number and thing.plural else ""
    fewer = " (or fewer)" * count.startswith("up to ")
    first = f"first {count.removeprefix('up to ')}".strip()
    if thing.qualifiers:  # "in the reserve" would seem to be a part of them
        return f"the reserve's {first}{fewer} {kind}"
    return f"the {first} {kind} in the reserve{fewer}"


def _chosen(asked: NounRequest) -> Named:
    """What a foe sacrifices is one of the foes, and they say which."""
    parts = asked.thing.parts if asked.thing.ref in ("and", "or") else (asked.thing,)
    if asked.thing.again or any(p.ref not in ("", "some") or p.again for p in parts):
        return asked.name()
    named = asked.name()
    picked = parts[-1].det not in ("all", "each") and named.words not in ("that foe", "each foe")
    return Named(f"{named.words}, chosen by the foes," if picked else named.words, named.plural)


def _own(asked: NounRequest) -> str:
    words = asked.name().words.replace("an enemy", "one").replace("enemy ", "")
    return words if asked.thing.ref or asked.thing.again else f"{words} of its own"


def _side(asked: NounRequest) -> Named:
    """A lone monster seldom casts or draws, so what "you" do, any ally may."""
    if asked.thing.ref != "you":
        return asked.name()
    asked.speaker.hear("an ally")
    return Named("an ally")


def _unspoken(allowed: Callable[[NounRequest], bool]) -> Callable[[NounRequest], str]:
    def form(asked: NounRequest) -> str:
        if not allowed(asked):
            raise Unreadable("a thing that the wording leaves out")
        return ""

    return form


def _other_things(asked: NounRequest) -> str:
    """The rest of what "permanent" means, as narrowed as the foe was."""
    barred = nouns_of(asked.thing) & {"nonartifact", "nonenchantment"}
    nouns = tuple(noun for noun in ("artifact", "enchantment") if f"non{noun}" not in barred)
    if not nouns:
        raise Unreadable("things that are neither items nor magical effects")
    words = (*(group for group in asked.thing.words[:-1] if group[0] not in barred), nouns)
    return asked.name(words=words, side="foe").words


def _dropped(asked: NounRequest) -> str:
    """A foe's hand is what it holds, which has no kinds of card."""
    if asked.thing.again or asked.thing.ref:
        return "those items" if asked.thing.plural else "that item"
    if asked.thing.qualifiers or not nouns_of(asked.thing) <= {"nonland", "card"}:
        raise Unreadable("a kind of card in a foe's hand")
    return asked.name(words=(("card",),), zone="hand", side="foe").words


def _any_of(asked: NounRequest) -> str:
    parts = asked.thing.parts if asked.thing.ref in ("and", "or") else (asked.thing,)
    cards = (part._replace(words=(*part.words[:-1], ("card",))) for part in parts)
    plain = (
        part
        if len(part.words) > 1 or part.qualifiers
        else part._replace(words=(("spell",), ("card",)))
        for part in cards
    )
    return listed(
        (a(asked._replace(thing=part._replace(plural=False)).kind()) for part in plain), "or"
    )


def _of_either_side(asked: NounRequest) -> Named:
    """A card that asks whose a creature is may be aimed at anyone's."""
    for aim in ("harm", "help"):
        asked.speaker.side(asked.thing, aim)
    return asked.name()


def _be(asked: NounRequest) -> str:
    """The verb of "there is", which cannot be said of something already named."""
    if asked.thing.ref == "self" or asked.thing.again:
        raise Unreadable("control of one thing")
    if "commander" in nouns_of(asked.thing) and asked.side == "foe":
        raise Unreadable("a boss of the party")
    return "are" if asked.thing.plural else "is"


def _healed(asked: NounRequest) -> Named:
    """A monster that has just died leaves its healing to another."""
    is_dead = (
        asked.speaker.setting.sort == "creature" and asked.speaker.gone.get(SELF_KEY) == "dead"
    )
    return _side(asked) if is_dead else asked.name()


def _source(asked: NounRequest) -> Named:
    is_striker = not asked.thing.again and base_sort(asked.thing) == "creature"
    named = asked._replace(aim="help" if is_striker else "").name()
    return Named(named.words + " each" * named.plural, named.plural)


def _living(asked: NounRequest) -> str:
    """A creature that is an artifact is a construct, not an item."""
    head = head_of(asked.thing)
    if AS_LIVING.keys().isdisjoint(head) or "creature" in head:
        return a(asked.kind())
    words = asked.thing.words
    kinds = (
        asked.thing._replace(words=tuple((n,) if g == head else g for g in words)) for n in head
    )
    return listed(
        (
            AS_LIVING.get(n) or a(asked._replace(thing=k).kind())
            for n, k in zip(head, kinds, strict=True)
        ),
        "or",
    )


def _bodily(asked: NounRequest) -> str:
    is_body = base_sort(asked.thing) == "creature" and "source" not in nouns_of(asked.thing)
    return ", except by spells" * is_body


def _holder(asked: NounRequest) -> str:
    is_borne = any(part.ref == "bearer" for part in asked.thing.parts)
    return asked.speaker.setting.bearer if is_borne else "that foe"


def _has_harmed(speaker: WordingState) -> bool:
    return "harms" in speaker.tags


def _empty_handed(asked: NounRequest) -> str:
    """Any foe can be maimed, so only an order to drop something can fail."""
    if "Disarm" not in asked.speaker.names[:1]:
        raise Unreadable("who can't")
    return "with nothing to drop"


def _as_any_card(asked: NounRequest) -> Named:
    """Any card stands in for a land, unless the land is what spares a larger discard."""
    named = asked.name(words=(("card",),), zone="hand", qualifiers=())
    if asked.speaker.willing and "Cast off" in asked.speaker.names:
        return Named(f"{named.words} and a d6 shows 1 or 2", named.plural)
    return named


def _sided(asked: NounRequest) -> str:
    """After "a creature uses a spell", "other" would seem to mean other than its user."""
    is_unclear = asked.thing.other and asked.speaker.others_named
    kind = asked.kind(asked.side)
    if is_unclear:
        return f"{kind} other than {asked.speaker.setting.itself}"
    return "other " * asked.thing.other + kind


_FORMS: dict[str, Callable[[NounRequest], str | Named]] = {
    "number": lambda asked: _tally(asked, each=False),
    "each": lambda asked: _tally(asked, each=True),
    "allied": lambda asked: _tally(asked._replace(aim="help"), each=True),
    "terrain": as_terrain,
    "terrain if": if_terrain,
    "acting": acting,
    "turn": lambda asked: acting(asked) + if_terrain(asked),
    "hit points": as_hit_points,
    "first": _first,
    "chosen": _chosen,
    "own": _own,
    "side": _side,
    "source": _source,
    "healed": _healed,
    "shaken": shaken,
    "ground": as_ground,
    "things": _other_things,
    "dropped": _dropped,
    "kind": lambda asked: asked.kind(),
    "kinds": lambda asked: asked.kind(several=True),
    "enemy": lambda asked: asked.kind("foe"),
    "sided": _sided,
    "a": lambda asked: a(asked.kind()),
    "living": _living,
    "holder": _holder,
    "empty-handed": _empty_handed,
    "tapped": lambda asked: "entangled" if _has_harmed(asked.speaker) else "spent",
    "discarded": lambda asked: "discarded" + " or dropped" * _has_harmed(asked.speaker),
    "lost": lambda asked: "maimed by this" if _has_harmed(asked.speaker) else "given up for this",
    "advantage": lambda asked: (
        " (a foe's advantage counts as one)" * any(m.side == "foe" for m in asked.speaker.mentions)
    ),
    "any of": _any_of,
    "only": lambda asked: f", who must be {a(asked.kind())}",
    "other": lambda asked: asked.name(other=True, side="ally"),
    "unused": lambda asked: asked.name(zone="" if asked.thing.again else "hand"),
    "cards": _as_any_card,
    "having": lambda asked: "whose side has" if base_sort(asked.thing) == "creature" else "with",
    "bodily": _bodily,
    "be": _be,
    "lifeless": _unspoken(
        lambda asked: not any("creature" in nouns_of(t) for t in (asked.thing, *asked.thing.parts))
    ),
    "given up": lambda asked: asked._replace(thing=with_things(asked.thing)).name(),
    "one": lambda asked: (
        asked.name()
        if asked.thing.det != "target" or asked.thing.again
        else f"one chosen {asked.kind('ally')}"
    ),
    "picked": lambda asked: (
        _first(asked)
        if len(nouns_of(asked.thing)) > 1 or asked.thing.qualifiers
        else f"{asked.name().words} of its choice from the reserve"
    ),
    "strangers": _unspoken(
        lambda asked: not any(t.again or t.ref == "self" for t in (asked.thing, *asked.thing.parts))
    ),
    "or": lambda asked: "and" if asked.thing.det in ("all", "each") else "or, by choice,",
    "card": lambda asked: Named("that card") if asked.thing.ref == "risen" else asked.name(),
    "either": _of_either_side,
    "spared": _unspoken(lambda asked: not _has_harmed(asked.speaker)),  # harm fells no ally
    "ours": _unspoken(lambda asked: asked.side != "foe"),
    "drawn": _unspoken(lambda asked: asked.thing.ref not in ("bearer", "self")),
    "fresh": _unspoken(lambda asked: not asked.thing.again),
    "plain": _unspoken(lambda asked: not (asked.thing.qualifiers or asked.thing.ref)),
}
