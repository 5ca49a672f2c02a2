"""Fetching Pyodide and the package's dependencies, and packing Python code for a browser."""

import gzip
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
_COMPILER = HERE / "compile.mjs"

# These four change together, since a compiled wheel suits one Pyodide.
PYODIDE = "pyodide@314.0.8"
PYTHON = "3.14"
WASM_PLATFORM = "pyemscripten_2026_0_wasm32"
WASM_PINS = ("pydantic==2.14.4", "typst==0.15.2")
# Libraries with no wheel for that platform fall back to plain Python without their compiled parts.
_PLATFORMS = (WASM_PLATFORM, "manylinux_2_28_x86_64", "manylinux2014_x86_64")
_ONLY_FOR_THE_COMMAND = ("typer", "waitress")
# Libraries that few requests need, each with those that only it uses. They load when imported.
LATER = {"typst": ("typst",), "rich": ("rich", "pygments", "markdown_it", "mdurl")}
SERVED_AS_THEY_ARE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")


def locate_runtime() -> Path:
    """Return the folder in which today's runtime is kept, whether or not it has been fetched."""
    wanted = " ".join(_list_requirements()).encode()
    recipe = Path(__file__).read_bytes() + _COMPILER.read_bytes() + wanted
    return ROOT / "build" / f"site-runtime-{sha256(recipe).hexdigest()[:12]}"


def fetch_runtime() -> Path:
    """Return a folder with Pyodide and the packed libraries. It is kept for the next build."""
    kept = locate_runtime()
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            _assemble(Path(scratch), _list_requirements()).rename(kept)
    return kept


def pack_code(folder: Path, pyodide: Path) -> bytes:
    """Turn a folder's Python into bytecode, in place, and return the folder as a gzipped zip.

    One gzip of the whole is smaller than a deflated zip, and a browser undoes it faster.
    """
    subprocess.run(["node", _COMPILER, pyodide, folder], check=True)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            undated = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            archive.writestr(undated, path.read_bytes())
    return _compress(buffer.getvalue())


def _list_requirements() -> list[str]:
    """Return the package's dependencies, less those that only the command needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["dependencies"]
    return [each for each in wanted if re.split("[<=>]", each)[0] not in _ONLY_FOR_THE_COMMAND]


def _assemble(scratch: Path, requirements: list[str]) -> Path:
    """Make the runtime's folder within `scratch`, and return it."""
    runtime, libraries = scratch / "runtime", scratch / "libraries"
    pyodide = runtime / "pyodide"
    _fetch_pyodide(pyodide, scratch)
    _fetch_libraries(libraries, requirements)
    for name, packages in LATER.items():
        (scratch / name).mkdir()
        for package in packages:
            (libraries / package).rename(scratch / name / package)
    shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch / "stdlib")
    for name in ("stdlib", "libraries", *LATER):
        (runtime / f"{name}.pack").write_bytes(pack_code(scratch / name, pyodide))
    (runtime / "wasm.pack").write_bytes(_compress((pyodide / "pyodide.asm.wasm").read_bytes()))
    return runtime


def _fetch_pyodide(folder: Path, scratch: Path) -> None:
    """Put the files of Pyodide's npm package in a new folder."""
    command = ["npm", "pack", "--silent", "--ignore-scripts", PYODIDE]
    subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
    folder.mkdir(parents=True)
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        for name in (*SERVED_AS_THEY_ARE, "pyodide.asm.wasm", "python_stdlib.zip"):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def _fetch_libraries(folder: Path, requirements: list[str]) -> None:
    """Install libraries in a folder, without whatever a browser cannot run."""
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += ["--no-compile", "--no-warn-conflicts", "--only-binary=:all:"]
    command += [f"--target={folder}", f"--python-version={PYTHON}"]
    command += [f"--platform={platform}" for platform in _PLATFORMS]
    subprocess.run([*command, *WASM_PINS, *requirements], check=True)
    for unused in ("bin", "pydantic/v1"):
        shutil.rmtree(folder / unused, ignore_errors=True)
    for path in filter(Path.is_file, list(folder.rglob("*"))):
        if path.suffix == ".pyi" or path.read_bytes().startswith(b"\x7fELF"):
            path.unlink()


def _compress(data: bytes) -> bytes:
    """Return data gzipped, with the same bytes on any day."""
    return gzip.compress(data, compresslevel=6, mtime=0)
