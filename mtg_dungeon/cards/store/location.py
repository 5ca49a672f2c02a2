"""Where the card cache lives: its folder, and the names of the files in it."""

import os
from pathlib import Path

MARKER_FILE = ".mtg-dungeon-cache"  # marks ./cache as the folder to use
# Named for the tool, because the folder may be one that holds other things.
CARDS_FILE = "mtg-dungeon.sqlite3"
PACE_FILE = "mtg-dungeon.pace"


def find_cache_folder(cache_dir: Path | None) -> Path:
    """Return the cache's folder, which may not exist yet.

    It is `cache_dir`, else $MTG_DUNGEON_CACHE, else a marked ./cache, else the user's cache folder.
    """
    if chosen := cache_dir or os.environ.get("MTG_DUNGEON_CACHE"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (it never raises)
    if os.path.isfile(Path("cache", MARKER_FILE)):  # noqa: PTH113 (it never raises)
        return Path("cache").absolute()
    from platformdirs import user_cache_path  # slow to load, and only this case needs it

    return user_cache_path("mtg-dungeon", appauthor=False)
