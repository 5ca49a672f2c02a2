"""The creatures that blocks give, each kept once, under a name of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from mtg_dungeon.english import capital, folded
from mtg_dungeon.exports.roster.creature import creature_of
from mtg_dungeon.exports.roster.model import Creature, Feature, Place
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.printable import printable


class Muster:
    """A creature is known by its number until all are in, since a name depends on its rivals."""

    def __init__(self) -> None:
        self._numbers: dict[Creature, int] = {}
        self._places: list[dict[Place, None]] = []
        self._kin: list[dict[int, None]] = []

    def add(
        self,
        block: Entry,
        place: Place,
        *,
        hit_points: int = 0,
        usual: int = 0,
        carried: tuple[Entry, ...] = (),
        notes: Sequence[str] = (),
        lair: Sequence[Feature] = (),
    ) -> list[int]:
        """Each face that is a monster, then all that it summons. `usual` is its group's mean."""
        faces, sides = [], block.faces()
        others = tuple(side for side in sides if side.kind != "monster")
        for index, face in enumerate(sides):
            if face.kind != "monster":
                continue
            own, shared = face.hit_points or 1, face.hit_dice == block.hit_dice
            points, mean = (hit_points or own, usual or own) if shared else (own, own)
            creature = creature_of(Fighter(face, mean, carried), points, () if index else others)
            form = [f"{capital(face.relation or 'a form')} of {block.title}."] if index else []
            creature = creature._replace(
                features=(*creature.features, *lair), notes=(*form, *notes), card=block.name
            )
            faces.append(self._kept(creature, place))
        summoned = Place(", ".join(filter(None, (place.level, "summoned"))), level=place.level)
        brought = [n for token in block.summons for n in self.add(token, summoned)]
        brought += (n for card in carried for n in self.add(card, summoned))
        for number in faces:
            self._kin[number] |= dict.fromkeys(n for n in (*faces, *brought) if n != number)
        return [*faces, *brought]

    def creatures(self) -> list[Creature]:
        names = list(self._names())
        return [
            creature._replace(name=name, places=tuple(places), kin=tuple(names[n] for n in kin))
            for creature, name, places, kin in zip(
                self._numbers, names, self._places, self._kin, strict=True
            )
        ]

    def _kept(self, creature: Creature, place: Place) -> int:
        number = self._numbers.setdefault(creature, len(self._numbers))
        if number == len(self._places):
            self._places.append({})
            self._kin.append({})
        self._places[number][place] = None
        return number

    def _names(self) -> Iterator[str]:
        """`Goblin`; with rivals `Goblin (room 3)`; with rivals there `Goblin (room 3, no. 2)`."""
        titles = [printable(creature.name).strip() or "Monster" for creature in self._numbers]
        firsts = [next(iter(places)).words for places in self._places]
        rivals = Counter(map(folded, titles))
        neighbours = Counter(zip(map(folded, titles), firsts, strict=True))
        taken: set[str] = set()
        for title, where in zip(titles, firsts, strict=True):
            name = f"{title} ({where})" if rivals[folded(title)] > 1 and where else title
            if neighbours[folded(title), where] > 1 or folded(name) in taken:
                numbered = (f"{title} ({where}{where and ', '}no. {n})" for n in count(1))
                name = next(each for each in numbered if folded(each) not in taken)
            taken.add(folded(name))
            yield name
