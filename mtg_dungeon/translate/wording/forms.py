"""The forms in which a wording can ask for a thing: `{what's}`, `{what:each}`, `{what:first}`."""

from collections.abc import Callable
from typing import NamedTuple

from mtg_dungeon.data.phrases import Aim
from mtg_dungeon.data.types import ADJECTIVES, LINKED, NOUNS
from mtg_dungeon.english import a, counted, listed, possessive
from mtg_dungeon.translate.parsing.referents import SELF_KEY, nouns_of
from mtg_dungeon.translate.parsing.tree import Amount, Side, Thing, Unreadable
from mtg_dungeon.translate.wording.amounts import count_words, known
from mtg_dungeon.translate.wording.sorts import head_of, noun_sort, sort_of, with_things
from mtg_dungeon.translate.wording.speaker import Speaker
from mtg_dungeon.translate.wording.things import Named, Qualify, kind_of, name_thing

LANDS = "the round number plus 2"
_SHORT_NAME = 3  # spaces


class Said(NamedTuple):
    """`plural` is None where the words are no subject for a verb."""

    words: str
    plural: bool | None = None


class _Asked(NamedTuple):
    speaker: Speaker
    thing: Thing
    aim: Aim
    qualify: Qualify

    def name(self, **changes: object) -> Named:
        thing = self.thing._replace(**changes)  # type: ignore[arg-type]
        return name_thing(self.speaker, thing, self.aim, self.qualify)

    def kind(self, side: Side = "", several: bool = False) -> str:
        if self.thing.ref:
            raise Unreadable("the kind of one thing")
        self.speaker.others_named |= sort_of(self.thing, "") == "creature"
        self.speaker.last = self.thing.key
        return kind_of(self.speaker, self.thing, side, self.qualify, several)

    @property
    def side(self) -> Side:
        return self.speaker.side(self.thing, self.aim)

    @property
    def is_land(self) -> bool:
        return sort_of(self.thing, self.speaker.setting.sort) == "land"


def in_form(speaker: Speaker, thing: Thing, form: str, aim: Aim, qualify: Qualify) -> Said:
    asked = _Asked(speaker, thing, aim, qualify)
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


def is_foe(speaker: Speaker, thing: Thing) -> bool:
    return speaker.side(thing) == "foe" and thing.ref != "bearer"


def _statistic(asked: _Asked, form: str) -> str:
    speaker, thing = asked.speaker, asked.thing
    is_self = thing.ref == "self" or (thing.ref == "you" and speaker.setting.sort == "creature")
    just_named = speaker.last == (SELF_KEY if is_self else thing.key) and (thing.again or is_self)
    just_named &= is_self or not speaker.self_is_it
    named = asked.name()
    owner = ("their" if named.plural else "its") if just_named else possessive(named.words)
    if named.words == "that foe" and thing.key == speaker.lashing and not just_named:
        owner = "the attacker's"  # "that foe" would be its victim
    if form == "'s":
        return owner
    if is_self and named.words != "it" and not just_named:
        speaker.last = 0  # after "above Yorvo's level", "it" would be whoever is compared
    is_level = form == "level" or speaker.side(thing) == "foe"  # a character's numbers all are
    number = "level" if is_level else "attack bonus" if form == "power" else "AC"
    is_long = not just_named and not is_self and named.words.count(" ") > _SHORT_NAME
    words = f"the {number} of {named.words}" if is_long else f"{owner} {number}"
    return f"{words} minus {speaker.setting.table.rules.base_ac}" if number == "AC" else words


def _tally(asked: _Asked, each: bool) -> str:
    thing = asked.thing
    if thing.ref in ("and", "or"):
        tallies = (_tally(asked._replace(thing=part), each) for part in thing.parts)
        return (", and again " if each else " plus ").join(tallies)
    if asked.is_land:
        if thing.zone == "graveyard" and not thing.qualifiers:
            asked.speaker.looser.append("land card")
            return "for each round so far" if each else "the round number"
        if (
            thing.zone
            or thing.qualifiers
            or thing.again
            or nouns_of(thing) & {"tapped", "untapped"}
        ):
            raise Unreadable("a count of some lands")
        asked.speaker.looser += [] if thing.words == (("land",),) else ["terrain"]
        return "for each round so far, and twice more" if each else LANDS
    if thing.ref in LINKED:
        raise Unreadable("a count of linked cards")
    if thing.again:
        return f"{'for each of' if each else 'the number of'} {asked.name().words}"
    other = "other " if thing.other else ""
    side = asked.side
    kind = asked._replace(thing=with_things(thing)).kind(side, not each)
    if thing.side == "target" and side == "either":
        kind += " on one chosen side"
    elif thing.zone == "hand" and side == "foe":
        kind += " of that foe" if thing.side == "theirs" else " of a foe"
    return f"{'for each' if each else 'the number of'} {other}{kind}"


