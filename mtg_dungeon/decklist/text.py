"""The text dialects, which differ so little that one pass reads them all."""

import re

from mtg_dungeon.decklist.conventions import LineGroup, settle_zones
from mtg_dungeon.decklist.headings import HEADINGS, SectionHeading, heading_of
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, build_card_count_error
from mtg_dungeon.decklist.line import parse_line
from mtg_dungeon.decklist.model import DeckLine, Decklist, LineWarning, NameGuess, Zone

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
_DECORATION = re.compile(
    r"[-=*~]{3,}|```\w*|(?:(?:count|qty|quantity)\W+)?(?:card )?(?:name|card)\W*"
    r"|LAYOUT (?:MAIN|SIDE).*",
    re.IGNORECASE,
)
_SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)
# Sections in which a line is more than a count of a card
_SPECIAL_SECTIONS = (SectionHeading.METADATA, SectionHeading.TOKENS)


def read_text(lines: list[str], name: str) -> Decklist:
    """Read lines of plain text as a decklist, which is called `name` unless they give a title."""
    reader = _TextReader()
    reader.read_all(lines)
    settled, notes = settle_zones([group for group in reader.groups if group.lines])
    return Decklist(reader.title or name, tuple(settled), (*reader.notes, *notes))


class _TextReader:
    """The state of one pass through a text list: its section, its groups of lines, its title."""

    def __init__(self) -> None:
        self.title = ""
        self.groups = [LineGroup()]
        self.notes: list[LineWarning] = []
        self.zone = Zone.MAIN
        self.heading: Zone | SectionHeading | None = None
        self.zone_has_cards = self.zone_has_groups = False
        self.cards = 0

    def read_all(self, lines: list[str]) -> None:
        """Read every line into `groups`, `notes` and `title`."""
        for number, text in enumerate(map(str.strip, lines), 1):
            if not self.read_plain(number, text):
                self.read(number, text)

    def read_plain(self, number: int, text: str) -> bool:
        """Add the line if it is a plain one such as `4 Opt (XLN) 65`, and return whether it was.

        This is a short cut: it gives what `read` would, and measures three to six times as fast.
        """
        found = PLAIN_LINE.fullmatch(text) if len(text) <= MAX_LINE_LENGTH else None
        if not found or self.heading in _SPECIAL_SECTIONS:
            return False
        digits, name, set_code, collector_number = found.groups("")
        if name.lower() in HEADINGS or "  " in name:
            return False
        count = int(digits)
        guesses = (NameGuess(name, count),)
        line = DeckLine(number, text, guesses, True, self.zone, set_code.lower(), collector_number)
        self.groups[-1].lines.append(line)
        self.zone_has_cards = True
        self.count_cards(count)
        return True

    def read(self, number: int, text: str) -> None:
        """Read one line of any kind: a blank, a title, a heading, a comment or a card."""
        if not text.strip(',;"\t '):
            self.read_blank()
        elif title := _TITLE.match(text):
            self.set_title(title[1])
        elif self.heading is SectionHeading.METADATA and text.lower().split()[0] == "name":
            self.set_title(text[len("name") :])  # Arena writes no colon
        elif heading := heading_of(text):
            self.enter_section(heading)
        elif text.startswith(_COMMENT_STARTS):
            self.end_short_zone()
            if not self.groups[-1].lines:
                self.groups[-1].headed = True
        elif self.heading is SectionHeading.METADATA and (
            "=" in text or text.lower() in _OLD_FORGE_KINDS
        ):
            pass  # a setting of Forge's
        elif not _DECORATION.fullmatch(text):
            self.read_card(number, text)

    def set_title(self, title: str) -> None:
        """Take this as the deck's title, tidied, unless it has one already."""
        self.title = self.title or " ".join(title[:200].split()).removesuffix(_SITE_CREDIT)

    def read_blank(self) -> None:
        """End the current group of lines, and any commander or companion section that has cards."""
        if self.groups[-1].lines:
            self.groups.append(LineGroup())
            self.heading = None
        self.end_short_zone()

    def end_short_zone(self) -> None:
        """Go back to the main deck, if in a commander or companion section that has cards.

        Nothing need announce the main deck after a commander.
        """
        if self.zone in _SHORT_ZONES and self.zone_has_cards:
            self.enter_section(Zone.MAIN)

    def enter_section(self, heading: Zone | SectionHeading) -> None:
        """Start a new group of lines under a heading, and change zone if the heading implies it."""
        if isinstance(heading, Zone):
            self.zone, self.zone_has_cards, self.zone_has_groups = heading, False, False
        elif heading is SectionHeading.METADATA:
            self.take_bare_title()
        elif not self.zone_has_cards:
            self.zone_has_groups = True  # a sideboard sorted by type
        elif not self.zone_has_groups or self.zone in _SHORT_ZONES:
            self.zone = Zone.MAIN  # categories in alphabetical order: Land, Maybeboard, Ramp
        self.heading = heading
        self.groups.append(LineGroup(headed=True))

    def take_bare_title(self) -> None:
        """If all that has been read is one line with no count, make it the title instead.

        Old Forge files have their title alone, above `[general]`.
        """
        lines = self.groups[0].lines
        if self.cards == 1 and lines and not lines[0].counted and not self.title:
            self.title = lines.pop().text

    def read_card(self, number: int, text: str) -> None:
        """Parse a card line and add it, or warn if it is too long or its count is 0."""
        if len(text) > MAX_LINE_LENGTH:
            self.skip(number, text[:60] + "…", "This line is too long to be a card.")
            return
        line, own_zone = parse_line(number, text, self.zone)
        if own_zone and heading_of(line.name) is line.zone:  # SB: 1 Sideboard:
            return
        if not line.count:
            self.skip(number, text, "The count is 0, so this line adds no card.")
            return
        self.count_cards(line.count)
        self.add_line(line, own_zone)

    def add_line(self, line: DeckLine, own_zone: bool) -> None:
        """Add a parsed line to the current group. `own_zone` says that it names its own zone."""
        if self.heading is SectionHeading.METADATA and line.counted:
            self.heading = None
        elif self.heading is SectionHeading.TOKENS:
            line = line._replace(under_tokens=True)
        self.zone_has_cards = True
        self.groups[-1].lines.append(line)
        self.groups[-1].headed |= own_zone

    def skip(self, number: int, text: str, message: str) -> None:
        """Record a warning about a line that gives no card."""
        self.count_cards(1)
        self.notes.append(LineWarning(number, text, message))

    def count_cards(self, count: int) -> None:
        """Add to the running count of cards, and raise `DeckError` if it passes the limit."""
        self.cards += count
        if self.cards > MAX_CARDS:
            raise build_card_count_error()
