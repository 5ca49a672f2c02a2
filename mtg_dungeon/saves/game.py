"""Reading and writing the bytes of a game in play, which holds its state and its adventure."""

import json
from collections import Counter

from pydantic import ValidationError

from mtg_dungeon.errors import SaveError
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.saves.adventure import read_adventure
from mtg_dungeon.saves.decoding import BrokenJsonError, decode_json
from mtg_dungeon.saves.json_text import as_json
from mtg_dungeon.saves.schema.base import describe_first_fault
from mtg_dungeon.saves.schema.game import StoredState
from mtg_dungeon.saves.versions import (
    JsonObject,
    MigrationError,
    NewerVersionError,
    NoVersionError,
    StoredFormat,
)


def _add_fight(saved: JsonObject) -> JsonObject:
    """Return a game of format 1, which kept only a fight's round, with a record of that fight."""
    state = saved["state"]
    if state.get("round"):
        level, place = state["levels"][state.get("depth", 1) - 1], state["place"]
        foes = [foe for foe in level["foes"] if foe["place"] == place and foe.get("letter")]
        for foe in foes:
            foe["fighting"] = {"used": Counter(foe.get("spent", ()))}
        is_shaken = f"{place}: morale" in level.get("done", ())
        state["fight"] = {
            "is_run_by_hand": True,
            "is_room_roused": any(foe.get("monster") is not None for foe in foes),
            "morale_checks": ["first death", "half down"] if is_shaken else [],
        }
    return saved


# Its migrations see only to the state. The adventure has a version and migrations of its own.
GAME_FORMAT = StoredFormat("game_version", 2, migrations={1: _add_fight})


def parse_game(data: bytes, name: str) -> tuple[Dungeon | Campaign, StoredState]:
    """Return the adventure and the state in a game's bytes, without checking that they agree.

    Raises `SaveError`, calling the file `name`, if it is damaged or too new.
    """
    try:
        saved = GAME_FORMAT.upgrade(decode_json(data))
    except (BrokenJsonError, NoVersionError, MigrationError) as error:
        raise damaged_game_error(name, str(error)) from error
    except NewerVersionError as error:
        raise SaveError(
            f"{name} was saved by a newer mtg-dungeon (game format {error.version}; this one reads"
            f" up to {GAME_FORMAT.version}). Upgrade mtg-dungeon to resume it."
        ) from None
    adventure = read_adventure(saved.get("adventure"), f"The adventure in {name}")
    try:
        return adventure, StoredState.model_validate(saved.get("state"))
    except ValidationError as error:
        raise damaged_game_error(name, describe_first_fault(error, "state")) from error


def damaged_game_error(name: str, fault: str) -> SaveError:
    """Return the error for a game's file that has this fault."""
    return SaveError(f"{name} is damaged ({fault}). Restore a copy, or start a new game.")


class GameEncoder:
    """Makes the text of a game's file after each move, encoding its adventure only once."""

    def __init__(self, adventure: Dungeon | Campaign) -> None:
        # A game's file is ASCII, which the standard encoder can write and pydantic 2.7 cannot.
        self._adventure = json.dumps(json.loads(as_json(adventure)), separators=(",", ":"))

    def encode(self, state: StoredState) -> str:
        """Return the file's text, with a line each for the version, the state and the adventure."""
        return (
            f'{{"{GAME_FORMAT.version_key}": {GAME_FORMAT.version},\n'
            f'"state": {json.dumps(state.model_dump())},\n'
            f'"adventure": {self._adventure}}}\n'
        )