def _terrain(asked: _Asked) -> str:
    """Having a Swamp is being in a boggy room, and having many lands is a matter of time."""
    speaker, thing = asked.speaker, asked.thing
    head = head_of(thing)
    count = thing.number and known(speaker, thing.number)
    if thing.zone == "graveyard" and not thing.qualifiers:
        speaker.looser.append("land card")
        return f"it is round {(count or 1) + 1} or later"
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


def _some_land(asked: _Asked) -> str:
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


def _acting(asked: _Asked) -> str:
    """Whatever a side does with its lands, it does once a turn."""
    if asked.thing.ref in ("bearer", "you"):
        whose = asked.name().words
    elif asked.thing.side == "ally":
        whose = asked.speaker.setting.you
    else:
        each = Thing(words=(("creature",),), det="each", side=asked.side, key=asked.thing.key)
        whose = asked._replace(thing=each).name().words
    asked.speaker.last = 0
    return f"{possessive(whose)} turn"


def _if_terrain(asked: _Asked) -> str:
    if "nonbasic" in nouns_of(asked.thing):
        return f", if {_some_land(asked)}"
    if asked.thing.ref == "bearer" or "land" in head_of(asked.thing):
        return ""
    return f", if {_terrain(asked._replace(thing=Thing(words=asked.thing.words[-1:])))}"


def _hit_points(asked: _Asked) -> str:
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
    return f"{count.value} hit points" if value is None else counted(value, "hit point")


def _first(asked: _Asked) -> str:
    """A search takes the first cards that fit."""
    thing = asked.thing
    if thing.ref == "or":
        return listed((_first(asked._replace(thing=part)) for part in thing.parts), "or")
    kind = asked.kind(several=thing.plural)
    if thing.plural and not thing.number:
        return f"{thing.det} {kind} from the reserve"
    count = count_words(asked.speaker, thing.number) if thing.number and thing.plural else ""
    fewer = " (or fewer)" * count.startswith("up to ")
    first = f"first {count.removeprefix('up to ')}".strip()
    if thing.qualifiers:  # "in the reserve" would seem to be a part of them
        return f"the reserve's {first} {kind}{fewer}"
    return f"the {first} {kind} in the reserve{fewer}"


def _chosen(asked: _Asked) -> Named:
    """What a foe sacrifices is one of the foes, and they say which."""
    if asked.thing.ref or asked.thing.again:
        return asked.name()
    named = asked.name()
    picked = asked.thing.det not in ("all", "each") and named.words != "that foe"
    return Named(f"{named.words}, chosen by the foes," if picked else named.words, named.plural)


def _own(asked: _Asked) -> str:
    words = asked.name().words.replace("an enemy", "one").replace("enemy ", "")
    return words if asked.thing.ref else f"{words} of its own"


def _side(asked: _Asked) -> Named:
    """A lone monster seldom casts or draws, so what "you" do, any ally may."""
    if asked.thing.ref != "you":
        return asked.name()
    asked.speaker.others_named, asked.speaker.last = True, 0
    return Named("an ally")


def _unspoken(allowed: Callable[[_Asked], bool]) -> Callable[[_Asked], str]:
    def form(asked: _Asked) -> str:
        if not allowed(asked):
            raise Unreadable("a thing that the wording leaves out")
        return ""

    return form


def _shaken(asked: _Asked) -> Named:
    """Each land that is harmed is the ground under one foe."""
    if asked.side == "ally" or asked.thing.again or asked.thing.zone:
        raise Unreadable("harm to a land of its own")
    thing = asked.thing
    if thing.side == "theirs" and thing.parts[0].det != "each" and not thing.plural:
        return asked._replace(thing=thing.parts[0]._replace(again=True)).name()
    return asked.name(words=(("creature",),), qualifiers=())


