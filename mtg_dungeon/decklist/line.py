"""Parsing one card line, in any text dialect."""

import html
import re
from contextlib import suppress

from mtg_dungeon.decklist.headings import CATEGORIES, heading_of
from mtg_dungeon.decklist.markup import has_card_link
from mtg_dungeon.decklist.model import DeckLine, NameGuess, Zone

_BULLET = re.compile(r"[-*•–]\s+")
_ZONE_PREFIX = re.compile(r"((?:[^\W\d]| ){2,20}):\s*(?=\S)")
_COUNT_FIRST = re.compile(
    r"(?:(\d+)(?:[xX×]\s+|[x×](?=[A-Z])|\s+[xX×]\s+(?![(\[])|\s*[,;]\s*|\s*\*\s*(?!\s*\d)|\s+[-–]\s+|\s+)"
    r"|[x×(](\d+)x?\)?\s+)(?=\S)"
)
# Opt x4, Opt 4x, Opt *4, Opt (x4), Opt (4 copies), and a spreadsheet's second column
_COUNT_LAST = re.compile(
    r"(?:(?:\s[-–—])?\s[xX×] ?(\d+)|\s(\d+)[xX×]|(?:[\t;*×]) *(\d+)"
    r"|\s\((?:[x×] ?(\d+)|(\d+) ?(?:[x×]|cop(?:y|ies)))\))"
    r"(?=$|\s[-–—]\s|\s\([^()]*\)$)"
)
_COUNT_IN_BRACKETS = re.compile(r"\[x?(\d{1,2})x?\]")
_PERHAPS_COUNT = re.compile(r"(.*[^\s,:–—-])[\s,:–—-]+(\d{1,3})")
_SET_FIRST = re.compile(r"\[(\w*)(?:[:#]([^\]]*))?\]\s*(?=\S)")
_COMMENT = re.compile(r"\s#.*")
_FORGE_SET = re.compile(r"\+?\|(\w*)(?:\|\[([^\]]*)\]|\|\d*)?$")
# *F*, *CMDR*, ^Have,#37d67a^, [Ramp], `Ramp`, [SET:12], <showcase>, Wagic's (*), and the stars
# of theme decks
_MARK = re.compile(
    r"(?:\*[\w:-]+\*|\^[^^]*\^|(?<!\|)\[[^\[\]]*\]|<[^<>]*>|\((?:F|[Ff]oil|\*)\)"
    r"|(?<=\s)`[^`]*`|\*{1,3})$"
)
_SET_MARK = re.compile(r"\[([A-Z0-9]{2,6})(?::([^\]]*))?\]")
_SET_LAST = re.compile(r"\s\(([A-Za-z0-9_]{2,6})\)(?:\s+(?![*x×]\d)(\S*[\d★]\S*))?$")
_ART_NUMBER = re.compile(r"\s\((\d{1,3})\)$")
_ASIDE = re.compile(r"\s\([^()]*\)(?:\s+(?![*x×]\s*\d)[^\s\d]*\d[^()]*)?$")
_REMARK = re.compile(r"\s(?:-{1,2}|[–—]|<-+|-+>)\s|—|:\s(?=[^:]*$)")
_ZONE_REMARK = re.compile(r"\s(?:\(([^()]+)\)|[-–—]\s+([^-–—]+))$")
_CATEGORY = re.compile(r"\[([^\[\],{]+)")

# What a mark holds, in lower case, and where it sends its line. The first match decides.
_MARKED_ZONES = (
    (re.compile(r"\*cmdr\*|!commander\b|[\[,]commander[{,\]]"), Zone.COMMANDER),
    (re.compile(r"\[sideboard[{,\]]"), Zone.SIDEBOARD),
    (re.compile(r"\[companion[{,\]]"), Zone.COMPANION),
    (re.compile(r"\[[^,\]]*\{nodeck\}|\[maybeboard[{,\]]"), Zone.IGNORED),
)
# Lists of preconstructed decks mark a token so. Archidekt's lines, with their 1x or (set), have
# a player's categories in brackets, and Token is where the token makers go.
_TOKEN_MARK = re.compile(r"(?!\d+x )[^(]*\[token\]")
# From here up, a leading number may belong to the name.
_UNLIKELY_COUNT = 100
_MOST_MARKS = 12


