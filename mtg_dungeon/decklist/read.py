"""Reading a file's bytes as a `Decklist`, by the reader for whichever format they are in."""

from mtg_dungeon.decklist.decode import decode_lines, strip_unprintable
from mtg_dungeon.decklist.dialects import rewrite_dialect
from mtg_dungeon.decklist.headings import COLUMNS, DELIMITERS, normalize_label
from mtg_dungeon.decklist.limits import MAX_BYTES, build_size_error
from mtg_dungeon.decklist.model import Decklist
from mtg_dungeon.decklist.text import read_text
from mtg_dungeon.errors import DeckError

# How a format begins, in lower case and without spaces.
_UNREADABLE = {"rich text": ("{\\rtf",), "a web page": ("<!doctypehtml", "<html")}
_JSON_STARTS = ('{"', "{'", "{}", "[{", "[[", '["', "[]")
_FORUM_TAGS = ("<b>", "<strong>", "<details>", "<p>")
_HEAD_LINES = 30
_HEAD_WIDTH = 2000
_KEY_COLUMNS = frozenset(f"{COLUMNS['name']} {COLUMNS['count']}".split())


def read_decklist(data: bytes, *, name: str) -> Decklist:
    """Read a file's bytes, in any known format, and return the decklist.

    `name` is its title unless it gives one. Raises `DeckError` if the data is empty, binary,
    damaged, absurdly large or no deck.
    """
    if len(data) > MAX_BYTES:
        raise build_size_error()
    decklist = _read_any_format(decode_lines(data), " ".join(strip_unprintable(name).split()))
    if not decklist.lines:
        why = "".join(f"Line {note.line}: {note.message} " for note in decklist.notes[:1])
        raise DeckError(
            f'The decklist has no cards. {why}Give one card a line, such as "4 Lightning Bolt".'
        )
    return decklist


def _read_any_format(lines: list[str], name: str) -> Decklist:
    """Tell the format from the first lines, and return what that format's reader makes of them.

    Most lists are plain text, so each other reader is imported only when its format is seen.
    """
    first = next((at for at, line in enumerate(lines) if not _is_preamble(line)), 0)
    head = [line.strip()[:_HEAD_WIDTH] for line in lines[first : first + _HEAD_LINES]]
    start = "".join("".join(head)[:200].lower().split())
    for kind, starts in _UNREADABLE.items():
        if start.startswith(starts):
            raise DeckError(
                f"The decklist looks like {kind}, which cannot be read. Export the deck as "
                'plain text, with lines such as "4 Lightning Bolt".'
            )
    if (
        start[:1] == "<"
        and not start.startswith(_FORUM_TAGS)
        and (start[1:2].isalpha() or start[1:2] in ("?", "!"))
    ):
        from mtg_dungeon.decklist.xml_deck import read_xml

        return read_xml(_join_without_fence(lines[first:]), first, name)
    if start.startswith(_JSON_STARTS) and not _is_wiki_link(head[0]):
        from mtg_dungeon.decklist.json_deck import read_json

        return read_json("\n" * first + _join_without_fence(lines[first:]), name)
    if rewritten := rewrite_dialect(lines):
        return read_text(rewritten, name)
    above = [line[:_HEAD_WIDTH] for line in lines[max(first - 1, 0) : first]]  # "#,Name,Count"
    may_be_table = any(
        _is_possible_header(line) for line in (*above, *head) if not line[:1].isdigit()
    )
    if may_be_table:
        from mtg_dungeon.decklist.table import read_table

        if table := read_table(lines, first + _HEAD_LINES, name):
            return table
    return read_text(lines, name)


def _is_preamble(line: str) -> bool:
    """Return whether a line is blank, a comment or a code fence, as may stand above any format."""
    line = line.lstrip()
    return not line or line.startswith(("//", "#", "```"))


def _join_without_fence(lines: list[str]) -> str:
    """Join lines into one text, without a closing code fence."""
    return "\n".join(lines).rstrip().removesuffix("```")


def _is_possible_header(line: str) -> bool:
    """Return whether a line has a delimiter, and a cell that could head a name or count column."""
    return any(
        not _KEY_COLUMNS.isdisjoint(map(normalize_label, line.split(delimiter)))
        for delimiter in DELIMITERS
        if delimiter in line
    )


def _is_wiki_link(line: str) -> bool:
    """Return whether a line begins as `[[Opt]]` does, and so is not a JSON array."""
    return line.startswith("[[") and line[2:3].isalpha()
