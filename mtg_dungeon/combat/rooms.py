"""A dungeon's rooms, halls and wanderers as encounters."""

from collections.abc import Collection, Mapping, Sequence

from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.monsters import MonsterBuilder
from mtg_dungeon.combat.profile import Action, Profile, build_steps
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.model.moves import CHARACTER_VOICES
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Trigger

SURPRISE = 2 / 6  # the party's chance of it, on meeting hostile monsters
WORKING_ROLES = ("glyph", "feature", "blessing")
_SPRUNG = Trigger("enters")


def index_loose_entries(dungeon: Dungeon) -> dict[str, Entry]:
    """Return by name each card as it is outside any room, with its tuned block if it has one."""
    return {entry.name: entry for entry in (*dungeon.entries, *dungeon.roamers)}


def find_card(name: str, room: Room, entries: Mapping[str, Entry]) -> Entry:
    """Return a card as it was adapted for a room, or its loose entry if the room has none."""
    return next((thing for thing in room.things if thing.name == name), None) or entries[name]


def fighter_of(monster: Monster, room: Room, entries: Mapping[str, Entry]) -> Fighter:
    """Return a room's monster with its block, and the gear and spells that it carries."""
    carried = tuple(find_card(name, room, entries) for name in (*monster.gear, *monster.spells))
    return Fighter(room.blocks[monster.block], monster.hit_points, carried)


def list_working_features(room: Room, entries: Mapping[str, Entry]) -> list[Entry]:
    """Return the room's glyphs, features and blessings that work for its monsters."""
    cards = (find_card(f.name, room, entries) for f in room.furnishings if f.role in WORKING_ROLES)
    return [card for card in cards if not any(m.voice in CHARACTER_VOICES for m in card.moves)]


def is_lair(room: Room) -> bool:
    """Whether a room is the boss's."""
    return any(monster.boss for monster in room.monsters)


class EncounterBuilder:
    """Makes the encounters of one level, and each monster's profile only once."""

    def __init__(
        self, options: Options, entries: dict[str, Entry], lair_actions: Sequence[Entry] = ()
    ) -> None:
        """`entries` is as `index_loose_entries` gives it. `lair_actions` are a campaign's."""
        self.entries, self._options, self._lair_actions = entries, options, lair_actions
        self.monsters = MonsterBuilder(options.system, entries)
        # Each keeps its block alive, so that no other can come to have the same id.
        self._known: dict[tuple[object, ...], tuple[Entry, Profile]] = {}

    @classmethod
    def for_level(cls, dungeon: Dungeon, lair_actions: Sequence[Entry] = ()) -> "EncounterBuilder":
        """Return the builder of a level's encounters."""
        return cls(dungeon.options, index_loose_entries(dungeon), lair_actions)

    def build_fight(
        self, room: Room, neighbour: Room | None = None, absent: Collection[str] = ()
    ) -> Encounter:
        """Return a room's fight, without the monsters whose ids are `absent`.

        With the `neighbour` that its alarm names, those who come from there are counted.
        """
        present = [monster for monster in room.monsters if monster.id not in absent]
        features = list_working_features(room, self.entries)
        # Copies of one monster share their followers, as the key prints those once.
        blocks = {monster.block: room.blocks[monster.block] for monster in present}
        kin = self.monsters.list_kin((*blocks.values(), *room.things))
        fixtures = [self.monsters.build_fixture(card, room.draws) for card in features]
        if is_lair(room):
            fixtures += (
                self.monsters.build_event(card, Trigger("round", round=number))
                for number, card in enumerate(self._lair_actions, 2)  # as the round before ends
            )
        latecomers = []
        if neighbour and room.alarm:
            coming = (m for m in neighbour.monsters if m.id in room.alarm.monsters)
            latecomers = [(room.alarm.round, self.build_monster(m, neighbour)) for m in coming]
        return self._apply_limits(
            Encounter(
                (*(self.build_monster(monster, room) for monster in present), *kin),
                tuple(fixtures),
                tuple(latecomers),
                surprise=SURPRISE if room.mood == "hostile" else 0,
                is_climax=is_lair(room),
            )
        )

    def build_monster(self, monster: Monster, room: Room) -> Profile:
        """Return the profile of one of a room's monsters."""
        block = room.blocks[monster.block]
        key = (
            id(block),
            room.number,
            monster.hit_points,
            monster.gear,
            monster.spells,
            monster.boss,
        )
        if key not in self._known:
            fighter = fighter_of(monster, room, self.entries)
            profile = self.monsters.build_monster(
                fighter, "boss" if monster.boss else "monster", room.draws
            )
            is_keeper = room.holds == "hostile" and self._options.layout != "gauntlet"
            if is_keeper and room.cards[:1] == (monster.name,):  # a campaign's last mini-boss
                profile = replace(profile, nerve=1)
            self._known[key] = block, profile
        return self._known[key][1]

    def build_band(self, names: Sequence[str]) -> Encounter:
        """Return the fight with wandering monsters, or with a band that waits in a hall."""
        kin = self.monsters.list_kin(self.entries[name] for name in dict.fromkeys(names))
        band = (*map(self.monsters.build_roamer, names), *kin)
        return self._apply_limits(Encounter(band, surprise=SURPRISE))

    def build_traps(self, room: Room) -> Encounter | None:
        """Return what happens if a room's traps go off, or None if it has none that can harm."""
        cards = (find_card(f.name, room, self.entries) for f in room.furnishings if f.trap)
        traps = [self.monsters.build_event(card, _SPRUNG) for card in cards]
        traps += build_hazard(room.hazard).fixtures if room.hazard else ()
        armed = tuple(trap for trap in traps if trap.reflexes)
        return self._apply_limits(Encounter(fixtures=armed)) if armed else None

    def _apply_limits(self, encounter: Encounter) -> Encounter:
        """Return an encounter under the limits and the house rules of the word-for-word reading."""
        if not self._options.literal:
            return encounter
        rules = self._options.rules
        return encounter._replace(most_summons=rules.max_summons, slays=rules.destroy == "slay")


def build_hazard(hazard: Hazard) -> Encounter:
    """Return what happens if a trap from the tables goes off."""
    steps = build_steps(hazard.rule.effects)
    actions = (Action(hazard.name, steps, "nothing", trigger=_SPRUNG, times=1),) if steps else ()
    return Encounter(fixtures=(Profile(hazard.name, "fixture", reflexes=actions),))
