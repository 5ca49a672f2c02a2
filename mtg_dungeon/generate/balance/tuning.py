"""One room's fight, fitted to a cost by fighting it: who is in it, and how big they are."""

from collections.abc import Mapping, Sequence
from math import ceil, fsum, sqrt
from typing import NamedTuple

from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.combat.encounter import Encounter, FightResult
from mtg_dungeon.combat.odds import Party, run_fights
from mtg_dungeon.combat.rooms import EncounterBuilder, is_lair
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.crowds import add_monsters, thin_minions
from mtg_dungeon.generate.balance.holding_back import (
    choose_card_to_hold_back,
    find_lethal_spells,
    rebuild_without,
    tame_moves,
)
from mtg_dungeon.generate.balance.scaling import scale_block, scale_for_rating
from mtg_dungeon.generate.balance.sizes import BOSS_LEAD, SizeLimits, size_of
from mtg_dungeon.generate.creatures import find_keeper
from mtg_dungeon.generate.rooms.builder import BOSS_HP_A_LEVEL
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rating import Alarm

HARDER_BOSS_FACTOR = 1.25
TRIAL_FIGHTS, TRIALS = 5, 2  # for each line-up that is tried
MOST_TRIALS = 16  # for a room, in all
# In a character's hit points: the least size of a room's leader and of a boss, under which cards
# are held back, and the least of any monster.
LEAST_LEADER, LEAST_BOSS, LEAST_SIZE = 0.5, 1.5, 0.22
VERMIN, ONE_HIT_DIE = 2.5, 4  # the least sizes for any party: of any monster, and of a leader
NEAR = 1.12  # a factor this near to 1, or to a limit, is not worth a change
# A fight that costs all of the party's hit points has monsters whose sizes add up to about this
# many times those. It only gives the search a start.
_SIZE_OF_A_ROUT = 1.7
_MOST_STEP = 2.5  # by which one trial may change the factor
_SETTLED = 1.4  # a change of less is made on trust
_LEAST_COST = 0.02
_KEEPER_YIELD = 0.92  # what is left of its least size, each time that its room is lightened


class TuningContext(NamedTuple):
    """What tuning any room of one level needs."""

    entries: Mapping[str, Entry]  # as they were before any tuning, to make a room's monsters again
    recruits: Sequence[Entry]  # the reserve's monsters
    builder: EncounterBuilder  # which has the tuned blocks of those who may be called in
    party: Party
    book: BookContext
    seed: str


