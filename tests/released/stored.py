"""The files that the first release stored, and what it is for one to be whole."""

import gzip
import json
from functools import cache
from pathlib import Path

RELEASE = Path(__file__).parent / "c1d8d29"
VERSIONS = ("format_version", "game_version")
NEWER = 999


@cache
def _contents():
    return {
        str(path.relative_to(RELEASE)).removesuffix(".gz"): (
            gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        )
        for path in filter(Path.is_file, RELEASE.rglob("*"))
    }


def unpack(folder):
    """Copies them all there, as they were written."""
    for name, data in _contents().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def read(name):
    return json.loads(Path(name).read_bytes())


def mark_as_newer(name, key="format_version"):
    Path(name).write_text(json.dumps({**read(name), key: NEWER}), "utf-8")


def losses(old, new, place=""):
    """Where `new` lacks a key or a value of `old`. It may have more keys, and a later version."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = [f"{place}.{key} is gone" for key in old if key not in new]
        kept = (key for key in old if key in new and key not in VERSIONS)
        return found + [x for key in kept for x in losses(old[key], new[key], f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [x for n, item in enumerate(old) for x in losses(item, new[n], f"{place}[{n}]")]
    is_same = type(old) is type(new) and old == new
    return [] if is_same else [f"{place} was {old!r:.80} and is {new!r:.80}"]


def letters(text):
    """What is left of a text whatever its case, wrapping, frames and markup."""
    return "".join(filter(str.isalnum, text.casefold()))
