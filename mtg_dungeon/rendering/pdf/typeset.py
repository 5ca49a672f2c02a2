"""Running Typst on a layout and its data."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mtg_dungeon.errors import OutputError
from mtg_dungeon.rendering.pdf.text import Data

LAYOUTS = Path(__file__).parent
_RUNS_REMEMBERED = 10
PAPERS = {"a4": "a4", "letter": "us-letter"}

# Typst's own fonts have all of Latin, modern Greek, Russian and the usual signs.
UNCOMMON = re.compile("[^ -\u017f\u0391-\u03a1\u03a3-\u03ce\u0400-\u045f\u200b–—‘’“”•…™→−∞≤≥★]")


def as_typst_input(content: Data, paper: str) -> str:
    """Return a layout's data and its paper size as JSON, none of which Typst reads as markup."""
    return json.dumps({**content, "paper": PAPERS[paper]}, ensure_ascii=False)


def compile_pdf(layout: str, content: Data, paper: str, art: Data | None = None) -> bytes:
    """Return the PDF that a .typ file sets from its data, or raise `OutputError` if Typst fails.

    `art` is what art.typ takes.
    """
    import typst  # slow to import, and only a PDF or a PNG needs it

    pdf: bytes | list[bytes]
    with _reporting_failure():
        pdf = typst.compile(str(LAYOUTS / layout), format="pdf", **_settings(content, paper, art))
    return pdf[0] if isinstance(pdf, list) else pdf


def ask_layout(layout: str, content: Data, paper: str) -> Any:
    """Return the value that a .typ file labels `<answer>`. Raises `OutputError` on a failure."""
    import typst

    with _reporting_failure():
        settings = _settings(content, paper)
        return json.loads(typst.query(str(LAYOUTS / layout), "<answer>", "value", True, **settings))


def forget_layouts() -> None:
    """Free what Typst remembers of its work, which it otherwise keeps for ten more runs."""
    import typst

    for _ in range(_RUNS_REMEMBERED + 1):
        typst.compile(b"", ignore_system_fonts=True)


def _settings(content: Data, paper: str, art: Data | None = None) -> dict[str, Any]:
    """Return the arguments that give Typst its folder, its data and its fonts."""
    inputs = {
        "data": as_typst_input(content, paper),
        "art": json.dumps(art or {}, ensure_ascii=False),
    }
    # A machine's fonts would make its bytes differ, so they wait until a script needs them.
    is_common = not any(map(UNCOMMON.search, inputs.values()))
    return {"root": str(LAYOUTS), "sys_inputs": inputs, "ignore_system_fonts": is_common}


@contextmanager
def _reporting_failure() -> Iterator[None]:
    """Turn a failure of Typst into an `OutputError` that says what to try."""
    try:
        yield
    except (RuntimeError, OSError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise OutputError(
            f"Typst could not make the PDF: {reason}. Try --format html, and print from a browser.",
            plain=f"The PDF could not be made: {reason}. Download the web page, and print that.",
        ) from error
