"""The text dialects, which differ so little that one pass reads them all."""

import re
from itertools import takewhile

from mtg_dungeon.decklist.conventions import LineGroup, drop_repeated_commanders, settle_zones
from mtg_dungeon.decklist.headings import (
    HEADINGS,
    SectionHeading,
    heading_of,
    is_notes_heading,
)
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, build_card_count_error
from mtg_dungeon.decklist.line import parse_line
from mtg_dungeon.decklist.markup import is_list_end, is_struck_out, parse_box, strip_markup
from mtg_dungeon.decklist.model import DeckLine, Decklist, LineWarning, NameGuess, Zone
from mtg_dungeon.decklist.prose import Passage, has_deck, is_sentence, set_notes_aside
from mtg_dungeon.decklist.table import MarkdownTable

# A line that can be read in only one way, as most are
PLAIN_LINE = re.compile(
    r"([1-9][0-9]?)x? (?!A-|X )([A-Z][A-Za-z,'/ -]*[a-z])"
    r"(?: \(([A-Z0-9]{2,6})\) ([0-9]+)(?: \*F\*)?)?"
    r"(?: #(?!.*(?i:!commander))[\w #!]*)?"
)
_TITLE = re.compile(
    r"(?://|#)?\s*(?:(?:deck ?)?(?:name|title)\s*[:=]|deck:(?=\s*[^\W\d]))\s*(.*)", re.IGNORECASE
)
_SITE_CREDIT = " from deckstats.net"
_OLD_FORGE_KINDS = ("constructed", "sealed", "draft", "regular")
_COMMENT_STARTS = ("//", "#")
_MARKDOWN_HEADING = re.compile(r"(#{1,6})\s")
_SEVERAL = re.compile(r"(?:[-*] )?(?:[2-9]|\d\d)")
_ORDINAL = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
# Wagic's #SB:, #CMD: and #DNG: are cards, though its other lines with a # are comments.
_WAGIC_ZONE = re.compile(r"#(SB|CMD|DNG|sideboard):\s*(?=\S)", re.IGNORECASE)
_WAGIC_PREFIXES = {"sb": "SB", "sideboard": "SB", "cmd": "Commander", "dng": "Maybeboard"}
_COMMANDER_COMMENT = re.compile(r"[/#\s]+(commander:\s*[^\d\s].{2,60})", re.IGNORECASE)
_SIDEBOARD_WORD = re.compile(r"\bside ?(?:board|deck)|\bSB\b", re.IGNORECASE)
# Rules, code fences, empty spreadsheet rows, a header row, and XMage's window layout
_DECORATION = re.compile(
    r"[-=*~]{3,}|```\w*|(?:(?:count|qty|quantity)\W+)?(?:card )?(?:name|card)\W*"
    r"|LAYOUT (?:MAIN|SIDE).*",
    re.IGNORECASE,
)
_SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)
# Sections in which a line is more than a count of a card
_SPECIAL_SECTIONS = (SectionHeading.METADATA, SectionHeading.TOKENS)
_NO_LEVEL = 7  # of a heading that is not Markdown's, so is below them all
_LONGEST_LABEL = 60
_PASSAGES_COUNTED = 50  # so that a file of nothing but headings is not counted again at each


def read_text(lines: list[str], name: str) -> Decklist:
    """Read lines of plain text as a decklist, which is called `name` unless they give a title."""
    reader = _TextReader(lines)
    reader.read_all()
    is_guide = reader.has_more_than_cards and set_notes_aside(reader.passages)
    groups = [group for passage in reader.passages for group in passage.groups if group.lines]
    settled, notes = settle_zones(groups)
    if is_guide or reader.has_named_commander:
        settled = drop_repeated_commanders(settled)
    notes += _warn_of_labels(reader.labels, settled)
    return Decklist(reader.title or name, tuple(settled), (*reader.notes, *notes))


