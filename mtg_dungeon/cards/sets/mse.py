"""The cards of a Magic Set Editor set, whose text is `key: value` lines nested by indents."""

import re
from collections.abc import Iterator

from mtg_dungeon.cards.sets.faces import DOUBTS, RawCard, build_face, join_faces, read_colors
from mtg_dungeon.cards.sets.limits import check_part_count
from mtg_dungeon.cards.sets.mse_markup import strip_markup
from mtg_dungeon.decklist.decode import strip_unprintable

_Fields = dict[str, str]

_SIGNATURE = re.compile(r"^(?:mse[ _]version:|card:[ \t]*$)", re.MULTILINE)
_STYLE_LAYOUT = re.compile("adventure|aftermath|split|fuse|flip")
_HAS_LOYALTY_COST = re.compile(r"\[?[+−–-]?(?:\d+|X)\]?:")
_ABILITY_LABEL = re.compile(r"^(?:\[?[+−–-]?(?:\d+|X)\]?:|[IV, ]+ ?[—–-]) ?")
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")
_BOXES = range(1, 17)  # the numbers in "level 3 text" and "loyalty cost 3"
_BACK_FIRST_BOXES = (9, 5, 4)  # where the back's boxes begin, in ever older templates
_SUFFIXES = ("", " 2", " 3")
# Fields of rules text that only some templates have.
_MORE_TEXT = ("modal rule text", "special text", "text")
_RULES_FIELD = re.compile(r"rules|(?:.* )?(?:rule|rules|ability|effect) text|cost|mana cost")


def is_mse_set(text: str) -> bool:
    """Return whether text has a line that only a Magic Set Editor set would."""
    return bool(_SIGNATURE.search(text))


def read_mse(text: str) -> Iterator[RawCard]:
    """Yield a set's cards, except blank ones. Raises `CardFileError` if it has too many lines."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    check_part_count(lines.count("\n"))
    style = code = ""
    for key, value, below in _split_blocks(lines.split("\n")):
        if key == "stylesheet":
            style = value
        elif key == "set info":
            code = _read_fields(below).get("set code", "")
        elif key == "card":
            fields = _read_fields(below)
            if fields.keys() & {"name", "super type", "rule text", "casting cost"}:
                yield _build_card(fields, fields.get("stylesheet", style), code)


def _split_blocks(lines: list[str]) -> list[tuple[str, str, list[str]]]:
    """Return each outermost key of some lines, with its value and the lines nested under it."""
    blocks: list[tuple[str, str, list[str]]] = []
    outermost = None
    for line in lines:
        indent = len(line) - len(line.lstrip())
        if blocks and outermost is not None and (indent > outermost or not line.strip()):
            blocks[-1][2].append(line)
        elif line.strip() and not line.lstrip().startswith("#"):
            outermost = indent
            key, _, value = line.partition(":")
            key = " ".join(strip_unprintable(key).lower().replace("_", " ").split())
            blocks.append((key, value.strip(), []))
    return blocks


def _read_fields(lines: list[str]) -> _Fields:
    """Return the plain text of each field in a block's lines, leaving out those that are blank."""
    fields = {
        key: strip_markup("\n".join([value, *map(str.strip, below)]))
        for key, value, below in _split_blocks(lines)
    }
    return {key: value for key, value in fields.items() if value}


def _build_card(fields: _Fields, style: str, code: str) -> RawCard:
    """Return the card that a block's fields describe, in a template named `style`."""
    suffixes = [each for each in _SUFFIXES if not each or _has_face(fields, each)]
    back_start = _find_back_start(fields) if len(suffixes) > 1 else _BOXES.stop
    boxes = {"": range(1, back_start), " 2": range(back_start, _BOXES.stop), " 3": range(0)}
    faces = [_build_face(fields, suffix, boxes[suffix], suffixes) for suffix in suffixes]
    is_token = "token" in style or "Token" in faces[0]["type_line"]
    if is_token and not faces[0]["name"]:
        faces[0]["name"] = fields.get("sub type", "")
    faces[0][DOUBTS] = [
        f'has a field "{key}" that is not read'
        for key in fields
        if _RULES_FIELD.fullmatch(key) and key not in ("rule text", *_MORE_TEXT)
    ]
    if found := _STYLE_LAYOUT.search(style):
        layout = found[0]
    else:
        layout = "transform" if re.search("dfc|double", style) else ""
    number = fields.get("custom card number", "").partition("/")[0]
    rarity = fields.get("rarity", "common")
    return join_faces(
        faces, layout, is_token=is_token, set=code, collector_number=number, rarity=rarity
    )


def _has_face(fields: _Fields, suffix: str) -> bool:
    """Return whether the fields that end in a suffix make a face, and are not one box of text."""
    has_body = f"rule text{suffix}" in fields or f"casting cost{suffix}" in fields
    return f"super type{suffix}" in fields or (f"name{suffix}" in fields and has_body)