def _ground(asked: _Asked) -> Named:
    thing, speaker = asked.thing, asked.speaker
    is_known, speaker.ground_named = speaker.ground_named and thing.again, True
    several = thing.plural or thing.det == "each"
    if not several:
        return Named(f"{'that' if is_known else 'a'} patch of ground")
    if is_known or thing.number:
        count = count_words(speaker, thing.number) if thing.number and not is_known else "those"
        return Named(f"{count} patches of ground", True)
    return Named(f"as many patches of ground as {LANDS}", True)


def _other_things(asked: _Asked) -> str:
    """The rest of what "permanent" means, as narrowed as the foe was."""
    words = (*asked.thing.words[:-1], ("artifact", "enchantment"))
    return asked.name(words=words, side="foe").words


def _dropped(asked: _Asked) -> str:
    """A foe's hand is what it holds, which has no kinds of card."""
    if asked.thing.again or asked.thing.ref:
        return "those items" if asked.thing.plural else "that item"
    if asked.thing.qualifiers or not nouns_of(asked.thing) <= {"nonland", "card"}:
        raise Unreadable("a kind of card in a foe's hand")
    return asked.name(words=(("card",),), zone="hand", side="foe").words


def _any_of(asked: _Asked) -> str:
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


def _of_either_side(asked: _Asked) -> Named:
    """A card that asks whose a creature is may be aimed at anyone's."""
    for aim in ("harm", "help"):
        asked.speaker.side(asked.thing, aim)
    return asked.name()


def _be(asked: _Asked) -> str:
    """The verb of "there is", which cannot be said of something already named."""
    if asked.thing.ref == "self" or asked.thing.again:
        raise Unreadable("control of one thing")
    return "are" if asked.thing.plural else "is"


def _healed(asked: _Asked) -> Named:
    """A monster that has just died leaves its healing to another."""
    is_dead = (
        asked.speaker.setting.sort == "creature" and asked.speaker.gone.get(SELF_KEY) == "dead"
    )
    return _side(asked) if is_dead else asked.name()


def _source(asked: _Asked) -> str:
    if asked.thing.ref in ("self", "you"):
        return ""
    named = asked._replace(aim="" if asked.thing.again else "help").name()
    asked.speaker.lashing = asked.thing.key
    return f"{named.words} {'each lash' if named.plural else 'lashes'} out, and "


_FORMS: dict[str, Callable[[_Asked], str | Named]] = {
    "number": lambda asked: _tally(asked, each=False),
    "each": lambda asked: _tally(asked, each=True),
    "allied": lambda asked: _tally(asked._replace(aim="help"), each=True),
    "terrain": _terrain,
    "terrain if": _if_terrain,
    "acting": _acting,
    "turn": lambda asked: _acting(asked) + _if_terrain(asked),
    "hit points": _hit_points,
    "first": _first,
    "chosen": _chosen,
    "own": _own,
    "side": _side,
    "source": _source,
    "healed": _healed,
    "shaken": _shaken,
    "ground": _ground,
    "things": _other_things,
    "dropped": _dropped,
    "kind": lambda asked: asked.kind(),
    "kinds": lambda asked: asked.kind(several=True),
    "enemy": lambda asked: asked.kind("foe"),
    "sided": lambda asked: "other " * asked.thing.other + asked.kind(asked.side),
    "a": lambda asked: a(asked.kind()),
    "any of": _any_of,
    "only": lambda asked: f", who must be {a(asked.kind())}",
    "other": lambda asked: asked.name(other=True, side="ally"),
    "unused": lambda asked: asked.name(zone="" if asked.thing.again else "hand"),
    "cards": lambda asked: asked.name(words=(("card",),), zone="hand", qualifiers=()),
    "bodily": lambda asked: "" if "source" in nouns_of(asked.thing) else ", except by spells",
    "be": _be,
    "lifeless": _unspoken(
        lambda asked: not any("creature" in nouns_of(t) for t in (asked.thing, *asked.thing.parts))
    ),
    "given up": lambda asked: asked._replace(thing=with_things(asked.thing)).name(),
    "from each": lambda asked: " from each" * (asked.thing.plural or asked.thing.det == "each"),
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
    "ours": _unspoken(lambda asked: asked.side != "foe"),
    "drawn": _unspoken(lambda asked: asked.thing.ref not in ("bearer", "self")),
    "fresh": _unspoken(lambda asked: not asked.thing.again),
    "plain": _unspoken(lambda asked: not (asked.thing.qualifiers or asked.thing.ref)),
}
