"""The closing pages: the limits, and a glossary of just the terms that the pages use."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.games import own_terms_of
from mtg_dungeon.book.page import Box, Bullets, Heading, Paragraph, Part, Text, bold, text
from mtg_dungeon.book.tables.glossary import LIMITS, TERMS
from mtg_dungeon.english import spelled
from mtg_dungeon.model.house_rules import PUBLISHED, HouseRules
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

# Names are in bold and flavour text is in italics, and neither uses a term.
_STYLES_OF_RULES = ("plain", "mark", "recharge")


def build_limits_section(rules: HouseRules, system: System) -> Iterator[Part]:
    """Yield the section that lists the limits that every fight runs under."""
    caps = {"max_summons": spelled(rules.max_summons), "max_draws": spelled(rules.max_draws)}
    yield Heading(2, "Limits", Anchor("limits"))
    yield Bullets(tuple(text(reword_rolls(limit.format(**caps), system)) for limit in LIMITS))


def build_glossary(
    page: Iterable[Part], rules: HouseRules | None, system: System
) -> Iterator[Part]:
    """Yield a heading and a list that explains each term found in a page's text, if any is.

    `rules` is None for loose stat blocks, which do not carry their house rules.
    """
    spans = (span for line in _find_texts(page) for span in line)
    used = " ".join(span.words for span in spans if span.style in _STYLES_OF_RULES).lower()
    chain = ", ".join(f"d{sides}" for sides in (rules or PUBLISHED).chain)
    if not rules:
        chain += ", or on your house rules' chain"
    game_meanings = own_terms_of(system)
    terms = [
        text(
            bold(f"{term}."),
            " ",
            reword_rolls(game_meanings.get(term) or meaning.format(chain=chain), system),
        )
        for term, signs, meaning in TERMS
        if any(sign in used for sign in signs.split("|"))
    ]
    if terms:
        yield Heading(2, "Glossary", Anchor("glossary"))
        yield Bullets(tuple(terms))


def _find_texts(page: Iterable[Part]) -> Iterator[Text]:
    """Yield the text of each paragraph, list item and box title of a page, in boxes too."""
    for part in page:
        if isinstance(part, Box):
            yield part.title
            yield from _find_texts(part.parts)
        elif isinstance(part, Paragraph):
            yield part.text
        elif isinstance(part, Bullets):
            yield from part.items