def _warn_of_labels(labels: dict[int, str], lines: list[DeckLine]) -> list[LineWarning]:
    """Return a warning for each comment that may end the main deck, though its cards go on.

    Such a comment speaks of a sideboard, or follows a whole deck. `labels` has each comment under
    the number of the line below it.
    """
    if not labels:
        return []
    deck = [
        line for line in lines if line.zone in (Zone.MAIN, Zone.COMMANDER) and not line.may_be_prose
    ]
    total, above, warnings = sum(line.count for line in deck), 0, []
    for line in deck:
        label = labels.get(line.number, "") if line.zone is Zone.MAIN else ""
        follows_deck = (above == 60 and total <= 75) or (above == 100 and total <= 140)
        if label and above and (follows_deck or _SIDEBOARD_WORD.search(label)):
            message = (
                "The heading above this line is not understood, so its cards are in the main "
                "deck. If they should not be, head them Sideboard or Maybeboard."
            )
            warnings.append(LineWarning(line.number, line.text, message))
        above += line.count
    return warnings


def _is_commander_block(lines: list[str]) -> bool:
    """Return whether these lines begin with one or two single cards, and then a gap or the end."""
    block = list(takewhile(bool, (strip_markup(line[:MAX_LINE_LENGTH]) for line in lines)))
    return 0 < len(block) <= 2 and not any(
        line.startswith(_COMMENT_STARTS) or heading_of(line) or _SEVERAL.match(line)
        for line in block
    )


