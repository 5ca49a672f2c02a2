"""The two sentences to read aloud: the room, then whoever or whatever is in it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mtg_dungeon.english import listed, plural, some
from mtg_dungeon.generate.story.picker import Slots, TextPicker, join_sentences
from mtg_dungeon.generate.story.sighting import describe_monsters
from mtg_dungeon.generate.story.tables import scenes as tables
from mtg_dungeon.generate.story.tables.creatures import LONG_SIGHTINGS, SIGHTINGS
from mtg_dungeon.generate.story.tables.sites import COLOR_DETAILS
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry

SHORT_TRIES = 3
SMALL, LARGE, VAST = 400, 1000, 1800  # square feet
NARROW, FAR = 15, 40  # feet
_SMALL_WORDS = ("your", "with", "north", "east", "south", "west")
_POSITION_ENDINGS = ("t corner", "north wall", "east wall", "south wall", "west wall")


def write_read_aloud(
    room: Room,
    view: RoomView,
    noun: str,
    theme: Theme,
    entries: Mapping[str, Entry],
    picker: TextPicker,
) -> str:
    """Return the two sentences to read aloud: the room, then its monsters or contents and exits."""
    details = _list_details(room, theme)
    plain = [row for row in details if _keep_if_plain(row)]

    def pick_detail() -> str:
        return picker.pick_once(details) or picker.pick(details)

    clauses = filter(None, _describe_contents(room, view, theme, picker))
    first = next(clauses, "")
    slots: Slots = {
        **_build_size_slots(view, picker),
        "noun": noun,
        "walls": lambda: picker.pick_word(theme.site.walls),
        "air": pick_detail,
        "plain_air": lambda: picker.pick_once(plain),
        "thing": first,
        "plain_thing": _keep_if_plain(first),
        "placed": first if first.endswith(_POSITION_ENDINGS) else "",
    }

    def write_opening(attempt: int) -> str:
        """Return one try at the first sentence. An early try that repeats a word gives ""."""
        words = picker.pick(tables.OPENINGS if first else tables.BARE_OPENINGS, slots)
        return "" if attempt < SHORT_TRIES and _has_repeated_word(words) else words

    def write_closing(attempt: int) -> str:
        """Return one try at the second sentence, which may be longer on later tries."""
        is_short = attempt < SHORT_TRIES
        if view.monsters and (seen := describe_monsters(room, view, entries, picker)):
            return picker.pick(SIGHTINGS if is_short else LONG_SIGHTINGS, {**slots, **seen})
        welcome = picker.pick(tables.WELCOMES.get(room.holds, ()))
        words = {**slots, "thing": welcome or next(clauses, "") or pick_detail()}
        if view.doors and (exits := _describe_exits(view, picker)):
            return picker.pick(tables.CLOSINGS, {**words, "exits": exits})
        rows = tables.WELCOMING_CLOSINGS if welcome else tables.UNMAPPED_CLOSINGS
        return picker.pick(rows if is_short else tables.LONG_CLOSINGS, words)

    return join_sentences(
        (
            picker.compose_unique(write_opening, room.name),
            picker.compose_unique(write_closing, room.name),
        )
    )


def _list_details(room: Room, theme: Theme) -> tuple[str, ...]:
    """Return the sounds and smells for a room: the site's and the deck's colours', or calm ones."""
    if room.holds in tables.SAFE:
        return tables.CALM
    first, *others = (COLOR_DETAILS[color] for color in theme.colors[:2])
    return (*theme.site.details, *first, *(others[0][:2] if others else ()))


def _has_repeated_word(sentence: str) -> bool:
    """Return whether a sentence uses a telling word twice.

    One such is "between walls of brick, waterlines ring the walls".
    """
    words = (word.strip(",.;").removesuffix("s") for word in sentence.lower().split())
    telling = [word for word in words if len(word) > 3 and word not in _SMALL_WORDS]
    return len(set(telling)) < len(telling)


def _keep_if_plain(clause: str) -> str:
    """Return the clause if it has no comma and no "and", and otherwise ""."""
    return "" if ", " in clause or " and " in clause else clause


def _describe_contents(
    room: Room, view: RoomView, theme: Theme, picker: TextPicker
) -> Iterator[str]:
    """Yield clauses on what stands in the room, the most telling first. Some may be empty."""

    def write_clause(rows: tuple[str, ...], seat: str, **more: str) -> str:
        """Return one of the rows, filled in for the place of this kind of furniture."""
        slots: Slots = {
            "where": view.furniture.get(seat) or (lambda: picker.pick(tables.SOMEWHERE)),
            "goods": lambda: picker.pick_word(theme.site.goods),
            "figure": lambda: picker.pick_word(theme.site.figures),
        }
        return picker.pick(rows, {**slots, **more})

    if room.holds == "boss":
        yield picker.fill(theme.plot.sight, {})
    seats = []
    for feature in view.features:
        if feature.furniture not in seats:
            seats.append(feature.furniture)
            rows = tables.FEATURES["object" if feature.noun else feature.role]
            yield write_clause(
                rows, feature.furniture, object=feature.noun, glow=tables.GLOWS[feature.color]
            )
    fittings = tables.PLACES.get(room.place, tables.PLAIN_PLACE)[1]
    kinds = [kind for kind in view.furniture if kind not in seats]
    # The chest comes last, lest every room be about its chest.
    for kind in sorted(picker.stream.shuffled(["", *kinds]), key="chest".__eq__):
        yield (
            write_clause(tables.FURNITURE[kind][1], kind)
            if kind
            else picker.pick_once(fittings.split(";"))
        )


def _build_size_slots(view: RoomView, picker: TextPicker) -> Slots:
    """Return the template slots that tell of a room's size and shape."""
    if view.feet is None:
        return {"size": lambda: picker.pick(tables.SIZES["unmapped"])}
    short, long = sorted(view.feet)
    area = short * long
    fits = {
        "narrow": long >= 2 * short and short <= NARROW + 5,
        "vast": area >= VAST,
        "large": area >= LARGE,
        "small": area < SMALL,
        "square": short == long,
        "middling": True,
    }
    size = next(size for size, holds in fits.items() if holds)
    is_long = 2 * long >= 3 * short
    return {
        "size": lambda: picker.pick(tables.SIZES[size]),
        "length": str(long) if is_long else "",
        "ends": "east to west" if view.feet[0] == long else "north to south",
        "across": str(short) if short <= NARROW else "",
        "far": str(short) if short >= FAR and not is_long else "",
    }


def _describe_exits(view: RoomView, picker: TextPicker) -> str:
    """Return a clause that tells of the doors and arches in sight, and their sides."""
    if len(view.doors) == 1:
        door, side = view.doors[0]
        return picker.pick(tables.ONE_EXIT, {"door": door, "side": side})
    kinds = Counter(door for door, _ in view.doors)
    sides = list(dict.fromkeys(side for _, side in view.doors))
    if len(view.doors) == len(kinds) == len(sides):
        (door, side), (other, other_side) = view.doors
        slots = {"door": door, "side": side, "other": other, "other_side": other_side}
        return picker.pick(tables.TWO_WAYS, slots)
    door = view.doors[0][0] if len(kinds) == 1 else "doorway"
    doors = plural(door) if len(sides) == len(view.doors) else some(len(view.doors), door)
    return picker.pick(tables.MANY_WAYS, {"doors": doors, "sides": listed(sides)})
