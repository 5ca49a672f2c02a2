"""A page as plain values, which each format prints in its own way.

A page is a run of parts, of any length: a whole book is one. Its cut into sheets is a printer's.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.tables.emblems import Emblem
from mtg_dungeon.model.card import Face
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.own import TextPart
from mtg_dungeon.model.plan import Sabotage, Spot

Style = Literal[
    "plain",
    "bold",
    "italic",
    "quiet",  # small print
    "mark",  # a warning, or a change that the game master should notice
    "attack",  # a bonus to hit
    "recharge",  # how an ability that gets used up comes back
    "move",  # words of a move, which hold no dice but those in spans of their own
    "dice",  # dice that a move rolls
    "room number",  # the bare number of a room on the same level
]
# What a box holds, which sets the look of its frame.
Tone = Literal["monster", "boss", "trap", "thing"]
# The part of a stat block that a move is filed under.
BlockSection = Literal["trait", "action", "bonus", "reaction", "legendary", "lair"]
# What a paragraph is to the box that holds it.
ParagraphRole = Literal[
    "prose",
    "face",  # the title of a card's other face, whose numbers and abilities follow
    "look",  # what the players see of it
    "minion",  # the one-line block of something that its moves summon
    "size",  # a 5e monster's size, type and alignment
    "numbers",  # a monster's armour, hit points and the like
    "details",  # a 5e monster's saves, senses and challenge rating
    "attack",  # a 5e monster's attack
    "flavour",  # the card's flavour text
]


class Recharge(NamedTuple):
    """The roll that brings a used move back."""

    least: int
    sides: int


class Initiative(NamedTuple):
    """How a monster's place in the order of turns is rolled."""

    bonus: int
    way: Literal["each", "monsters together", "sides"] = "each"  # as the game's `FightRules` say
    is_first: bool = False  # it acts before all who roll


class Minion(NamedTuple):
    """What is tracked of a monster whose whole block is one paragraph."""

    name: str
    hit_points: int
    initiative: Initiative
    present: int = 0  # how many are there from the start


class Clock(NamedTuple):
    """The scheme's clock, where its steps have no words of their own."""

    steps: int


class ClockStep(NamedTuple):
    """A step of the scheme's clock, from 1."""

    number: int


class SabotageSpot(NamedTuple):
    """Where a thing to sabotage is. If spoiling it wounds a boss, who that is, and what is left."""

    role: Sabotage
    spot: Spot
    boss: str = ""  # the name of the boss's box
    hit_points: int = 0


class Reckoning(NamedTuple):
    """The things whose sabotage changes the last fight."""

    spots: tuple[SabotageSpot, ...]


Ticks = Clock | ClockStep | Sabotage | Reckoning


class Editable(NamedTuple):
    """A text of the adventure that a user may rewrite, named as `SetText` names it."""

    part: TextPart
    words: str  # as the adventure holds them
    room: int | None = None
    item: str | int | None = None


class Span(NamedTuple):
    """A run of words in one style, which may be a link."""

    words: str
    style: Style = "plain"
    link: Anchor | None = None
    # In the "recharge" style: how many uses there are, and the roll that brings one back.
    times: int = 1
    recharge: Recharge | None = None
    # What these words open, if it can be ticked off as done.
    ticks: Ticks | None = None
    editable: Editable | None = None  # the text that these words are, or are a piece of


Text = tuple[Span, ...]


class Cover(NamedTuple):
    """The title, subtitle and further lines that open a book."""

    title: str
    subtitle: str
    lines: tuple[Text, ...]


class Heading(NamedTuple):
    """The heading of a chapter, a section or a room."""

    level: int  # 1 for a title, 2 for a chapter, 3 for what lies in one
    name: str
    anchor: Anchor | None = None
    tags: tuple[str, ...] = ()  # short facts that follow the name
    grade: str = ""  # the tag that says how hard the room's fight is
    leader: str = ""  # the tag that says who holds the room: `boss`, `mini-boss` or `villain`
    room_number: int | None = None
    # `Level 2`, on the heading that opens a level of a campaign. The level's map, if it has one,
    # is the next part, and the level runs to the next chapter.
    rank: str = ""

    @property
    def words(self) -> str:
        """The name after its number or rank, if it has one: `3. The Den`, `Level 2: The Pit`."""
        if self.room_number is not None:
            return f"{self.room_number}. {self.name}"
        return f"{self.rank}: {self.name}" if self.rank else self.name

    @property
    def words_with_tags(self) -> str:
        """The heading and its tags on one line: `3. The Den · 30 × 20 ft · hard`."""
        return " · ".join((self.words, *self.tags))


class Paragraph(NamedTuple):
    """One paragraph of text."""

    text: Text
    role: ParagraphRole = "prose"
    minion: Minion | None = None  # if it is the whole block of one


