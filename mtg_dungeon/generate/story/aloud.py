"""The two sentences to read aloud: the room, then whoever or whatever is in it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mtg_dungeon.english import listed, plural, some
from mtg_dungeon.generate.story.picker import Slots, TextPicker, sentences
from mtg_dungeon.generate.story.sighting import sighting
from mtg_dungeon.generate.story.tables import scenes as tables
from mtg_dungeon.generate.story.tables.creatures import LONG_SIGHTINGS, SIGHTINGS
from mtg_dungeon.generate.story.tables.sites import COLOR_DETAILS
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import View
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry

SHORT_TRIES = 3
SMALL, LARGE, VAST = 400, 1000, 1800  # square feet
BARELY, FAR = 15, 40  # feet
_SMALL_WORDS = ("your", "with", "north", "east", "south", "west")
_PLACED = ("t corner", "north wall", "east wall", "south wall", "west wall")


def read_aloud(
    room: Room, view: View, noun: str, theme: Theme, entries: Mapping[str, Entry], pen: TextPicker
) -> str:
    details = _details(room, theme)
    plain = [row for row in details if _if_plain(row)]

    def air() -> str:
        return pen.once(details) or pen.say(details)

    things = filter(None, _things(room, view, theme, pen))
    first = next(things, "")
    slots: Slots = {
        **_shape(view, pen),
        "noun": noun,
        "walls": lambda: pen.word(theme.site.walls),
        "air": air,
        "plain_air": lambda: pen.once(plain),
        "thing": first,
        "plain_thing": _if_plain(first),
        "placed": first if first.endswith(_PLACED) else "",
    }

    def opening(attempt: int) -> str:
        words = pen.say(tables.OPENINGS if first else tables.BARE_OPENINGS, slots)
        return "" if attempt < SHORT_TRIES and _echoes(words) else words

    def closing(attempt: int) -> str:
        is_short = attempt < SHORT_TRIES
        if view.monsters and (seen := sighting(room, view, entries, pen)):
            return pen.say(SIGHTINGS if is_short else LONG_SIGHTINGS, {**slots, **seen})
        welcome = pen.say(tables.WELCOMES.get(room.holds, ()))
        words = {**slots, "thing": welcome or next(things, "") or air()}
        if view.doors and (exits := _exits(view, pen)):
            return pen.say(tables.CLOSINGS, {**words, "exits": exits})
        rows = tables.WELCOMING_CLOSINGS if welcome else tables.UNMAPPED_CLOSINGS
        return pen.say(rows if is_short else tables.LONG_CLOSINGS, words)

    return sentences((pen.fresh(opening, room.name), pen.fresh(closing, room.name)))


def _details(room: Room, theme: Theme) -> tuple[str, ...]:
    """The site's sounds and smells, with some from the deck's first two colours."""
    if room.holds in tables.SAFE:
        return tables.CALM
    first, *others = (COLOR_DETAILS[color] for color in theme.colors[:2])
    return (*theme.site.details, *first, *(others[0][:2] if others else ()))


def _echoes(sentence: str) -> bool:
    """Whether it uses a word twice, as in `between walls of brick, waterlines ring the walls`."""
    words = (word.strip(",.;").removesuffix("s") for word in sentence.lower().split())
    telling = [word for word in words if len(word) > 3 and word not in _SMALL_WORDS]
    return len(set(telling)) < len(telling)


def _if_plain(clause: str) -> str:
    return "" if ", " in clause or " and " in clause else clause


def _things(room: Room, view: View, theme: Theme, pen: TextPicker) -> Iterator[str]:
    """Clauses on what stands in the room, the most telling first."""

    def clause(rows: tuple[str, ...], seat: str, **more: str) -> str:
        slots: Slots = {
            "where": view.furniture.get(seat) or (lambda: pen.say(tables.SOMEWHERE)),
            "goods": lambda: pen.word(theme.site.goods),
            "figure": lambda: pen.word(theme.site.figures),
        }
        return pen.say(rows, {**slots, **more})

    if room.holds == "boss":
        yield pen.fill(theme.plot.sight, {})
    seats = []
    for role, color, thing, seat in view.features:
        if seat not in seats:
            seats.append(seat)
            rows = tables.FEATURES["object" if thing else role]
            yield clause(rows, seat, object=thing, glow=tables.GLOWS[color])
    fittings = tables.PLACES.get(room.place, tables.PLAIN_PLACE)[1]
    kinds = [kind for kind in view.furniture if kind not in seats]
    # The chest comes last, lest every room be about its chest.
    for kind in sorted(pen.stream.shuffled(["", *kinds]), key="chest".__eq__):
        yield clause(tables.FURNITURE[kind][1], kind) if kind else pen.once(fittings.split(";"))


def _shape(view: View, pen: TextPicker) -> Slots:
    if view.feet is None:
        return {"size": lambda: pen.say(tables.SIZES["unmapped"])}
    short, long = sorted(view.feet)
    area = short * long
    fits = {
        "narrow": long >= 2 * short and short <= BARELY + 5,
        "vast": area >= VAST,
        "large": area >= LARGE,
        "small": area < SMALL,
        "square": short == long,
        "middling": True,
    }
    size = next(size for size, holds in fits.items() if holds)
    is_long = 2 * long >= 3 * short
    return {
        "size": lambda: pen.say(tables.SIZES[size]),
        "length": str(long) if is_long else "",
        "ends": "east to west" if view.feet[0] == long else "north to south",
        "across": str(short) if short <= BARELY else "",
        "far": str(short) if short >= FAR and not is_long else "",
    }


def _exits(view: View, pen: TextPicker) -> str:
    if len(view.doors) == 1:
        door, side = view.doors[0]
        return pen.say(tables.ONE_EXIT, {"door": door, "side": side})
    kinds = Counter(door for door, _ in view.doors)
    sides = list(dict.fromkeys(side for _, side in view.doors))
    if len(view.doors) == len(kinds) == len(sides):
        (door, side), (other, other_side) = view.doors
        slots = {"door": door, "side": side, "other": other, "other_side": other_side}
        return pen.say(tables.TWO_WAYS, slots)
    door = view.doors[0][0] if len(kinds) == 1 else "doorway"
    doors = plural(door) if len(sides) == len(view.doors) else some(len(view.doors), door)
    return pen.say(tables.MANY_WAYS, {"doors": doors, "sides": listed(sides)})
