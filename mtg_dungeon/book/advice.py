"""The page that shows what was read from a list, and how it will play."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.deck_problems import problem_list
from mtg_dungeon.book.dungeon import notices
from mtg_dungeon.book.games import game_name
from mtg_dungeon.book.page import Bullets, Chart, Grid, Heading, Part, bold, paragraph, text
from mtg_dungeon.english import capital, counted, listed, some
from mtg_dungeon.generate.advice import SUITS_WITHIN, Advice, Appraisal
from mtg_dungeon.model.deck import Deck, Stack
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL
from mtg_dungeon.translate.card import level_of

FEW_CREATURES = 30  # per cent


def deck_page(appraisal: Appraisal) -> Iterator[Part]:
    deck, advice = appraisal
    yield Heading(1, deck.name)
    if advice:
        yield paragraph(
            f"Without its lands, it has {counted(advice.cards, 'card')}, which fill"
            f" {counted(advice.rooms, 'room')}. It is built for level {advice.level}, unless you"
            " give another --level."
        )
    else:
        yield paragraph("It has no nonland card, so it makes no dungeon.")
    yield from problem_list(deck.problems)
    if advice:
        for section in (_mix, _levels, _bosses, _parties, _rulings):
            yield from section(advice)
    yield from _zones(deck, advice.level if advice else NO_PARTY_LEVEL)
    yield from notices("d20")


def _mix(advice: Advice) -> Iterator[Part]:
    yield Heading(2, "The mix", "mix")
    rows = (
        (share.kind, str(share.cards), f"{share.percent}%", f"{share.aim}%" if share.aim else "")
        for share in advice.mix
    )
    yield Grid(("Kind", "Cards", "This deck", "A good start"), tuple(rows))
    creatures, artifacts, *_ = advice.mix
    if creatures.percent < FEW_CREATURES:
        remedy = "--sentient makes its artifacts fight" if artifacts.cards else "add some"
        yield paragraph(f"It has few creatures, so many rooms will have no monster: {remedy}.")


def _levels(advice: Advice) -> Iterator[Part]:
    yield Heading(2, "Cards by level", "levels")
    yield Chart(tuple((f"Level {level}", count) for level, count in enumerate(advice.curve)))
    far = (("Well above", advice.too_high), ("Well below", advice.too_low))
    if not (advice.too_high or advice.too_low):
        yield paragraph(f"Every card is within {SUITS_WITHIN} levels of the party.")
    for words, entries in far:
        if entries:
            yield paragraph(bold(f"{words} level {advice.level}:"), f" {_with_levels(entries)}.")


def _with_levels(entries: Sequence[Entry]) -> str:
    return "; ".join(f"{entry.name} ({entry.level})" for entry in entries)


def _bosses(advice: Advice) -> Iterator[Part]:
    yield Heading(2, "The boss", "boss")
    if not advice.candidates:
        yield paragraph("It has no monster to be the boss.")
        return
    verb = "is" if len(advice.bosses) == 1 else "are"
    other = " For another, use --commander NAME." * (len(advice.candidates) > len(advice.bosses))
    yield paragraph(bold(listed(advice.bosses)), f" {verb} the boss.{other}")
    rows = (
        (e.name, str(e.level), str(e.hit_points), str(e.armor_class), e.description)
        for e in advice.candidates
    )
    yield Grid(("Candidate", "Level", "hp", "AC", "Kind"), tuple(rows))


def _parties(advice: Advice) -> Iterator[Part]:
    if not advice.fits:
        return
    yield Heading(2, "The party that it suits", "party")
    yield paragraph(
        f"The best level for {some(advice.party, 'character')}, and how trial fights then come out,"
        " by the monsters' real numbers. For any other level, build with --level and --balance."
    )
    rows = (
        (capital(game_name(f.system)), str(f.level), f"{f.trivial}%", f"{f.fair}%", f"{f.deadly}%")
        for f in advice.fits
    )
    yield Grid(("Game", "Level", "Trivial", "Easy to hard", "Deadly"), tuple(rows))
    if light := [game_name(fit.system) for fit in advice.fits if fit.trivial > fit.fair]:
        yield paragraph(f"Most fights are trivial in {listed(light)}, so add --balance there.")


def _rulings(advice: Advice) -> Iterator[Part]:
    yield Heading(2, "Cards that need a ruling", "rulings")
    if not advice.need_rulings:
        yield paragraph("None: every card can be run as it is printed in the book.")
        return
    yield paragraph(
        "The book shows these words as the card has them. Rule on them at the table, or write your"
        " own with --rules FILE."
    )
    lines = (
        text(bold(f"{entry.name}:"), f" {ability.source}")
        for entry in advice.need_rulings
        for ability in entry.abilities
        if ability.status == "untranslated"
    )
    yield Bullets(tuple(lines))


def _zones(deck: Deck, x: int) -> Iterator[Part]:
    zones = (
        ("Commanders", deck.commanders),
        ("Main deck", deck.main),
        ("Sideboard", deck.sideboard),
        ("Ignored", deck.ignored),
    )
    for name, stacks in zones:
        if stacks:
            yield Heading(2, f"{name} ({sum(stack.count for stack in stacks)})")
            unread = "" if name == "Ignored" else "unknown card"
            rows = (_row(stack, unread, x) for stack in stacks)
            yield Grid(("Count", "Card", "Level", "Type"), tuple(rows))


def _row(stack: Stack, unread: str, x: int) -> tuple[str, ...]:
    card = stack.card
    level = "" if not card or card.is_land else str(level_of(card.front, x))
    return str(stack.count), stack.name, level, card.front.type_line if card else unread
