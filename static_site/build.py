"""Putting the front end, the package and the runtime together in one folder."""

import json
import shutil
import tempfile
from hashlib import sha256
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from mtg_dungeon.app.policy import write_policy
from mtg_dungeon.cards.scryfall.session import API_URL
from static_site.runtime import HERE, LATER, ROOT, SERVED_AS_THEY_ARE, fetch_runtime, pack_code

PACKAGE = ROOT / "mtg_dungeon"
_CHARSET = '<meta charset="utf-8">'
_CUBECOBRA = "https://cubecobra.com"
_SCRYFALL_FILES = "https://data.scryfall.io"  # its bulk file, for a list of very many new names


def build_site(folder: Path, scryfall: str) -> None:
    """Write the site, which asks for cards at the address `scryfall`. It replaces an older one."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "worker.js").exists():
        raise SystemExit(f"{folder} holds something other than the site. Name another folder.")
    runtime = fetch_runtime()
    packs = {path.stem: path.read_bytes() for path in sorted(runtime.glob("*.pack"))}
    packs["app"] = _pack_package(runtime / "pyodide")

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGE / "app" / "static", folder)
    for path in (HERE / "transport.js", HERE / "worker.js", ROOT / "LICENSE", ROOT / "OGL.md"):
        shutil.copy(path, folder)
    # Names change with content, so that a browser's cache cannot mix two versions.
    pyodide = f"runtime/pyodide-{_digest(packs['wasm'])}/"
    (folder / pyodide).mkdir(parents=True)
    for name in SERVED_AS_THEY_ARE:
        shutil.copy(runtime / "pyodide" / name, folder / pyodide)
    files = {}
    for name, data in packs.items():
        path = folder / "runtime" / f"{name}-{_digest(data)}.pack"
        path.write_bytes(data)
        files[name] = {"path": f"runtime/{path.name}", "bytes": len(data)}
    settings = {"scryfall": scryfall, "pyodide": pyodide, "packs": files, "later": [*LATER]}
    (folder / "settings.js").write_text(f"export default {json.dumps(settings, indent=2)};\n")
    _add_policy(folder / "index.html", scryfall)


def _pack_package(pyodide: Path) -> bytes:
    """Return the package, packed, without the parts that only a terminal uses."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, PACKAGE.name)
        shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
        for part in ("cli", "batch", "play", "app/static"):
            shutil.rmtree(copy / part)
        shutil.copy(HERE / "bridge.py", scratch)
        return pack_code(Path(scratch), pyodide)


def _add_policy(page: Path, scryfall: str) -> None:
    """Write the content policy into a page, since a static host may send no headers of ours."""
    address = urlsplit(scryfall)
    hosts = [f"{address.scheme}://{address.netloc}", _CUBECOBRA]
    if scryfall == API_URL:
        hosts.append(_SCRYFALL_FILES)
    policy = escape(write_policy(card_hosts=hosts, runs_python=True))
    before, found, after = page.read_text("utf-8").partition(_CHARSET)
    if not found:
        raise SystemExit(f"{page.name} needs {_CHARSET}, after which its policy goes.")
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    page.write_text(f"{before}{found}\n{meta}{after}", "utf-8")


def _digest(data: bytes) -> str:
    """Return a short name for some content."""
    return sha256(data).hexdigest()[:10]
