"""The closing pages: the limits, and a glossary of just the terms that the pages use."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.games import own_terms
from mtg_dungeon.book.page import Box, Bullets, Heading, Paragraph, Part, bold, text
from mtg_dungeon.book.tables.glossary import LIMITS, TERMS
from mtg_dungeon.english import spelled
from mtg_dungeon.model.house_rules import PUBLISHED, HouseRules
from mtg_dungeon.model.options import System


def limits(rules: HouseRules) -> Iterator[Part]:
    caps = {"max_summons": spelled(rules.max_summons), "max_draws": spelled(rules.max_draws)}
    yield Heading(2, "Limits", "limits")
    yield Bullets(tuple(text(limit.format(**caps)) for limit in LIMITS))


def glossary(page: Iterable[Part], rules: HouseRules | None, system: System) -> Iterator[Part]:
    """Loose stat blocks do not carry their house rules, so their glossary assumes none."""
    used = " ".join(_rules_words(page)).lower()
    chain = ", ".join(f"d{sides}" for sides in (rules or PUBLISHED).chain)
    values = {"chain": chain if rules else f"{chain}, or on your house rules' chain"}
    own = own_terms(system)
    terms = [
        text(bold(f"{term}."), f" {own.get(term) or meaning.format(**values)}")
        for term, words, meaning in TERMS
        if any(word in used for word in words.split("|"))
    ]
    if terms:
        yield Heading(2, "Glossary", "glossary")
        yield Bullets(tuple(terms))


def _rules_words(page: Iterable[Part]) -> Iterator[str]:
    """The words of each block's rules, without its names or its flavour text."""
    for part in page:
        if isinstance(part, Box):
            yield from _rules_words((Paragraph(part.title), *part.parts))
        elif isinstance(part, Paragraph | Bullets):
            for line in (part.text,) if isinstance(part, Paragraph) else part.items:
                yield from (
                    span.words for span in line if span.style in ("plain", "mark", "recharge")
                )
