"""Choosing among a phrase's wordings, by what is acted on."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from mtg_dungeon.translate.parsing.referents import SELF_KEY, nouns_of
from mtg_dungeon.translate.parsing.tree import (
    SELF,
    Landless,
    NounPhrase,
    PhraseMatch,
    Side,
    Unreadable,
)
from mtg_dungeon.translate.phrasebook import Aim, Wording
from mtg_dungeon.translate.wording.aims import aim_of
from mtg_dungeon.translate.wording.sorts import base_sort, by_sort, head_of, noun_sort, sort_of
from mtg_dungeon.translate.wording.state import WordingState

FIELD = re.compile(r"\{([^{}]+)\}")
SILENT = "{who:skip}"  # the wording of a step such as "shuffle"

_SELF = SELF._replace(key=SELF_KEY)
_ABOUT_THE_SUBJECT = frozenset({"state", "event", "fact"})


class Variant(NamedTuple):
    """A wording, with its roles and the one that it is aimed at."""

    template: str
    roles: Mapping[str, Any]
    aimed: str


def variants_of(
    speaker: WordingState, reading: PhraseMatch, who: NounPhrase | None
) -> tuple[str, list[Variant]]:
    """A variant for each sort of thing acted on, and the word that joins them."""
    phrase, aim = reading.phrase, aim_of(reading)
    roles = {"who": who, **reading.roles} if who else dict(reading.roles)
    focus = "what" if "what" in roles else "who" if reading.sort in _ABOUT_THE_SUBJECT else ""
    aimed = "what" if "what" in roles and phrase.foe is None else "who"
    wording = _for_its_doer(speaker, reading, roles, aim)
    if who and "what" in roles:
        roles["what"] = _as_acted_on(speaker, reading, who, roles["what"], wording)
    if not isinstance(wording, str):
        wording = _for_the_case(speaker, wording, who, roles)
    if phrase.tag == "defects" and speaker.side(roles["what"]) == "foe":
        raise Unreadable("no wording for: a foe that joins the foes")
    if phrase.tag == "charms":
        speaker.side(roles[aimed], aim, insist=True)
    strict = reading.sort in ("act", "state") and bool(focus)
    joiner, parts = "", [roles.get(focus, _SELF)]
    if strict or not isinstance(wording, str):
        joiner, parts = _offered(speaker, reading, who, parts[0])
    own_aim = aim if aimed == focus else ""
    if len(parts) == 1:
        roles |= {focus: parts[0]} if focus else {}
        return joiner, [
            Variant(_template(speaker, wording, parts[0], own_aim, strict), roles, aimed)
        ]
    templates = [_template(speaker, wording, part, own_aim, strict) for part in parts]
    if len({*templates}) == 1:
        return "", [Variant(templates[0], roles, aimed)]
    return joiner, [
        Variant(template, roles | {focus: part} if focus else roles, aimed)
        for template, part in zip(templates, parts, strict=True)
    ]


def _for_its_doer(
    speaker: WordingState, reading: PhraseMatch, roles: dict[str, Any], aim: Aim
) -> Wording:
    """A row may differ when a foe acts. What either side then acts on is its own."""
    phrase = reading.phrase
    if phrase.foe is None or "who" not in roles:
        return phrase.say
    side = speaker.side(roles["who"], aim)
    group = roles["who"].parts if roles["who"].ref in ("and", "or") else ()
    if len({speaker.side(part, aim) for part in group}) > 1:
        raise Unreadable("no wording for: both sides at once")
    if "what" in roles and not roles["what"].side and side != "either":
        if reading.sort != "fact":
            speaker.settle(roles["what"], side)
        roles["what"] = _on_side(roles["what"], side)
    return phrase.foe if side == "foe" else phrase.say


def _as_acted_on(
    speaker: WordingState, reading: PhraseMatch, who: NounPhrase, what: NounPhrase, wording: Wording
) -> NounPhrase:
    aim = aim_of(reading)
    if aim == "help" and reading.sort == "act" and who.det in ("a", "each", "target"):
        speaker.side(who, aim)  # what any player may do for itself, only allies do
    if what.zone == "hand" and reading.verb == "reveals":
        speaker.side(who, "harm")
    if who.ref == "you" and what.side == "theirs" and what.zone == "graveyard":
        return what._replace(side=speaker.side(what, aim))  # they rise for you
    return what._replace(again=False) if _names_only_by_owner(who, what, wording) else what


def _for_the_case(
    speaker: WordingState,
    wording: Mapping[str, str],
    who: NounPhrase | None,
    roles: Mapping[str, Any],
) -> Wording:
    """The variants that turn on more than the thing that is acted on."""
    what = roles.get("what")
    if who and what and "own" in wording and who.ref == "controller" and who.key == what.key:
        return {**wording, "creature": wording["own"]}
    if who and what and "by another" in wording:
        return _by_source(wording, who, what)
    if "used land" in wording and _grants_action(roles):
        return {**wording, "land": wording["used land"]}
    return wording["milled"] if speaker.cards_matter and "milled" in wording else wording


def _offered(
    speaker: WordingState, reading: PhraseMatch, who: NounPhrase | None, target: NounPhrase
) -> tuple[str, list[NounPhrase]]:
    """The table has no lands, so a choice that offers one is a choice among the rest."""
    joiner, parts = by_sort(target, speaker.setting.sort, reading.sort == "act")
    is_terrain = reading.sort == "fact" and reading.verb.startswith("control")
    is_price = reading.phrase.tag == "spends" and bool(who and who.ref == "you")
    if joiner == "or" and not (is_terrain or is_price):
        parts = [part for part in parts if sort_of(part, speaker.setting.sort) != "land"]
    if not parts:
        raise Unreadable("a choice of lands")
    return joiner, parts


def _template(
    speaker: WordingState, wording: Wording, part: NounPhrase, aim: Aim, acted_on: bool
) -> str:
    """What is done to lands is left out, unless it is a harm to its own side's."""
    try:
        return choose(speaker, wording, part, aim, acted_on)
    except Landless:
        if not acted_on or (aim == "harm" and speaker.side(part) == "ally"):
            raise
        speaker.looser.append("landless")
        return ""