class _LineParts:
    """A line being parsed: `name` starts as all of it, and the other parts are cut from that."""

    def __init__(self, name: str, count: int | None = None) -> None:
        self.name, self.count = name, count
        self.marks = self.set_code = self.number = ""

    def cut(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Cut the name off where the pattern matches, and return the match.

        If there is none, or it would leave no name, nothing is cut and the result is None.
        """
        found = pattern.search(self.name)
        if not found or not found.start():
            return None
        self.name = self.name[: found.start()].rstrip()
        return found

    def cut_marks(self) -> None:
        """Move trailing marks and comments from the name to `marks`, noting any set among them."""
        for _ in range(_MOST_MARKS):
            if not (found := self.cut(_MARK) or self.cut(_COMMENT)):
                break
            mark = found[0].lower()
            self.marks += f"[{mark[1:-1]}]" if mark.startswith("`") else mark
            if printing := _SET_MARK.fullmatch(found[0]):
                self.set_code, self.number = printing[1], printing[2] or ""

    def cut_last_count(self) -> None:
        """Take the count from after the name, or from among its marks, if it is there."""
        if last := _COUNT_LAST.search(self.name, 1):
            self.count = int(next(filter(None, last.groups())))
            self.name = self.name[: last.start()].rstrip() + self.name[last.end() :]
            self.cut_marks()
        elif last := _COUNT_IN_BRACKETS.search(self.marks):
            self.count, self.set_code = int(last[1]), ""

    def cut_zone_remark(self) -> Zone | None:
        """Cut off a remark such as `(Commander)` or `- sideboard`, and return its zone or None."""
        remark = _ZONE_REMARK.search(self.name, 1)
        words = (remark[1] or remark[2]).lower() if remark else ""
        zone = Zone.COMMANDER if words in ("partner", "background") else CATEGORIES.get(words)
        if not isinstance(zone, Zone):
            return None
        self.cut(_ZONE_REMARK)
        return zone

    def find_marked_zone(self) -> Zone | None:
        """Return the zone that the marks send the line to, or None."""
        if marked := next((z for mark, z in _MARKED_ZONES if mark.search(self.marks)), None):
            return marked
        zones = (CATEGORIES.get(category) for category in _CATEGORY.findall(self.marks))
        return next((zone for zone in zones if isinstance(zone, Zone)), None)


def parse_line(number: int, text: str, zone: Zone, bare: str = "") -> tuple[DeckLine, bool]:
    """Parse a card line, and return it and whether it names a zone of its own.

    If it names none, it is in its section's `zone`. `bare` is the text to parse in place of
    `text`, where that has markup.
    """
    own_zone, body = _split_zone_prefix(bare or text)
    parts = _LineParts(body)
    if first := _COUNT_FIRST.match(body):
        parts = _LineParts(body[first.end() :], int(first[1] or first[2]))
    if printing := _SET_FIRST.match(parts.name):
        parts.name = parts.name[printing.end() :]
        parts.set_code, parts.number = printing[1], printing[2] or ""
    parts.cut_marks()
    own_zone = parts.cut_zone_remark() or own_zone
    if not first:
        parts.cut_last_count()
    # With nothing to show that it is a card, "Burn: a bad match" is not Turn // Burn.
    is_zoned = own_zone or zone is Zone.COMMANDER
    is_item = parts.count is not None or is_zoned or _BULLET.match(bare or text)
    guesses = _guess_names(parts, may_have_remark=bool(is_item) or has_card_link(text))
    if first and (guesses[0].count >= _UNLIKELY_COUNT or "," in first[0]):
        guesses.append(NameGuess(first[0] + guesses[0].name))  # 1996 World Champion
    if first and (gap := first[0].strip(" ")[-1]) in ",;\t":  # 4,Opt,XLN,65
        cell, *others = (each.strip('" ') for each in re.split(f"{gap}(?! )", body[first.end() :]))
        guesses += [NameGuess(cell, guesses[0].count)] if cell else []
        own_zone = own_zone or _find_zone_in_cells(others)
    if parts.marks:
        own_zone = Zone.IGNORED if _TOKEN_MARK.match(body) else parts.find_marked_zone() or own_zone
    line = DeckLine(
        number=number,
        text=text,
        guesses=tuple(dict.fromkeys(guesses)),
        counted=parts.count is not None or own_zone is not None,
        zone=own_zone or zone,
        set_code=parts.set_code.lower(),
        collector_number=parts.number,
    )
    return line, own_zone is not None


def guess_other_names(name: str, *, may_have_remark: bool) -> list[str]:
    """Return the other names that this one may stand for, to try if no card has it."""
    others = []
    if aside := _ASIDE.search(name):
        others.append(name[: aside.start()])  # Opt (Ixalan), or a remark after the number
    if may_have_remark and (remark := _REMARK.search(name)):
        before, after = name[: remark.start()].rstrip(), name[remark.end() :]
        if not after.strip("x× ").isdigit():  # Opt - 4 is a count
            others += [before, _ASIDE.sub("", before)]
    if name[:2] in ("A-", "a-"):
        others.append(name[2:])  # an Alchemy card that has been given back its paper text
    if "&" in name:
        others.append(html.unescape(name))  # Urza&#39;s Saga, copied from a page's source
    if not name.isascii():
        with suppress(UnicodeError):
            others.append(name.encode("cp1252").decode())  # Lim-DÃ»l, saved twice
    return [other for other in dict.fromkeys(others) if other and other != name]


def _find_zone_in_cells(cells: list[str]) -> Zone | None:
    """Return the zone that a cell names, in a row of a table with no header, or None."""
    zones = (Zone.SIDEBOARD if cell == "S" else CATEGORIES.get(cell.lower()) for cell in cells)
    return next((zone for zone in zones if isinstance(zone, Zone)), None)


def _split_zone_prefix(text: str) -> tuple[Zone | None, str]:
    """Return the zone of a prefix such as `SB:`, or None, and the text without it or a bullet."""
    body = text.rstrip(",;\t ") or text
    if bullet := _BULLET.match(body):
        body = body[bullet.end() :]
    if body[0] == body[-1] == '"' and _COUNT_FIRST.match(body, 1):  # a spreadsheet's quotes
        body = body[1:-1].replace('""', '"')
    if (prefix := _ZONE_PREFIX.match(body)) and isinstance(zone := heading_of(prefix[1]), Zone):
        return zone, body[prefix.end() :]
    return None, body


def _guess_names(parts: _LineParts, *, may_have_remark: bool) -> list[NameGuess]:
    """Cut the printing from the name, and return each name and count meant, likeliest first."""
    count = 1 if parts.count is None else parts.count
    if forge := parts.cut(_FORGE_SET):
        parts.set_code, parts.number = forge[1], forge[2] or ""
    if art := parts.cut(_ART_NUMBER):
        count = int(art[1]) if parts.count is None else count
    whole, others = parts.name, []
    if printing := parts.cut(_SET_LAST):
        if printing[2] or not printing[1].istitle() or not printing[1].isalpha():
            parts.set_code, parts.number = printing[1], printing[2] or ""
            if not printing[2] and len(printing[1]) > 3:
                others.append(whole)  # hazmat suit (used)
        else:
            parts.name = whole  # Hazmat Suit (Used)
    name = " ".join(parts.name.split())
    others += guess_other_names(name, may_have_remark=may_have_remark)
    guesses = [NameGuess(each, count) for each in (name, *others) if each]
    if parts.count is None and (last := _PERHAPS_COUNT.fullmatch(name)) and int(last[2]):
        guesses.append(NameGuess(last[1], int(last[2])))  # Opt 4, but not Pain 101
    return guesses or [NameGuess(whole, count)]