class RoomTuner:
    """Fits one room's fight. It keeps a line-up, and one factor that scales all who are in it."""

    def __init__(
        self, room: Room, draws: tuple[str, ...], context: TuningContext, limits: SizeLimits
    ) -> None:
        """`room` is adapted but not tuned, and `draws` are those that it was dealt."""
        self._context, self._limits, self._options = context, limits, context.book.options
        self._dealt = replace(room, draws=draws)
        self._least_size = max(LEAST_SIZE * limits.character, VERMIN)
        self._random = Stream(context.seed, "tuning", room.number).random
        self._held_back = find_lethal_spells(room, context.builder.entries, limits.character)
        self._line_up = self._rebuild() if self._held_back else room
        self._ungrown = self._line_up  # before any monsters were added
        self._may_grow, self._alarm, self._is_silenced = True, room.alarm, False
        self.factor = 0.0  # until the first fit
        self.cost = 0.0  # of the fight, as last measured or aimed at

    def fit(self, aim: float, neighbour: Room | None = None) -> None:
        """Find a line-up and a factor whose fight costs about this share of the party's hit points.

        `neighbour` is the tuned room from which its alarm brings help.
        """
        if self.factor:
            # A last mini-boss gives up some of its rank, where the day would be too hard otherwise.
            self._limits = self._limits._replace(keeper=_KEEPER_YIELD * self._limits.keeper)
            self.factor *= sqrt(aim / self.cost)
        else:
            self.factor = min(
                max(self._guess_factor(aim), self._find_floor()), self._find_ceiling()
            )
        # For each trial of this line-up, its cost for each square of the factor.
        rates: list[float] = []
        for _ in range(MOST_TRIALS):
            tried, party = self.clamp_factor(), self._context.party
            results = run_fights(party, self.build_fight(neighbour), self._random, TRIAL_FIGHTS)
            rates.append(self._measure_cost(results) / (tried * tried))
            rate = fsum(rates) / len(rates)
            self.factor = min(max(sqrt(aim / rate), tried / _MOST_STEP), tried * _MOST_STEP)
            if self.change_line_up():
                rates.clear()
            elif len(rates) >= TRIALS and 1 / _SETTLED < self.clamp_factor() / tried < _SETTLED:
                break
            elif not 1 / _SETTLED < self.clamp_factor() / tried < _SETTLED:
                rates.clear()  # a trial so far off says little
        self.cost = rate * self.clamp_factor() * self.factor if rates else aim

    def set_alarm(self, alarm: Alarm | None) -> None:
        """Name those who come to the room's fight, which can change as their own room is tuned."""
        self._alarm = None if self._is_silenced else alarm

    def change_line_up(self) -> bool:
        """Add monsters or hold cards back if the factor is out of bounds, and return whether so."""
        if self.factor > NEAR * self._find_ceiling() and self._may_grow:
            return self._grow()
        if self.factor * NEAR < self._find_floor():
            return self._shrink()
        return False

    def drop_moves(self) -> bool:
        """Leave monsters that are at their feeblest only their keywords, and return whether so."""
        is_feeblest = self.factor <= self._find_floor()
        plain = tame_moves(self._line_up, self._options, most=0) if is_feeblest else None
        if plain:
            self._line_up = self._ungrown = plain
        return plain is not None

    def clamp_factor(self) -> float:
        """Bring the factor within what can still change the fight, and return it."""
        sizes = self._list_sizes()
        least_size = self._limits.character if is_lair(self._line_up) else self._least_size
        least = least_size / max(size for size, _ in sizes)
        self.factor = min(max(self.factor, least), max(cap / size for size, cap in sizes))
        return self.factor

    def build_fight(self, neighbour: Room | None = None) -> Encounter:
        """Return the fight as the line-up and the factor now have it."""
        return self._context.builder.build_fight(self.scale_room(is_final=False), neighbour)

    def scale_room(self, *, is_final: bool) -> Room:
        """Return the room with its monsters scaled. Unless it is final, their text may be stale."""
        room, options = self._line_up, self._options
        scale = scale_block if is_final else scale_for_rating
        places: dict[tuple[int, float], int] = {}
        blocks: list[Entry] = []
        monsters = []
        for monster, factor in zip(room.monsters, self._list_factors(), strict=True):
            old = room.blocks[monster.block]
            if (monster.block, factor) not in places:
                places[monster.block, factor] = len(blocks)
                blocks.append(scale(old, factor, options))
            place = places[monster.block, factor]
            new = blocks[place]
            points = round(monster.hit_points * (new.hit_points or 1) / (old.hit_points or 1))
            change = monster.change or (describe_change(old, new, options) if is_final else None)
            monsters.append(replace(monster, block=place, hit_points=max(points, 1), change=change))
        harder = room.harder
        if harder and is_final:
            points = max(monster.hit_points for monster in monsters if monster.boss)
            least = max(points + 1, BOSS_HP_A_LEVEL * options.level)
            most = game_of(options.system).limits.hit_points
            raised = min(round(points * HARDER_BOSS_FACTOR), most)
            harder = replace(harder, hit_points=max(raised, least))
        return replace(
            room, monsters=tuple(monsters), blocks=tuple(blocks), harder=harder, alarm=self._alarm
        )

    def _list_sizes(self) -> list[tuple[float, float]]:
        """Return each monster's size at a factor of 1, and its cap. A leader is put ahead."""
        room, limits = self._line_up, self._limits
        sizes = [size_of(room.blocks[monster.block]) for monster in room.monsters]
        keeper = None if self._options.layout == "gauntlet" else find_keeper(room)
        sized = list(zip(sizes, room.monsters, strict=True))
        followers = [size for size, m in sized if not (m.boss or m is keeper)]
        lead = BOSS_LEAD * max(followers, default=0)
        leader_cap = limits.others if keeper else limits.boss
        most_for_followers = leader_cap / BOSS_LEAD if is_lair(room) or keeper else limits.others
        return [
            (max(size, lead), leader_cap)
            if monster.boss or monster is keeper
            else (size, min(limits.cap_for(room.blocks[monster.block]), most_for_followers))
            for size, monster in sized
        ]

    def _list_factors(self) -> list[float]:
        """Return what each monster's own block is scaled by."""
        room, factors = self._line_up, []
        sizes = self._list_sizes()
        greatest = max(sizes) if sizes[1:] else None  # one that is alone may have to be feeble
        for monster, (size, cap) in zip(room.monsters, sizes, strict=True):
            leads = (size, cap) == greatest and not is_lair(room) and sizes.count(greatest) == 1
            least = self._find_least_leader(cap) if leads else self._least_size
            if monster is find_keeper(room):
                least = max(least, self._limits.keeper)
            wanted = max(min(max(size * self.factor, least), cap), min(VERMIN, size))
            factor = wanted / size_of(room.blocks[monster.block])
            factors.append(1 if 1 / NEAR < factor < NEAR and not monster.boss else factor)
        return factors

    def _guess_factor(self, aim: float) -> float:
        """Return a factor to start from."""
        wanted = _SIZE_OF_A_ROUT * sqrt(aim) * self._context.party.hit_points
        return (
            wanted
            * (1 if len(self._line_up.monsters) > 1 else 0.7)
            / fsum(size for size, _ in self._list_sizes())
        )

    def _find_ceiling(self) -> float:
        """Return the factor at which the line-up has, on the whole, grown to its caps."""
        sizes = self._list_sizes()
        return fsum(cap for _, cap in sizes) / fsum(size for size, _ in sizes)

    def _find_floor(self) -> float:
        """Return the factor under which cards are held back, lest the monsters be feeble.

        A leader that is no boss stops shrinking first, and its followers go on to their least.
        """
        (size, cap), *followers = sorted(self._list_sizes(), reverse=True)
        character = self._limits.character
        if is_lair(self._line_up):
            return max(min(LEAST_BOSS * character, cap / 2), character) / size
        if self._limits.keeper:  # its followers go before it shrinks
            return min(self._limits.keeper, cap) / size
        floor = self._find_least_leader(cap) / size
        return min(floor, self._least_size / followers[0][0]) if followers else floor

    def _find_least_leader(self, cap: float) -> float:
        """Return the least size of the greatest monster of a room with no boss."""
        return max(min(LEAST_LEADER * self._limits.character, cap / 2), ONE_HIT_DIE)

    def _grow(self) -> bool:
        """Add about as many as would bring the factor under its ceiling, and return whether any."""
        room, ceiling = self._line_up, self._find_ceiling()
        wanted = ceil(len(room.monsters) * (self.factor / ceiling - 1))
        grown = add_monsters(room, wanted, self._context.recruits, self._context.book)
        if grown is None:
            return False
        before = fsum(size for size, _ in self._list_sizes())
        self._line_up = grown
        after = fsum(size for size, _ in self._list_sizes())
        self.factor = self.factor * before / after if after > before else ceiling
        return True

    def _shrink(self) -> bool:
        """Take something out of the fight, and return whether anything could go."""
        smaller = self._find_smaller_line_up()
        if smaller is None:
            return False
        self._may_grow = False  # or it would go back and forth
        self._line_up = self._ungrown = smaller
        self.factor = self._find_floor()
        return True

    def _find_smaller_line_up(self) -> Room | None:
        """Return the line-up without those who were added, or with a card held back.

        Its minions are thinned before it loses gear or a fixture. Last, it loses its alarm, and its
        monsters lose their lesser moves.
        """
        room, entries = self._line_up, self._context.builder.entries
        if room is not self._ungrown:
            return self._ungrown
        name = choose_card_to_hold_back(room, entries, may_take_gear=False)
        if not name and (thinned := thin_minions(room, self._options)):
            return thinned
        name = name or choose_card_to_hold_back(room, entries, may_take_gear=True)
        if name:
            self._held_back.append(name)
            return self._rebuild()
        if self._alarm:
            self._alarm, self._is_silenced = None, True
            return replace(room)
        return tame_moves(room, self._options)

    def _rebuild(self) -> Room:
        """Return the room as it is without the cards that are held back."""
        context = self._context
        return rebuild_without(
            self._dealt, self._held_back, context.entries, context.book, context.seed
        )

    def _measure_cost(self, results: Sequence[FightResult]) -> float:
        """Return what fights cost, on average. A lost one costs what winning it would have."""
        costs = [result.hit_points_lost / max(1 - result.share_left, 0.1) for result in results]
        return max(fsum(costs) / len(costs) / self._context.party.hit_points, _LEAST_COST)
