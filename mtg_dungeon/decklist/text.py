"""The text dialects, which differ so little that one pass reads them all."""

import re

from mtg_dungeon.decklist.conventions import LineGroup, settle_zones
from mtg_dungeon.decklist.headings import HEADINGS, SectionHeading, heading_of
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, too_many_cards
from mtg_dungeon.decklist.line import read_line
from mtg_dungeon.decklist.model import DeckLine, Decklist, NameGuess, Note, Zone

# A line that can be read in only one way, as most are
PLAIN_LINE = re.compile(
    r"([1-9][0-9]?)x? (?!A-|X )([A-Z][A-Za-z,'/ -]*[a-z])"
    r"(?: \(([A-Z0-9]{2,6})\) ([0-9]+)(?: \*F\*)?)?"
    r"(?: #(?!.*(?i:!commander))[\w #!]*)?"
)
_TITLE = re.compile(r"(?://|#)?\s*(?:deck ?)?name\s*[:=]\s*(.*)", re.IGNORECASE)
_SITE_CREDIT = " from deckstats.net"
_OLD_FORGE_KINDS = ("constructed", "sealed", "draft", "regular")
_COMMENT_STARTS = ("//", "#")
# Rules, code fences, empty spreadsheet rows, a header row, and XMage's window layout
_FURNITURE = re.compile(
    r"[-=*~]{3,}|```\w*|(?:(?:count|qty|quantity)\W+)?(?:card )?(?:name|card)\W*"
    r"|LAYOUT (?:MAIN|SIDE).*",
    re.IGNORECASE,
)
_SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)


def read_text(lines: list[str], name: str) -> Decklist:
    reader = _Reader()
    reader.read_all(lines)
    settled, notes = settle_zones([block for block in reader.blocks if block.lines])
    return Decklist(reader.title or name, tuple(settled), (*reader.notes, *notes))


class _Reader:
    def __init__(self) -> None:
        self.title = ""
        self.blocks = [LineGroup()]
        self.notes: list[Note] = []
        self.zone = Zone.MAIN
        self.heading: Zone | SectionHeading | None = None
        self.zone_has_cards = self.zone_has_groups = False
        self.cards = 0

    def read_all(self, lines: list[str]) -> None:
        """Plain lines take a short cut, which gives what `read` would in less time."""
        plain, new, special = (
            PLAIN_LINE.fullmatch,
            tuple.__new__,
            (SectionHeading.METADATA, SectionHeading.TOKENS),
        )
        for number, text in enumerate(map(str.strip, lines), 1):
            found = plain(text) if len(text) <= MAX_LINE_LENGTH else None
            if found and self.heading not in special:
                digits, name, set_code, printed = found.groups("")
                if name.lower() not in HEADINGS and "  " not in name:
                    count = int(digits)
                    readings = (new(NameGuess, (name, count)),)
                    line = (number, text, readings, True, self.zone, set_code.lower(), printed)
                    self.blocks[-1].lines.append(new(DeckLine, (*line, False, None)))
                    self.zone_has_cards = True
                    self.tally(count)
                    continue
            self.read(number, text)

    def read(self, number: int, text: str) -> None:
        if not text.strip(',;"\t '):
            self.blank()
        elif title := _TITLE.match(text):
            self.name(title[1])
        elif (
            self.heading is SectionHeading.METADATA and text.lower().split()[0] == "name"
        ):  # Arena's
            self.name(text[4:])
        elif heading := heading_of(text):
            self.enter(heading)
        elif text.startswith(_COMMENT_STARTS):
            self.end_short_zone()
            if not self.blocks[-1].lines:
                self.blocks[-1].headed = True
        elif self.heading is SectionHeading.METADATA and (
            "=" in text or text.lower() in _OLD_FORGE_KINDS
        ):
            pass
        elif not _FURNITURE.fullmatch(text):
            self.card(number, text)

    def name(self, title: str) -> None:
        self.title = self.title or " ".join(title[:200].split()).removesuffix(_SITE_CREDIT)

    def blank(self) -> None:
        if self.blocks[-1].lines:
            self.blocks.append(LineGroup())
            self.heading = None
        self.end_short_zone()

    def end_short_zone(self) -> None:
        """Nothing need announce the main deck after a commander."""
        if self.zone in _SHORT_ZONES and self.zone_has_cards:
            self.enter(Zone.MAIN)

    def enter(self, heading: Zone | SectionHeading) -> None:
        if isinstance(heading, Zone):
            self.zone, self.zone_has_cards, self.zone_has_groups = heading, False, False
        elif heading is SectionHeading.METADATA:
            self.take_bare_title()
        elif not self.zone_has_cards:
            self.zone_has_groups = True  # a sideboard sorted by type
        elif not self.zone_has_groups or self.zone in _SHORT_ZONES:
            self.zone = Zone.MAIN  # categories in alphabetical order: Land, Maybeboard, Ramp
        self.heading = heading
        self.blocks.append(LineGroup(headed=True))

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

    def add(self, line: DeckLine, own_zone: bool) -> None:
        if self.heading is SectionHeading.METADATA and line.counted:
            self.heading = None
        elif self.heading is SectionHeading.TOKENS:
            line = line._replace(under_tokens=True)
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
