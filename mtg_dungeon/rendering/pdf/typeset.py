"""Running Typst on a layout and its data."""

import json
import re
from pathlib import Path

from mtg_dungeon.errors import OutputError
from mtg_dungeon.rendering.pdf.words import Data

LAYOUTS = Path(__file__).parent
PAPERS = {"a4": "a4", "letter": "us-letter"}

# Typst's own fonts have all of Latin, modern Greek, Russian and the usual signs.
UNCOMMON = re.compile("[^ -\u017f\u0391-\u03a1\u03a3-\u03ce\u0400-\u045f\u200b–—‘’“”•…™→−∞≤≥★]")


def as_input(matter: Data, paper: str) -> str:
    """The text travels as JSON, so that none of it is ever read as Typst's markup."""
    return json.dumps({**matter, "paper": PAPERS[paper]}, ensure_ascii=False)


def pressed(layout: str, matter: Data, paper: str) -> bytes:
    import typst

    data = as_input(matter, paper)
    try:
        pdf = typst.compile(
            str(LAYOUTS / layout),
            root=str(LAYOUTS),
            format="pdf",
            sys_inputs={"data": data},
            # A machine's fonts would make its bytes differ, so they wait until a script needs them.
            ignore_system_fonts=not UNCOMMON.search(data),
        )
    except (RuntimeError, OSError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise OutputError(
            f"Typst could not make the PDF: {reason}. Try --format html, and print from a browser."
        ) from error
    return pdf[0] if isinstance(pdf, list) else pdf
