"""Every monster of a dungeon, a campaign or a set of stat blocks, and where each is met."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from mtg_dungeon.book.cast import on_level
from mtg_dungeon.book.glossary import build_glossary
from mtg_dungeon.book.page import Bullets, paragraph
from mtg_dungeon.book.rooms import anchor_of
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.exports.roster.creature import build_lair_features
from mtg_dungeon.exports.roster.model import Creature, Encounter, Feature, Place, Roster
from mtg_dungeon.exports.roster.registry import CreatureRegistry
from mtg_dungeon.exports.subject import Subject
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.notices import FAN_CONTENT
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room

_LAIR_RULE = (
    "At the end of each of the first rounds, the room uses that round's lair action, for free,"
    " with {} as the caster. The CR does not count them."
)


class _Fight(NamedTuple):
    """An encounter whose creatures have no names yet."""

    name: str
    place: Place
    band: list[int]  # each monster's number in the registry


def gather_roster(subject: Subject, *, may_be_empty: bool = False) -> Roster:
    """Gather every monster of the subject, and its encounters, in 5e's terms.

    Raises OptionError if there are no monsters, unless `may_be_empty`.
    """
    registry = CreatureRegistry()
    levels = [
        _LevelGatherer(registry, d, n, subject.campaign) for n, d in enumerate(subject.levels, 1)
    ]
    fights = [fight for level in levels for fight in level.add_fights()]
    for level in levels:
        level.add_the_rest()
    for entry in subject.entries:
        registry.add(entry, Place(""))
    creatures = [_add_terms(creature, subject) for creature in registry.list_creatures()]
    if not (creatures or may_be_empty):
        raise OptionError(
            "This format holds monsters, and there are none here. Name a creature, or use"
            " --format md."
        )
    encounters = tuple(
        Encounter(name, place.level.title(), place.anchor, tuple(creatures[n].name for n in band))
        for name, place, band in fights
    )
    # The blocks are 5e's, whatever game the adventure is for.
    notices = dict.fromkeys((FAN_CONTENT, *game_of("5e").notices, *game_of(subject.system).notices))
    key = digest_of(subject.title, *(f"{c.name} {c.hit_points} {c.features!a}" for c in creatures))
    return Roster(subject.title, key, {c.name: c for c in creatures}, encounters, tuple(notices))


def digest_of(*parts: object) -> str:
    """Return sixteen hex digits that stand for the reprs of these parts, on any machine."""
    return sha256(ascii(parts).encode()).hexdigest()[:16]


class _LevelGatherer:
    """Adds one level's monsters to the registry."""

    def __init__(
        self, registry: CreatureRegistry, dungeon: Dungeon, depth: int, campaign: Campaign | None
    ):
        self.registry, self.dungeon, self.depth, self.campaign = registry, dungeon, depth, campaign
        self.entries = {entry.name: entry for entry in dungeon.entries}
        self.roamers = self.entries | {entry.name: entry for entry in dungeon.roamers}
        self.cast = [f for f in campaign.cast if f.depth == depth] if campaign else []

    def add_fights(self) -> Iterator[_Fight]:
        """Register the monsters of each room and hall, and yield each place that has any."""
        for room in self.dungeon.rooms:
            place = self._build_place(f"room {room.number}", anchor_of(room.number))
            band = [self._add_stationed(monster, room, place) for monster in room.monsters]
            band += self._add_roaming(room.guest, place) if room.guest else ()
            if band:
                yield _Fight(f"{room.number}. {room.name}", place, band)
        for spot in self.dungeon.map.spots if self.dungeon.map else ():
            place = self._build_place(f"hall {spot.letter}", "halls")
            if band := [n for name in spot.monsters for n in self._add_roaming(name, place)]:
                yield _Fight(f"Hall {spot.letter}", place, band)

    def add_the_rest(self) -> None:
        """Register the monsters that are in no fight, and whatever the other cards summon."""
        dungeon = self.dungeon
        found = [
            (one.name, self._build_place("wandering", "wanderers")) for one in dungeon.wanderers
        ]
        for room in dungeon.rooms:
            place = self._build_place(f"held back in room {room.number}", anchor_of(room.number))
            found += ((name, place) for name in room.held_back)
        found += ((name, self._build_place("reserve", "reserve")) for name in dungeon.reserve)
        for name, place in dict.fromkeys(found):
            self._add_roaming(name, place)
        for entry in self.entries.values():
            if entry.kind != "monster":
                self.registry.add(entry, self._build_place("summoned"))

    def _add_stationed(self, monster: Monster, room: Room, place: Place) -> int:
        """Register one of a room's monsters, with its gear and notes, and return its number."""
        group = [m.hit_points for m in room.monsters if _group_key_of(m) == _group_key_of(monster)]
        notes = self._describe_roles(monster.name, room.number)
        if counted := dict.fromkeys((*monster.gear, *monster.boosted_by)):
            notes.append(f"Already counted in: {listed(counted)}.")
        notes += filter(None, [monster.change])
        if monster.boss and room.harder:
            notes.append(f"For a harder fight, it has {room.harder.hit_points} hp.")
        return self.registry.add(
            room.blocks[monster.block],
            place,
            hit_points=monster.hit_points,
            mean_hit_points=sum(group) // len(group),
            carried=tuple(self.entries[name] for name in (*monster.gear, *monster.spells)),
            notes=notes,
            lair=self._add_lair(room) if monster.boss else (),
        )[0]

    def _add_roaming(self, name: str, place: Place) -> list[int]:
        """Register a card that no room holds. Return its number in a list, empty if no monster."""
        entry = self.roamers[name]
        notes = self._describe_roles(name, None) or self._describe_roles(
            name, self._find_guest_room(name)
        )
        numbers = self.registry.add(entry, place, notes=notes)
        return numbers[:1] if entry.kind == "monster" else []

    def _find_guest_room(self, name: str) -> int:
        """Return the number of the room whose guest this card is, or 0 if there is none."""
        return next((room.number for room in self.dungeon.rooms if room.guest == name), 0)

    def _describe_roles(self, name: str, room: int | None) -> list[str]:
        """Return a note for each figure of the campaign's cast that is this card in this room."""
        return [
            f"{f.called}: {f.part}, {f.look}. Wants: {f.want}."
            for f in self.cast
            if (f.name, f.room) == (name, room)
        ]

    def _add_lair(self, room: Room) -> list[Feature]:
        """Return a room's lair actions and their rule, and register whatever they summon.

        Only a campaign's last room has any.
        """
        campaign = self.campaign
        if not (campaign and campaign.lair and room is campaign.levels[-1].rooms[-1]):
            return []
        for card in campaign.lair:
            self.registry.add(card, self._build_place("summoned"))
        villains = listed(figure.called for figure in campaign.cast if figure.part == "villain")
        rule = Feature("trait", "Lair actions", _LAIR_RULE.format(villains))
        return [rule, *build_lair_features(campaign.lair)]

    def _build_place(self, words: str, anchor: str = "") -> Place:
        """Return a place on this level, which in a campaign also names the level."""
        if not self.campaign:
            return Place(words, anchor)
        level = f"level {self.depth}"
        return Place(f"{level}, {words}", anchor and on_level(anchor, self.depth), level)


def _group_key_of(monster: Monster) -> object:
    """Return what a room's monsters must have in common to share a stat block."""
    return monster.block, monster.boss, monster.gear, monster.spells


def _add_terms(creature: Creature, subject: Subject) -> Creature:
    """Return the creature with the glossary's lines for its words, and no nameless places.

    The book may not be at hand where it is run.
    """
    options = subject.levels[0].options if subject.levels else None
    used = [paragraph(f"{feature.usage} {feature.text}") for feature in creature.features]
    page = build_glossary(used, options.rules if options else None, "5e")
    lines = [line for part in page if isinstance(part, Bullets) for line in part.items]
    allowed = AvoidFilter(options.avoid if options else ()).keep_allowed(lines)
    return creature._replace(
        terms=tuple("".join(span.words for span in line) for line in allowed),
        places=tuple(place for place in creature.places if place.words),
    )
