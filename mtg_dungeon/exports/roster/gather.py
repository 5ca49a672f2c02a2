"""Every monster of a dungeon, a campaign or a set of stat blocks, and where each is met."""

from collections.abc import Iterator
from hashlib import sha256

from mtg_dungeon.book.cast import on_level
from mtg_dungeon.book.glossary import glossary
from mtg_dungeon.book.page import Bullets, paragraph
from mtg_dungeon.book.rooms import anchor_of
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.exports.roster.creature import lair_features
from mtg_dungeon.exports.roster.model import Creature, Encounter, Feature, Place, Roster
from mtg_dungeon.exports.roster.registry import Muster
from mtg_dungeon.exports.subject import Subject
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.notices import FAN_CONTENT
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room

Fight = tuple[str, Place, list[int]]

LAIR = (
    "At the end of each of the first rounds, the room uses that round's lair action, for free,"
    " with {} as the caster. The CR does not count them."
)


def roster_of(subject: Subject, *, may_be_empty: bool = False) -> Roster:
    muster = Muster()
    levels = [_Level(muster, d, n, subject.campaign) for n, d in enumerate(subject.levels, 1)]
    fights = [fight for level in levels for fight in level.fights()]
    for level in levels:
        level.add_the_rest()
    for entry in subject.entries:
        muster.add(entry, Place(""))
    creatures = [_explained(creature, subject) for creature in muster.creatures()]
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
    key = digest(subject.title, *(f"{c.name} {c.hit_points} {c.features!a}" for c in creatures))
    return Roster(subject.title, key, {c.name: c for c in creatures}, encounters, tuple(notices))


def digest(*parts: object) -> str:
    """Sixteen letters and digits that stand for these parts, on any machine."""
    return sha256(ascii(parts).encode()).hexdigest()[:16]


class _Level:
    def __init__(self, muster: Muster, dungeon: Dungeon, depth: int, campaign: Campaign | None):
        self.muster, self.dungeon, self.depth, self.campaign = muster, dungeon, depth, campaign
        self.entries = {entry.name: entry for entry in dungeon.entries}
        self.roamers = self.entries | {entry.name: entry for entry in dungeon.roamers}
        self.cast = [f for f in campaign.cast if f.depth == depth] if campaign else []

    def fights(self) -> Iterator[Fight]:
        for room in self.dungeon.rooms:
            place = self._place(f"room {room.number}", anchor_of(room.number))
            band = [self._stationed(monster, room, place) for monster in room.monsters]
            band += self._roaming(room.guest, place) if room.guest else ()
            if band:
                yield f"{room.number}. {room.name}", place, band
        for spot in self.dungeon.map.spots if self.dungeon.map else ():
            place = self._place(f"hall {spot.letter}", "halls")
            if band := [n for name in spot.monsters for n in self._roaming(name, place)]:
                yield f"Hall {spot.letter}", place, band

    def add_the_rest(self) -> None:
        """Those in no fight of their own, and whatever the level's other cards summon."""
        dungeon = self.dungeon
        found = [(one.name, self._place("wandering", "wanderers")) for one in dungeon.wanderers]
        for room in dungeon.rooms:
            place = self._place(f"held back in room {room.number}", anchor_of(room.number))
            found += ((name, place) for name in room.held_back)
        found += ((name, self._place("reserve", "reserve")) for name in dungeon.reserve)
        for name, place in dict.fromkeys(found):
            self._roaming(name, place)
        for entry in self.entries.values():
            if entry.kind != "monster":
                self.muster.add(entry, self._place("summoned"))

    def _stationed(self, monster: Monster, room: Room, place: Place) -> int:
        group = [m.hit_points for m in room.monsters if _likeness(m) == _likeness(monster)]
        notes = self._parts(monster.name, room.number)
        if counted := dict.fromkeys((*monster.gear, *monster.boosted_by)):
            notes.append(f"Already counted in: {listed(counted)}.")
        notes += filter(None, [monster.change])
        if monster.boss and room.harder:
            notes.append(f"For a harder fight, it has {room.harder.hit_points} hp.")
        return self.muster.add(
            room.blocks[monster.block],
            place,
            hit_points=monster.hit_points,
            usual=sum(group) // len(group),
            carried=tuple(self.entries[name] for name in (*monster.gear, *monster.spells)),
            notes=notes,
            lair=self._lair(room) if monster.boss else (),
        )[0]

    def _roaming(self, name: str, place: Place) -> list[int]:
        entry = self.roamers[name]
        notes = self._parts(name, None) or self._parts(name, self._guest_room(name))
        numbers = self.muster.add(entry, place, notes=notes)
        return numbers[:1] if entry.kind == "monster" else []

    def _guest_room(self, name: str) -> int:
        return next((room.number for room in self.dungeon.rooms if room.guest == name), 0)

    def _parts(self, name: str, room: int | None) -> list[str]:
        return [
            f"{f.called}: {f.part}, {f.look}. Wants: {f.want}."
            for f in self.cast
            if (f.name, f.room) == (name, room)
        ]

    def _lair(self, room: Room) -> list[Feature]:
        campaign = self.campaign
        if not (campaign and campaign.lair and room is campaign.levels[-1].rooms[-1]):
            return []
        for card in campaign.lair:
            self.muster.add(card, self._place("summoned"))
        villains = listed(figure.called for figure in campaign.cast if figure.part == "villain")
        rule = Feature("trait", "Lair actions", LAIR.format(villains))
        return [rule, *lair_features(campaign.lair)]

    def _place(self, words: str, anchor: str = "") -> Place:
        if not self.campaign:
            return Place(words, anchor)
        level = f"level {self.depth}"
        return Place(f"{level}, {words}", anchor and on_level(anchor, self.depth), level)


def _likeness(monster: Monster) -> object:
    return monster.block, monster.boss, monster.gear, monster.spells


def _explained(creature: Creature, subject: Subject) -> Creature:
    """With the glossary's lines for its words, since the book may not be at hand."""
    options = subject.levels[0].options if subject.levels else None
    used = [paragraph(f"{feature.usage} {feature.text}") for feature in creature.features]
    page = glossary(used, options.rules if options else None, "5e")
    lines = [line for part in page if isinstance(part, Bullets) for line in part.items]
    allowed = AvoidFilter(options.avoid if options else ()).allowed(lines)
    return creature._replace(
        terms=tuple("".join(span.words for span in line) for line in allowed),
        places=tuple(place for place in creature.places if place.words),
    )