def _by_source(wording: Mapping[str, str], who: NounPhrase, what: NounPhrase) -> Wording:
    """A source of damage is named, unless it is the card, or is one with whom it hurts."""
    if who.ref in ("self", "you"):
        return wording
    if what.ref == "controller" and what.key == who.key and sort_of(who, "") == "creature":
        return {"creature": wording["creature"].replace("{what}", "{who:harm}{what:skip}")}
    return {"creature": wording["by another"]}


def _grants_action(roles: Mapping[str, Any]) -> bool:
    return any(": " in grant.text for grant in roles["grants"])


def _on_side(thing: NounPhrase, side: Side) -> NounPhrase:
    is_list = thing.ref in ("and", "or")
    parts = tuple(p if p.side or p.ref else p._replace(side=side) for p in thing.parts)
    return thing._replace(side=side, parts=parts if is_list else thing.parts)


def _names_only_by_owner(who: NounPhrase, what: NounPhrase, wording: Wording) -> bool:
    """In "target creature's owner puts it on top", the wording leaves out the owner."""
    if who.ref != "controller" or who.parts[0].again or who.parts[0].key != what.key:
        return False
    templates = [wording] if isinstance(wording, str) else wording.values()
    return any(SILENT in template for template in templates)


def _fallen_sort(thing: NounPhrase) -> str:
    """Only a creature rises, so a list that holds other things too is one of cards."""
    if "noncreature" in nouns_of(thing):
        return "item"
    parts = thing.parts if thing.ref in ("and", "or") else (thing,)
    sorts = {noun_sort(noun) for part in parts for noun in head_of(part)} - {"land"}
    return "card" if len(sorts) > 1 and "creature" in sorts else base_sort(parts[0])


def _is_brought_in(thing: NounPhrase) -> bool:
    """Whether it would be raised, and not used again as a spell is."""
    return {"card", "spell"}.isdisjoint(map(noun_sort, head_of(thing))) and not thing.parts


def choose(
    speaker: WordingState, wording: Wording, focus: NounPhrase, aim: Aim, strict: bool
) -> str:
    """The variant for what is acted on. A `strict` wording with no variants fits only creatures."""
    if isinstance(wording, str) and not strict:
        return wording
    sort = sort_of(focus, speaker.setting.sort)
    fault = Landless if sort == "land" and "card" not in nouns_of(focus) else Unreadable
    if isinstance(wording, str):
        if sort != "creature":
            raise fault(f"no wording for: {sort}, “{FIELD.sub('_', wording)}”")
        return wording
    side = speaker.side(focus, aim)
    keys = [f"self {sort}", "self"] if focus.ref == "self" else []
    if state := speaker.gone.get(focus.key):
        living = [f"{state} {side}", state] if sort == "creature" else []
        keys = [f"{state} {sort}", *living, *keys]
    keys += ["summoned"] if side == "ally" and "token" in nouns_of(focus) else []
    keys += ["risen"] if focus.ref == "risen" else []
    keys += [f"borne {sort}"] if focus.ref == "bearer" else []
    keys += [f"theirs {sort}"] if focus.side == "theirs" else []
    base = _fallen_sort(focus) if sort == "fallen" else base_sort(focus)
    keys += [f"{side} {sort} {base}", f"{sort} {base}"]
    if (sort, base) == ("fallen", "card") and _is_brought_in(focus):
        keys += ["fallen creature"]
    elif sort in ("held", "card") and "spell" in nouns_of(focus):
        keys += [f"spell {base}"]
    if (head_of(focus), side, sort) == (("permanent",), "foe", "creature") and not focus.again:
        is_narrowed = focus.qualifiers or not nouns_of(focus) <= {"permanent", "nonland"}
        keys += ["narrowed permanent" if is_narrowed else "permanent"]
    for key in (*keys, f"{side} {sort}", sort, side, "any"):
        if key in wording:
            if not wording[key]:
                fault = Unreadable
                break
            return wording[key]
    nearest = FIELD.sub("_", next(iter(wording.values()), ""))
    raise fault(f"no wording for: {side} {sort}, “{nearest}”")
