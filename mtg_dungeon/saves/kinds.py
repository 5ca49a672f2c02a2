"""Telling a save or a game from a decklist, even when its JSON is damaged."""

import re
from typing import Literal

from mtg_dungeon.inputs import decode_text

FileKind = Literal["game", "save", "deck"]

_OWN_KEY = re.compile(r'"(game_version|format_version|seed|reserve|roamers)"\s*:')


def file_kind_of(data: bytes) -> FileKind:
    """Return which kind of file these bytes are. Whatever is no game or save counts as a deck."""
    try:
        text = decode_text(data)
    except UnicodeError:
        return "deck"
    keys = set(_OWN_KEY.findall(text))
    if "game_version" in keys:
        return "game"
    # Another program's deck may well have one of a save's keys.
    return "save" if len(keys) > 1 else "deck"


def describe_mistaken_deck(kind: FileKind, name: str) -> str:
    """Return two sentences: that a file is a save or a game, and the command that opens it."""
    if kind == "game":
        return f"{name} is a game in play, not a decklist. To resume it: mtg-dungeon play {name}"
    return f"{name} is a saved adventure, not a decklist. To print it: mtg-dungeon export {name}"
