"""Naming files safely, and writing one or many whole or not at all."""

import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mtg_dungeon.errors import OutputError
from mtg_dungeon.files.drafts import reserve_draft, sweep_drafts, unwind_on_stop

LONGEST_NAME = 60  # characters, each of which may take four bytes
_RESERVED = r"(?i)con|prn|aux|nul|(?:com|lpt)\d"  # on Windows
_OPEN_FILES = Path("/proc/self/fd")


def check_reachable(path: Path) -> None:
    """Raise `OutputError` if a path cannot be followed, as with a loop of links. It may be new."""
    with _as_output_error(path), suppress(FileNotFoundError):
        path.stat()


def check_writable(path: Path, *, force: bool) -> None:
    """Raise `OutputError` if a path is unreachable, a folder, or a file that must be kept."""
    check_reachable(path)
    if path.is_dir():
        raise OutputError(f"{path} is a folder. Give -o a file's name.")
    if path.is_file() and not force:
        raise OutputError(f"{path} already exists. Add --force to overwrite it.")


def follow_links(path: Path) -> Path:
    """Return a path made absolute, with its links followed. Unlike `resolve`, it allows a loop."""
    return Path(os.path.realpath(path))


def write_whole(path: Path, content: str | bytes, *, force: bool) -> None:
    """Write a file so that it is whole or unchanged, keeping its mode. Raises `OutputError`."""
    check_writable(path, force=force)
    with _as_output_error(path):
        if path.exists() and not path.is_file():
            path.write_bytes(_as_bytes(content))  # a pipe or a device, which a rename would replace
            return
        target = follow_links(path)
        sweep_drafts(target.parent)
        with unwind_on_stop(), _make_folder(target.parent), reserve_draft(target.parent) as draft:
            _write_draft(draft, content, target)
            draft.replace(target)


def write_all(folder: Path, files: Mapping[str, str | bytes], *, force: bool) -> None:
    """Write files by their paths under a folder: all of them, or none and raise `OutputError`."""
    for name in files:
        check_writable(folder / name, force=force)
    with _as_output_error(folder), unwind_on_stop():
        target = follow_links(folder)
        sweep_drafts(target.parent)
        if target.exists():
            _replace_files({follow_links(target / name): each for name, each in files.items()})
        else:
            _create_folder(target, files)


def safe_name(name: str) -> str:
    """Return a name as one plain part of a path that every system allows."""
    safe = re.sub(r"[^\w-]+", "-", name)[:LONGEST_NAME].strip("-") or "deck"
    return f"{safe}-deck" if re.fullmatch(_RESERVED, safe) else safe


def _create_folder(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Write files in a draft folder, and then give it the new folder's name in one step."""
    with _make_folder(folder.parent), reserve_draft(folder.parent) as draft:
        draft.mkdir()
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(_as_bytes(content))
        draft.rename(folder)


def _replace_files(files: Mapping[Path, str | bytes]) -> None:
    """Draft every file and then move each into place. A failure puts back what was there."""
    with ExitStack() as clean_up, ExitStack() as undo:
        for folder in dict.fromkeys(target.parent for target in files):
            sweep_drafts(folder)
            clean_up.enter_context(_make_folder(folder))
        drafts = {target: clean_up.enter_context(reserve_draft(target.parent)) for target in files}
        for target, draft in drafts.items():
            _write_draft(draft, files[target], target)
        for target, draft in drafts.items():
            if target.exists():
                backup = clean_up.enter_context(reserve_draft(target.parent))
                undo.callback(_restore_backup, backup, target)
                try:
                    backup.hardlink_to(target)
                except OSError:  # FAT has no links
                    target.replace(backup)
            else:
                undo.callback(target.unlink, missing_ok=True)
            draft.replace(target)
        undo.pop_all()


def _restore_backup(backup: Path, target: Path) -> None:
    """Move a backup over its file, unless the write stopped before the backup was made."""
    with suppress(FileNotFoundError):
        backup.replace(target)


def _write_draft(draft: Path, content: str | bytes, target: Path) -> None:
    """Create a draft with this content, and with the mode and owner of any file at `target`.

    Where the system allows, it has no name until it is whole, so that a kill leaves nothing.
    """
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    mode = stat.S_IMODE(old.st_mode) if old else 0o666
    data = _as_bytes(content)
    if not _write_then_name(draft, data, mode):
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            file.write(data)
    if old:
        if hasattr(os, "chown"):
            with suppress(OSError):  # only root may give a file away, but an owner may set a group
                os.chown(draft, -1, old.st_gid)
                os.chown(draft, old.st_uid, -1)
        with suppress(OSError):  # some file systems have no modes
            draft.chmod(mode)  # the umask may have narrowed it


def _write_then_name(path: Path, data: bytes, mode: int) -> bool:
    """Write a nameless file and link it at `path`. Return False if the system cannot do so."""
    if not hasattr(os, "O_TMPFILE"):
        return False
    try:
        descriptor = os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, mode)
    except OSError:
        return False
    with os.fdopen(descriptor, "wb") as file:
        file.write(data)
        file.flush()
        try:
            # An absolute path ignores `src_dir_fd`, but only with one does Python follow the link.
            os.link(_OPEN_FILES / str(descriptor), path, src_dir_fd=descriptor)
        except OSError:
            return False
    return True


@contextmanager
def _make_folder(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and if the block fails, remove those that were new."""
    new = [place for place in (folder, *folder.parents) if not place.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for place in new:
            with suppress(OSError):  # something else has been put in it
                place.rmdir()
        raise


@contextmanager
def _as_output_error(path: Path) -> Iterator[None]:
    """Turn the system's refusal of a write in the block into an `OutputError` that names `path`."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise OutputError(f"Cannot write {path}: {reason}. Try another place with -o.") from error


def _as_bytes(content: str | bytes) -> bytes:
    """Return content as it is written: text in UTF-8."""
    return content.encode("utf-8", "replace") if isinstance(content, str) else content
