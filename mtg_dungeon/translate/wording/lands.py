"""The forms that stand in for lands, which a dungeon has none of."""

from mtg_dungeon.english import counted, listed, possessive
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import Amount, NounPhrase, Unreadable
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS
from mtg_dungeon.translate.wording.amounts import count_words, known
from mtg_dungeon.translate.wording.noun_request import NounRequest
from mtg_dungeon.translate.wording.sorts import head_of, noun_sort
from mtg_dungeon.translate.wording.things import Named

LANDS = "the round number plus 2"


def as_terrain(asked: NounRequest) -> str:
    """Having a Swamp is being in a boggy room, and having many lands is a matter of time."""
    speaker, thing = asked.speaker, asked.thing
    head = head_of(thing)
    count = thing.number and known(speaker, thing.number)
    if thing.zone == "graveyard" and not thing.qualifiers:
        speaker.looser.append("land card")
        return f"it is round {(count or 1) + 1} or later"
    if any("same name" in qualifier.phrase.pattern for qualifier in thing.qualifiers):
        speaker.looser.append("terrain")  # most decks have many of one basic land
        thing = thing._replace(qualifiers=thing.qualifiers[1:])
    if thing.qualifiers or thing.zone or any(noun_sort(noun) != "land" for noun in head):
        raise Unreadable("some lands")
    if (
        thing.number
        and count is not None
        and thing.number.bound.startswith("or")
        and "land" in head
    ):
        speaker.looser += [] if thing.words == (("land",),) else ["terrain"]
        speaker.quantity = LANDS
        when = "later" if thing.number.bound == "or more" else "earlier"
        return f"it is round {max(count - 2, 2)} or {when}"
    if thing.words == (("snow",), ("land",)):
        speaker.looser.append("terrain")
        return f"the room is {'not ' if thing.det == 'no' else ''}icy"
    if "land" in head:
        return _some_land(asked)
    if len(thing.words) > 1 and thing.words[:-1] != (("basic",),):
        raise Unreadable("a land")
    speaker.looser.append("terrain")
    speaker.quantity = LANDS if thing.number else speaker.quantity
    looks = listed((NOUNS[noun][1] for noun in head), "or")
    is_many = thing.number and thing.number.bound == "or more" and (count or 0) > 3
    late = f", and it is round {(count or 0) - 2} or later" if is_many else ""
    return f"the room is {'not ' if thing.det == 'no' else ''}{looks}{late}"


def _some_land(asked: NounRequest) -> str:
    """Lands that are left untapped are an action not yet taken."""
    thing, nouns = asked.thing, nouns_of(asked.thing)
    asked.speaker.looser.append("ready lands")
    if nouns & {"basic", "nonbasic"}:
        return f"the room is {'built' if ('basic' in nouns) == (thing.det == 'no') else 'natural'}"
    if not nouns & {"tapped", "untapped"}:
        raise Unreadable("a land")
    who = "a foe" if thing.side == "foe" else asked.speaker.setting.you
    has_acted = ("untapped" in nouns) == (thing.det == "no")
    return f"{who} has {'' if has_acted else 'not yet '}acted this round"


def acting(asked: NounRequest) -> str:
    """Whatever a side does with its lands, it does once a turn."""
    if asked.thing.ref in ("bearer", "you"):
        whose = asked.name().words
    elif asked.thing.side == "ally":
        whose = asked.speaker.setting.you
    else:
        each = NounPhrase(words=(("creature",),), det="each", side=asked.side, key=asked.thing.key)
        whose = asked._replace(thing=each).name().words
    asked.speaker.last = 0
    return f"{possessive(whose)} turn"


def if_terrain(asked: NounRequest) -> str:
    if "nonbasic" in nouns_of(asked.thing):
        return f", if {_some_land(asked)}"
    if asked.thing.ref == "bearer" or "land" in head_of(asked.thing):
        return ""
    return f", if {as_terrain(asked._replace(thing=NounPhrase(words=asked.thing.words[-1:])))}"


def as_hit_points(asked: NounRequest) -> str:
    """A land is as good as one mana, and so as one hit point."""
    thing = asked.thing.parts[0] if asked.thing.ref == "or" else asked.thing
    if thing.ref == "and" and not any(part.plural for part in thing.parts):
        return counted(len(thing.parts), "hit point")
    if any("counter" in qualifier.roles for qualifier in thing.qualifiers):
        raise Unreadable("a land with a mark")
    if thing.det == "any number of":
        return f"any number of hit points, up to {LANDS}"
    if thing.det in ("all", "each") or (thing.plural and not thing.number):
        return f"hit points equal to {LANDS}"
    count = thing.number or Amount(1)
    value = known(asked.speaker, count)
    points = f"{count.value} hit points" if value is None else counted(value, "hit point")
    return f"up to {points}" if count.bound == "up to" and asked.aim == "harm" else points


def shaken(asked: NounRequest) -> Named:
    """Each land that is harmed is the ground under one foe."""
    if asked.side == "ally" or asked.thing.again or asked.thing.zone:
        raise Unreadable("harm to a land of its own")
    thing = asked.thing
    if thing.side == "theirs" and thing.parts[0].det != "each" and not thing.plural:
        return asked._replace(thing=thing.parts[0]._replace(again=True)).name()
    return asked.name(words=(("creature",),), qualifiers=())


def as_ground(asked: NounRequest) -> Named:
    thing, speaker = asked.thing, asked.speaker
    is_known, speaker.ground_named = speaker.ground_named and thing.again, True
    several = thing.plural or thing.det == "each"
    if not several:
        return Named(f"{'that' if is_known else 'a'} patch of ground")
    if is_known or thing.number:
        count = count_words(speaker, thing.number) if thing.number and not is_known else "those"
        return Named(f"{count} patches of ground", True)
    return Named(f"as many patches of ground as {LANDS}", True)
