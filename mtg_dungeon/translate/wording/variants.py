"""Choosing among a phrase's wordings, by what is acted on."""

import re

from mtg_dungeon.data.phrases import Aim, Wording
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import Landless, Thing, Unreadable
from mtg_dungeon.translate.wording.sorts import base_sort, head_of, noun_sort, sort_of
from mtg_dungeon.translate.wording.speaker import Speaker

FIELD = re.compile(r"\{([^{}]+)\}")


def _fallen_sort(thing: Thing) -> str:
    """Only a creature rises, so a list that holds other things too is one of cards."""
    if "noncreature" in nouns_of(thing):
        return "item"
    parts = thing.parts if thing.ref in ("and", "or") else (thing,)
    sorts = {noun_sort(noun) for part in parts for noun in head_of(part)} - {"land"}
    return "card" if len(sorts) > 1 and "creature" in sorts else base_sort(parts[0])


def _is_brought_in(thing: Thing) -> bool:
    """Whether it would be raised, and not used again as a spell is."""
    return {"card", "spell"}.isdisjoint(map(noun_sort, head_of(thing))) and not thing.parts


def choose(speaker: Speaker, wording: Wording, focus: Thing, aim: Aim, strict: bool) -> str:
    """The variant for what is acted on. A `strict` wording with no variants fits only creatures."""
    sort = sort_of(focus, speaker.setting.sort)
    fault = Landless if sort == "land" and "card" not in nouns_of(focus) else Unreadable
    if isinstance(wording, str):
        if strict and sort != "creature":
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
