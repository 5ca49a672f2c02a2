"""The text dialects, which differ so little that one pass reads them all."""

import re
from dataclasses import dataclass, field, replace

from mtg_dungeon.decklist.conventions import Block, settle_zones
from mtg_dungeon.decklist.headings import Heading, heading_of
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, too_many_cards
from mtg_dungeon.decklist.line import read_line
from mtg_dungeon.decklist.model import Decklist, Line, Note, Zone

_TITLE = re.compile(r"(?://|#)?\s*(?:deck ?)?name\s*[:=]\s*(.*)", re.IGNORECASE)
_ARENA_TITLE = re.compile(r"name\s+(.*)", re.IGNORECASE)
_SITE_CREDIT = re.compile(r"\sfrom \w+\.(?:net|com)$")
_COMMENT_STARTS = ("//", "#")
# Rules, code fences, empty spreadsheet rows, a header row, and XMage's window layout
_FURNITURE = re.compile(
    r"[-=*~]{3,}|```\w*|(?:count|qty|quantity)\W+(?:card )?(?:name|card)\W*|LAYOUT (?:MAIN|SIDE).*",
    re.IGNORECASE,
)
_SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)


def read_text(lines: list[str], name: str) -> Decklist:
    reader = _Reader()
    for number, text in enumerate(lines, 1):
        reader.read(number, text)
    settled, notes = settle_zones([block for block in reader.blocks if block.lines])
    return Decklist(reader.title or name, tuple(settled), (*reader.notes, *notes))


@dataclass(slots=True)
class _Reader:
    title: str = ""
    blocks: list[Block] = field(default_factory=lambda: [Block()])
    notes: list[Note] = field(default_factory=list)
    zone: Zone = Zone.MAIN
    heading: Zone | Heading | None = None
    zone_has_cards: bool = False
    zone_has_groups: bool = False
    cards: int = 0

    def read(self, number: int, text: str) -> None:
        if not text.strip(',;"\t '):
            self.blank()
        elif title := _TITLE.match(text) or self.arena_title(text):
            self.title = self.title or _SITE_CREDIT.sub("", " ".join(title[1][:200].split()))
        elif heading := heading_of(text):
            self.enter(heading)
        elif text.startswith(_COMMENT_STARTS):
            self.end_short_zone()
            if not self.blocks[-1].lines:
                self.blocks[-1].headed = True
        elif self.heading is Heading.METADATA and not text[0].isdigit():
            pass
        elif not _FURNITURE.fullmatch(text):
            self.card(number, text)

    def arena_title(self, text: str) -> re.Match[str] | None:
        return _ARENA_TITLE.match(text) if self.heading is Heading.METADATA else None

    def blank(self) -> None:
        if self.blocks[-1].lines:
            self.blocks.append(Block())
            self.heading = None
        self.end_short_zone()

    def end_short_zone(self) -> None:
        """Nothing need announce the main deck after a commander."""
        if self.zone in _SHORT_ZONES and self.zone_has_cards:
            self.enter(Zone.MAIN)

    def enter(self, heading: Zone | Heading) -> None:
        if isinstance(heading, Zone):
            self.zone, self.zone_has_cards, self.zone_has_groups = heading, False, False
        elif heading is Heading.METADATA:
            self.take_bare_title()
        elif not self.zone_has_cards:
            self.zone_has_groups = True  # a sideboard sorted by type
        elif not self.zone_has_groups or self.zone in _SHORT_ZONES:
            self.zone = Zone.MAIN  # categories in alphabetical order: Land, Maybeboard, Ramp
        self.heading = heading
        self.blocks.append(Block(headed=True))

    def take_bare_title(self) -> None:
        """Old Forge files have their title alone, above `[general]`."""
        lines = self.blocks[0].lines
        if self.cards == 1 and lines and not lines[0].counted and not self.title:
            self.title = lines.pop().text

    def card(self, number: int, text: str) -> None:
        if len(text) > MAX_LINE_LENGTH:
            self.skip(number, text[:60] + "…", "This line is too long to be a card.")
            return
        line, own_zone = read_line(number, text, self.zone)
        if own_zone and heading_of(line.name) is line.zone:  # SB: 1 Sideboard:
            return
        if not line.count:
            self.skip(number, text, "The count is 0, so this line adds no card.")
            return
        self.tally(line.count)
        self.add(line, own_zone)

    def add(self, line: Line, own_zone: bool) -> None:
        if self.heading is Heading.METADATA:
            self.heading = None
        elif self.heading is Heading.TOKENS:
            line = replace(line, under_tokens=True)
        self.zone_has_cards = True
        self.blocks[-1].lines.append(line)
        self.blocks[-1].headed |= own_zone

    def skip(self, number: int, text: str, message: str) -> None:
        self.tally(1)
        self.notes.append(Note(number, text, message))

    def tally(self, count: int) -> None:
        self.cards += count
        if self.cards > MAX_CARDS:
            raise too_many_cards()