class Aloud(NamedTuple):
    """Words to read to the players. `things` are those of its words that have a bullet each."""

    words: str
    things: tuple[str, ...] = ()
    editable: Editable | None = None

    @property
    def text(self) -> Text:
        """The words, with the first mention of each thing in bold."""
        spans, unseen = [], set(filter(None, self.things))
        pattern = "|".join(map(re.escape, sorted(unseen, key=lambda thing: -len(thing))))
        for piece in re.split(rf"\b({pattern})\b", self.words) if unseen else (self.words,):
            spans.append(bold(piece) if piece in unseen else Span(piece))
            unseen.discard(piece)
        return text(*(span for span in spans if span.words))


class Bullets(NamedTuple):
    """A bulleted list."""

    items: tuple[Text, ...]
    sections: tuple[BlockSection, ...] = ()  # in a list of moves, where each item is filed


class Grid(NamedTuple):
    """A table of plain cells, whose rows may be links."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    links: tuple[Anchor | None, ...] = ()  # one for each row, or none at all
    name_column: int = 0  # the index of the column that names what a row links to
    grade_column: int | None = None  # the index of the column that holds fights' grades
    editables: tuple[Editable, ...] = ()  # the text that opens each row's last cell, if any does


class Chart(NamedTuple):
    """A bar chart: a label and a count for each bar."""

    bars: tuple[tuple[str, int], ...]


class Box(NamedTuple):
    """Something to run, such as a stat block or a trap, whose parts are kept together."""

    title: Text  # its first bold span is the name, and what follows says what it is
    parts: tuple[Paragraph | Bullets | Grid, ...]
    tone: Tone
    anchor: Anchor | None = None
    hit_points: tuple[tuple[str, int], ...] = ()  # a label and a total for each of its monsters
    printed: tuple[Face, ...] = ()  # its card's faces, as they are printed
    card_name: str = ""  # of the card whose own block this is, outside any room
    working: tuple[Paragraph | Bullets, ...] = ()  # how its moves were made, to show with its card
    initiative: Initiative | None = None  # of a monster
    each_name: str = ""  # of one of its monsters, without a count or a second face
    breaks_at: int = 0  # the hit points of a thing that works until it is broken
    emblem: Emblem | None = None  # a monster's, or on a player's card, an item's
    monster_card: str = ""  # in a room's key, the name of its monster's card
    room_card: str = ""  # in a room's key, its monster's id or its card's name, as edits take them

    @property
    def name(self) -> str:
        """The title's first bold span, or the whole title if none is bold."""
        names = (span.words for span in self.title if span.style == "bold")
        return next(names, words_of(self.title))


class Picture(NamedTuple):
    """A dungeon's map, which each format draws as it can."""

    dungeon: Dungeon
    players: bool = False  # it is the players' map, which shows no secret
    depth: int | None = None  # the level of a campaign whose rooms and halls it links to
    stairs: tuple[
        tuple[str, Anchor], ...
    ] = ()  # each kind of way that leads to another level's room


Part = Cover | Heading | Paragraph | Aloud | Bullets | Grid | Chart | Box | Picture


def text(*pieces: str | Span | Text | None) -> Text:
    """Return one text made of strings, spans and texts, leaving out the empty ones."""
    spans: list[Span] = []
    for piece in filter(None, pieces):
        if isinstance(piece, str):
            spans.append(Span(piece))
        elif isinstance(piece, Span):
            spans.append(piece)
        else:
            spans += piece
    return tuple(spans)


def bold(words: str) -> Span:
    """Return the words as a span in bold."""
    return Span(words, "bold")


def mark_editable(editable: Editable, printed: Text | None = None) -> Text:
    """Return a text that a user may rewrite, as it is `printed` or else in one plain span."""
    return tuple(span._replace(editable=editable) for span in printed or text(editable.words))


def paragraph(*pieces: str | Span | Text | None, role: ParagraphRole = "prose") -> Paragraph:
    """Return a paragraph made of strings, spans and texts, leaving out the empty ones."""
    return Paragraph(text(*pieces), role)


def join_texts(texts: Iterable[Text], between: str) -> Text:
    """Return the texts as one, with `between` between each and the next."""
    return tuple(span for item in texts for span in (Span(between), *item))[1:]


def words_of(spans: Text) -> str:
    """Return a text's words, without its styles and links."""
    return "".join(span.words for span in spans)


def split_title(title: Text) -> tuple[str, Text]:
    """Return a box's or a face's title as two lines: up to the end of its name, and the rest.

    The second line loses the comma or colon that joined it to the first.
    """
    end = next((n for n, span in enumerate(title, 1) if span.style == "bold"), len(title))
    rest = title[end:]
    if rest:
        rest = (rest[0]._replace(words=rest[0].words.lstrip(",: ")), *rest[1:])
    return words_of(title[:end]), rest