def _find_back_start(fields: _Fields) -> int:
    """Return the number of the first box of text that belongs to a two-faced card's back."""
    used = [n for n in _BOXES if f"level {n} text" in fields or f"loyalty cost {n}" in fields]
    is_front_boxed, is_back_boxed = (
        bool(re.search("Planeswalker|Saga|Class", _read_type_line(fields, suffix)))
        for suffix in ("", " 2")
    )
    if used and is_back_boxed and not is_front_boxed and used[0] < min(_BACK_FIRST_BOXES):
        return 1
    starts: tuple[int, ...] = _BACK_FIRST_BOXES if is_back_boxed else _BACK_FIRST_BOXES[:-1]
    if is_front_boxed and not is_back_boxed:
        starts = _BACK_FIRST_BOXES[:1]
    if "loyalty cost 4" in fields and "level 1 text" not in fields and 4 in starts:
        return 4
    return next((start for start in starts if used and used[-1] >= start), _BOXES.stop)


def _read_type_line(fields: _Fields, suffix: str) -> str:
    """Return the type line of the face whose fields end in `suffix`."""
    types, subtypes = fields.get(f"super type{suffix}"), fields.get(f"sub type{suffix}")
    if types and subtypes:
        return f"{types} — {subtypes}"
    return types or fields.get(f"type{suffix}", "")


def _build_face(fields: _Fields, suffix: str, boxes: range, suffixes: list[str]) -> RawCard:
    """Return the face whose fields end in `suffix`, one of the card's `suffixes`."""
    own = {key.removesuffix(suffix): value for key, value in fields.items() if key.endswith(suffix)}
    type_line, cost = _read_type_line(fields, suffix), own.get("casting cost", "")
    lines = _read_rules(fields, own.get("rule text", ""), boxes, type_line)
    more = [own.get(key, "") for key in _MORE_TEXT]
    if not suffix:
        more += [_read_band(fields, each) for each in _SUFFIXES if each not in suffixes]
    lines += _list_new_lines("\n".join(more), lines)
    colors = own.get("indicator") or ("" if "Land" in type_line else own.get("card color", ""))
    name = own.get("name", "")
    if suffix and not name:
        name = f"{fields.get('name', '')} (back)"
    return build_face(
        name,
        type_line,
        cost,
        "\n".join(lines),
        power=own.get("power"),
        toughness=own.get("toughness"),
        **{"defense" if "Battle" in type_line else "loyalty": own.get("loyalty")},
        colors=None if cost else read_colors(colors),
        flavor_text=own.get("flavor text"),
        artist=own.get("illustrator"),
    )


def _read_rules(fields: _Fields, text: str, boxes: range, type_line: str) -> list[str]:
    """Return a face's lines of rules, from its main text and its numbered boxes.

    Newer templates keep each ability in a box, and may repeat them all in the main text. Older
    ones keep only the loyalty costs apart, one for each line of the main text.
    """
    is_planeswalker = "Planeswalker" in type_line
    if not any(f"level {n} text" in fields for n in boxes):
        lines = text.split("\n")
        if not is_planeswalker:
            return lines
        return [_add_loyalty_cost(fields, n, line) for n, line in enumerate(lines, boxes.start)]
    boxed = []
    for at, n in enumerate(boxes):
        if not (line := fields.get(f"level {n} text", "")):
            continue
        if is_planeswalker:
            line = _add_loyalty_cost(fields, n, line)
        elif "Saga" in type_line and at < len(_CHAPTERS) and not _ABILITY_LABEL.match(line):
            line = f"{_CHAPTERS[at]} — {line}"
        elif "Creature" in type_line and f"level {n - 1}" in fields:
            line = f"{_describe_level(fields, n)}\n{line}"
        boxed += line.split("\n")
    main = text.split("\n")
    if "Saga" in type_line and _ABILITY_LABEL.match(main[-1]):  # it has the true chapter numbers
        return main + _list_new_lines("\n".join(boxed), main)
    return _list_new_lines(text, boxed) + boxed


def _add_loyalty_cost(fields: _Fields, box: int, line: str) -> str:
    """Return a line of rules with its box's loyalty cost before it, unless it has one already."""
    cost = fields.get(f"loyalty cost {box}")
    return (
        f"{cost.rstrip(':')}: {line}"
        if cost and line and not _HAS_LOYALTY_COST.match(line)
        else line
    )


def _read_band(fields: _Fields, suffix: str) -> str:
    """Return the text in a box that is no face of its own, under its level if it is a leveler's."""
    text, box = fields.get(f"rule text{suffix}", ""), int(suffix)
    if f"level {box - 1}" in fields and f"power{suffix}" in fields:
        return f"{_describe_level(fields, box)}\n{text}"
    return text


def _describe_level(fields: _Fields, box: int) -> str:
    """Return the two lines that head a leveler's box: its levels, then its power and toughness."""
    size = "/".join(fields.get(f"{key} {box}", "*") for key in ("power", "toughness"))
    return f"LEVEL {fields[f'level {box - 1}']}\n{size}"


def _list_new_lines(text: str, known: list[str]) -> list[str]:
    """Return the lines of text that `known` lacks, whatever cost or chapter stands before them."""
    bodies = {_ABILITY_LABEL.sub("", line.strip()) for line in known}
    return [line for line in text.split("\n") if _ABILITY_LABEL.sub("", line.strip()) not in bodies]
