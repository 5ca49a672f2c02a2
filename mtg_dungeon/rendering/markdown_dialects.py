"""Escaping text so that it stays text, in each dialect of Markdown that is written."""

import re
from dataclasses import dataclass
from functools import cached_property

from mtg_dungeon.printable import printable

# What every dialect reads as markup. Each pattern, here and in a dialect, matches one character.
_CHARACTERS = "\\`*_[]<>|#~$"
_PATTERNS = (
    r"&(?=#?\w+;)",  # an entity
    r"(?<=\w):(?=//)",  # a bare address becomes a link
    r"(?<=\bwww)\.",  # and so does one without its scheme
)


@dataclass(frozen=True)
class MarkdownDialect:
    """What one program reads as markup beyond common Markdown, and how it is escaped there."""

    extra_characters: str = ""  # markup wherever they stand
    extra_patterns: tuple[str, ...] = ()  # for characters that are markup only beside others
    list_start: str = r"\d*[-+=.)](?=[ =-]|$)"  # its last character starts a list or a rule
    uses_entities: bool = False  # `&#42;` in place of `\*`

    def escape(self, words: str) -> str:
        """Return the words on one line, with each character that would be markup escaped."""
        return self._markup.sub(lambda found: self._escape_character(found[0]), printable(words))

    def escape_list_start(self, line: str) -> str:
        """Return a line of Markdown, stripped, and escaped if it would start a list or a rule."""
        line = line.strip()
        if not (found := re.match(self.list_start, line)):
            return line
        sign = found.end() - 1
        return line[:sign] + self._escape_character(line[sign]) + line[sign + 1 :]

    @cached_property
    def _markup(self) -> re.Pattern[str]:
        """The pattern that matches each character to escape."""
        characters = re.escape(_CHARACTERS + self.extra_characters)
        return re.compile("|".join((f"[{characters}]", *_PATTERNS, *self.extra_patterns)))

    def _escape_character(self, character: str) -> str:
        """Return one character as an entity or after a backslash, as the dialect needs."""
        return f"&#{ord(character)};" if self.uses_entities else f"\\{character}"


COMMON = MarkdownDialect()
OBSIDIAN = MarkdownDialect(
    extra_characters="^",  # names a block
    extra_patterns=(
        r"%(?=%)|(?<=%)%",  # a comment
        r"=(?==)|(?<==)=",  # a highlight
    ),
)
HOMEBREWERY = MarkdownDialect(
    extra_characters="^{}&@",  # raised text, styles, entities and mail addresses
    extra_patterns=(
        r"(?<![\w)]):|:(?=\S)",  # a definition, a space or an icon
        r"-(?=-)",  # a dash or a rule
    ),
    list_start=r"[-+=](?!\d)|\d+[.)](?= |$)",
    uses_entities=True,  # they survive its own passes over the text, and backslashes do not
)