class _TextReader:
    """The state of one pass through a text list: its section, its passages of lines, its title."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.title = ""
        self.group = LineGroup()
        self.passages = [Passage(groups=[self.group])]
        self.notes: list[LineWarning] = []
        self.labels: dict[int, str] = {}  # comments, by the number of the next line with text
        self.zone = Zone.MAIN
        self.heading: Zone | SectionHeading | None = None
        self.notes_level = 0  # of the heading of the notes being read, or 0 outside notes
        self.table = MarkdownTable()
        self.zone_has_cards = self.zone_has_groups = False
        self.has_more_than_cards = self.has_named_commander = self.is_after_deck = False
        self.cards = self.ordinal = 0

    def read_all(self) -> None:
        """Read every line into `passages`, `notes` and `title`."""
        for number, text in enumerate(map(str.strip, self.lines), 1):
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
        if name.lower() in HEADINGS or "  " in name or " -" in name:
            return False
        count = int(digits)
        guesses = (NameGuess(name, count),)
        line = DeckLine(number, text, guesses, True, self.zone, set_code.lower(), collector_number)
        self.group.lines.append(line)
        self.zone_has_cards = True
        self.count_cards(count)
        return True

    def read(self, number: int, text: str) -> None:
        """Read one line of any kind, with the tags of a forum that it may open or close."""
        if not text.strip(',;"\t '):
            self.read_blank(number)
            return
        if len(text) > MAX_LINE_LENGTH:
            self.read_long(number, text)
            return
        tag, label = parse_box(text)
        if tag == "spoiler":
            self.read_heading(f"{label}:", f"{label}:")
        elif tag:
            self.set_title(label)
        if (bare := strip_markup(text)) and not (is_list_end(text) and bare.startswith("[/")):
            self.read_bare(number, text, bare)
        elif text.lower() in ("[deck]", "[decklist]") or tag in ("deck", "d"):
            self.enter_section(Zone.MAIN)
        if is_list_end(text):
            self.zone, self.heading = Zone.MAIN, None
            self.start_passage(Passage(), headed=False)

    def read_bare(self, number: int, text: str, bare: str) -> None:
        """Read a title, a heading, a comment or a card. `bare` is its text without markup."""
        is_metadata = self.heading is SectionHeading.METADATA
        if title := _TITLE.match(bare):
            self.set_title(title[1])
        elif is_metadata and bare.lower().split()[0] == "name":
            self.set_title(bare[len("name") :])  # Arena writes no colon
        elif self.read_heading(text, bare):
            pass
        elif wagic := _WAGIC_ZONE.match(bare):
            prefix = _WAGIC_PREFIXES[wagic[1].lower()]
            self.read_card(number, text, f"{prefix}: {bare[wagic.end() :]}")
        elif bare.startswith(_COMMENT_STARTS):
            self.read_comment(number, text, bare)
        elif is_metadata and ("=" in bare or bare.lower() in _OLD_FORGE_KINDS):
            pass  # a setting of Forge's
        elif bare.startswith("|"):
            if row := self.table.rewrite_row(bare, "".join(self.lines[number : number + 1])):
                self.read_card(number, text, row)
        elif not _DECORATION.fullmatch(bare):
            self.read_card(number, text, self.drop_ordinal(bare))

    def read_long(self, number: int, text: str) -> None:
        """Pass over a line that is too long to be a card: a comment, a paragraph or a fault."""
        shown = text[:60] + "…"
        if title := _TITLE.match(text):
            self.set_title(title[1])
        elif text.startswith(_COMMENT_STARTS) or _DECORATION.fullmatch(text):
            pass
        elif self.heading is SectionHeading.METADATA and "=" in text:
            pass  # Forge's description of the deck
        elif is_sentence(text[:MAX_LINE_LENGTH]) and not text[0].isdigit():
            guesses = (NameGuess(shown),)
            self.add_line(DeckLine(number, shown, guesses, False, Zone.IGNORED, may_be_prose=True))
        else:
            self.skip(number, shown, "This line is too long to be a card.")

    def read_heading(self, text: str, bare: str) -> bool:
        """Act on the line if it heads a part of the deck or notes, and return whether it does."""
        markdown = _MARKDOWN_HEADING.match(bare)
        level = len(markdown[1]) if markdown else _NO_LEVEL
        is_within_notes = 0 < self.notes_level < level
        if heading := heading_of(bare):
            # The creatures under "Upgrades" are upgrades.
            if not is_within_notes or heading is Zone.MAIN or self.notes_level == 1:
                self.enter_section(heading)
            return True
        is_title = level == 1 and not self.cards
        is_marked = text != bare and not text.startswith(("-", "* ", "[[", "[c", "[*"))
        if is_title or not is_notes_heading(bare, is_marked=is_marked):
            return False
        self.end_short_zone()
        if not (self.notes_level or self.is_after_deck):
            self.is_after_deck = has_deck(self.passages[-_PASSAGES_COUNTED:])
        self.notes_level = self.notes_level if is_within_notes else level
        self.has_more_than_cards = True
        self.start_passage(Passage(is_notes=True), headed=True)
        return True

    def read_comment(self, number: int, text: str, bare: str) -> None:
        """Read a comment, which may be a heading of the user's own or name the commander."""
        self.end_short_zone()
        markdown = _MARKDOWN_HEADING.match(bare)
        level = len(markdown[1]) if markdown else _NO_LEVEL
        if markdown and level == self.notes_level and self.is_after_deck:
            self.start_passage(Passage(is_notes=True), headed=True)  # the notes go on
        elif level <= self.notes_level or (markdown and not self.notes_level):
            self.notes_level, self.has_more_than_cards = 0, True
            # One # is as likely a plain comment.
            passage = Passage(has_markdown_heading=1 < level < _NO_LEVEL)
            passage.is_list = self.zone is not Zone.MAIN and level > 2
            self.start_passage(passage, headed=self.group.headed)
        if not self.group.lines:
            self.group.headed = True
        if named := _COMMANDER_COMMENT.fullmatch(bare):
            line, _ = parse_line(number, text, self.zone, named[1])
            self.has_named_commander = True
            self.add_line(line._replace(counted=False, may_be_prose=True))
        elif len(bare) <= _LONGEST_LABEL and not bare.lstrip("/# SB:")[:1].isdigit():
            is_spaced = not "".join(self.lines[number : number + 1]).strip()
            self.labels[number + (2 if is_spaced else 1)] = bare

    def set_title(self, title: str) -> None:
        """Take this as the deck's title, tidied, unless it has one already."""
        self.title = self.title or " ".join(title[:200].split()).removesuffix(_SITE_CREDIT)

    def drop_ordinal(self, text: str) -> str:
        """Return a line without its `1.` or `2.`, if that goes on with a numbered list."""
        found = _ORDINAL.match(text)
        if not found or int(found[1]) not in (1, self.ordinal + 1):
            return text
        self.ordinal = int(found[1])
        return f"- {text[found.end() :]}"

    def read_blank(self, number: int) -> None:
        """End the current group of lines, and any commander or companion section that has cards."""
        if lines := self.group.lines:
            self.group = LineGroup()
            self.passages[-1].groups.append(self.group)
            self.heading = None
            is_prose = (line.may_be_prose and len(line.guesses) == 1 for line in lines)
            if self.zone in _SHORT_ZONES and all(is_prose):
                # A guide may introduce its commander before it lists it.
                self.zone_has_cards = not _is_commander_block(self.lines[number : number + 3])
        self.end_short_zone()

    def end_short_zone(self) -> None:
        """Go back to the main deck, if in a commander or companion section that has cards.

        Nothing need announce the main deck after a commander.
        """
        if self.zone in _SHORT_ZONES and self.zone_has_cards:
            self.enter_section(Zone.MAIN)
            self.passages[-1].is_list = False

    def start_passage(self, passage: Passage, *, headed: bool) -> None:
        """Go on in a new passage, with a new group of lines."""
        self.group = LineGroup(headed=headed)
        passage.groups.append(self.group)
        self.passages.append(passage)

    def enter_section(self, heading: Zone | SectionHeading) -> None:
        """Start a new passage under a heading, and change zone if the heading implies it."""
        if isinstance(heading, Zone):
            self.zone, self.zone_has_cards, self.zone_has_groups = heading, False, False
        elif heading is SectionHeading.METADATA:
            self.take_bare_title()
        elif not self.zone_has_cards:
            self.zone_has_groups = True  # a sideboard sorted by type
        elif not self.zone_has_groups or self.zone in _SHORT_ZONES:
            self.zone = Zone.MAIN  # categories in alphabetical order: Land, Maybeboard, Ramp
        self.heading, self.notes_level = heading, 0
        self.start_passage(Passage(is_list=heading is not SectionHeading.METADATA), headed=True)

    def take_bare_title(self) -> None:
        """If all that has been read is one line with no count, make it the title instead.

        Old Forge files have their title alone, above `[general]`.
        """
        lines = self.passages[0].groups[0].lines
        if self.cards == 1 and lines and not lines[0].counted and not self.title:
            self.title = lines.pop().text

    def read_card(self, number: int, text: str, bare: str) -> None:
        """Parse a card line and add it, or warn if it is struck out or its count is 0."""
        line, own_zone = parse_line(number, text, self.zone, bare)
        if own_zone and heading_of(line.name) is line.zone:  # SB: 1 Sideboard:
            return
        if is_struck_out(text) and not self.notes_level:
            self.skip(number, text, "This line is struck out, so it adds no card.")
        elif not line.count:
            self.skip(number, text, "The count is 0, so this line adds no card.")
        else:
            # In the list itself, "- Opt: it digs for lands" is a card, known or not.
            is_item = self.passages[-1].is_list and bare.startswith(("- ", "* "))
            if not line.counted and is_sentence(line.guesses[-1].name if is_item else bare):
                line = line._replace(may_be_prose=True)
            if own_zone and line.zone is Zone.COMMANDER and not any(map(str.isdigit, bare)):
                self.has_named_commander = True
            self.add_line(line, own_zone)

    def add_line(self, line: DeckLine, own_zone: bool = False) -> None:
        """Add a parsed line to the current group. `own_zone` says that it names its own zone."""
        self.count_cards(line.count)
        if self.heading is SectionHeading.METADATA and line.counted:
            self.heading = None
        elif self.heading is SectionHeading.TOKENS:
            line = line._replace(under_tokens=True)
        self.zone_has_cards = True
        self.has_more_than_cards |= line.may_be_prose
        self.group.lines.append(line)
        self.group.headed |= own_zone

    def skip(self, number: int, text: str, message: str) -> None:
        """Record a warning about a line that gives no card."""
        self.count_cards(1)
        self.notes.append(LineWarning(number, text, message))

    def count_cards(self, count: int) -> None:
        """Add to the running count of cards, and raise `DeckError` if it passes the limit."""
        self.cards += count
        if self.cards > MAX_CARDS:
            raise build_card_count_error()
