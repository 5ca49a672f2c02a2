"""What a move's text calls its owner and its targets."""

import re

from mtg_dungeon.english import some
from mtg_dungeon.games.defences import has_language
from mtg_dungeon.model.effects import Target
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Voice

_OWNERS = {
    "caster": "the caster",
    "host": "the monster",
    "trap": "the trap",
    "fixture": "it",
    "bearer": "the bearer",
    "user": "the user",
}
_EPITHET = re.compile(r",| (?:the|of) ")
_AFTER_HEAD = re.compile(r",| (?:the|of|to|from|in|on|for|with|at|by) ")
_PAIR = re.compile(" (?:and|&) ")


def name_owner(entry: Entry, voice: Voice) -> str:
    """Return what a move calls whoever makes it: `Edgar`, `the shaman`, `the bearer`."""
    if voice != "monster":
        return _OWNERS[voice]
    if entry.is_legendary:
        name = _EPITHET.split(entry.title)[0] or entry.title
        if _PAIR.search(name):
            return "the pair"
        first, *others = name.split() or [name]
        if first == "The":
            return " ".join(("the", *others))
        return first if len(others) > 1 and "." not in first and others[0].istitle() else name
    return f"the {_choose_noun(entry)}"


def is_person(monster: Entry) -> bool:
    """Whether a monster has a name of its own or can speak, and so is never called "it"."""
    return monster.is_legendary or has_language(monster)


def _choose_noun(monster: Entry) -> str:
    """Return one word for a monster: its kind if its title has that, or else the title's head.

    It is the whole title if a minion shares that word.
    """
    title = monster.title.removeprefix("The ")
    kind = (monster.description.split() or ["monster"])[-1]
    head = (_AFTER_HEAD.split(title)[0].split() or [kind])[-1]
    is_plural = head.endswith("s") and not head.endswith(("ss", "us", "is", "os"))
    nouns = [kind] if is_plural else [kind, head] if kind in title.lower().split() else [head]
    shared = {word for minion in monster.minions for word in minion.name.lower().split()}
    return next((noun for noun in nouns if noun.lower() not in shared), title)


def name_target(target: Target, voice: Voice, owner: str, distance: str) -> str:
    """Return a singular subject for the creatures that an effect falls on.

    `distance` is the target's range in the game's words, or empty for the whole room.
    """
    if target.side == "self":
        return owner
    if voice == "trap":
        return "whoever sets it off" if target.count == 1 else "each intruder in the room"
    noun = _name_kind(target, voice)
    if target.is_named:
        return f"that {noun}"
    place = f"within {distance}" if distance else "in the room"
    includes_owner = target.side == "ally" and not target.is_other and voice != "fixture"
    if target.count is None:
        return f"each {noun} {place}" + (f", {owner} included," if includes_owner else "")
    if target.count > 1:
        return f"each of up to {some(target.count, noun)} {place}"
    return f"{owner} or one {noun} {place}" if includes_owner else f"one {noun} {place}"


def _name_kind(target: Target, voice: Voice) -> str:
    """Return the noun for one target: `foe`, `ally`, or its tribe if it must be of one."""
    if target.side == "ally" and target.filter not in ((), ("Human",)):  # which no title says
        return " ".join(("allied", *target.filter)).lower()
    if target.side == "ally":
        return "monster" if voice == "fixture" else "ally"
    return "foe" if target.side == "foe" else "creature"
