"""How much rules text is translated and typed, what is left unread, and how long it takes.

    python benchmarks/translation.py CARDS [--decks DIR] [--also FILE] [--top N]
    python benchmarks/translation.py CARDS --sample approximated 100 --seed 1
    python benchmarks/translation.py CARDS --sample translated 100 --rules

CARDS is a file of Scryfall's cards, such as its oracle-cards bulk file.
"""

import argparse
import hashlib
import json
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import get_args

sys.path.insert(0, str(Path(__file__).parents[1]))  # so that it runs as a script

from benchmarks.translation_rules import TYPINGS, abbreviate, grade_typing, list_untyped_rows
from benchmarks.translation_words import leaks, shape_of
from mtg_dungeon import DungeonError, load_deck
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.generate.deck import list_dungeon_cards
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Ability, Entry, Status, usage
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

Swept = Sequence[tuple[Card, Entry]]

GRADES = (
    "translated",
    "approximated: named rule",
    "approximated: last resort",
    "inert",
    "untranslated",
)


def is_held_out(card: Card) -> bool:
    """The tenth that the phrasebook is never tuned to."""
    return hashlib.sha256(card.name.encode()).digest()[0] % 10 == 0


def countable(cards: Iterable[Card]) -> list[Card]:
    """The distinct nonland cards. One with a face that lacks its type line is incomplete."""
    whole = (c for c in cards if not c.is_land and all(face.type_line for face in c.faces))
    return list(dict.fromkeys(whole))


def sweep(cards: Iterable[Card]) -> Swept:
    table = TranslationOptions()
    return [(card, translate_card(card, table)) for card in cards]


def cards_of_decks(folder: Path, cards: Path) -> Iterator[Card]:
    with tempfile.TemporaryDirectory() as cache:
        import_cards(cards, Path(cache))
        for path in sorted(path for path in folder.iterdir() if path.is_file()):
            yield from list_dungeon_cards(load_deck(path, cache_dir=cache, offline=True))


def grade(ability: Ability) -> str:
    if ability.status != "approximated":
        return ability.status
    kept = "kept" in map(str.strip, (ability.reason or "").split(","))
    return f"approximated: {'last resort' if kept else 'named rule'}"


def figures(swept: Swept) -> dict[str, str]:
    statuses = [{ability.status for ability in entry.abilities} for _, entry in swept]
    grades = Counter(grade(ability) for _, entry in swept for ability in entry.abilities)

    def share(part: int, whole: int = len(swept)) -> str:
        return f"{part / whole:.1%}" if whole else "-"

    return {
        "Cards": f"{len(swept):,}",
        "  all translated or inert": share(sum(s <= {"translated", "inert"} for s in statuses)),
        "  none untranslated": share(sum("untranslated" not in s for s in statuses)),
        "Abilities": f"{grades.total():,}",
        **{f"  {name}": share(grades[name], grades.total()) for name in GRADES},
        "Texts with jargon": f"{sum(1 for pair in swept for _ in leaks(*pair)):,}",
    }


def count_typed(swept: Swept) -> dict[str, str]:
    """Return the share of each of TYPINGS among the abilities, keywords and inert ones aside."""
    abilities = (ability for _, entry in swept for ability in entry.abilities)
    grades = Counter(
        grade_typing(a.rule) for a in abilities if a.status != "inert" and not a.keyword
    )
    total = grades.total()
    return {
        "Abilities but keywords": f"{total:,}",
        **{f"  {name}": f"{grades[name] / total:.1%}" if total else "-" for name in TYPINGS},
    }


def print_figures(groups: Mapping[str, Swept], count: Callable[[Swept], dict[str, str]]) -> None:
    columns = [{"": name, **count(swept)} for name, swept in groups.items()]
    for row in columns[0]:
        print(f"{row:28}" + "".join(f"{column[row]:>10}" for column in columns))


def print_ranking(title: str, found: Iterable[tuple[str, Card]], top: int) -> None:
    cards: dict[str, list[str]] = {}
    for words, card in found:
        cards.setdefault(words, []).append(card.name)
    print(f"\n{title}: {len(cards):,} distinct")
    for words in sorted(cards, key=lambda words: (-len(cards[words]), words))[:top]:
        print(f"{len(cards[words]):5}  {words}  [{cards[words][0]}]")


def print_sample(swept: Swept, status: str, size: int, seed: str, with_rules: bool) -> None:
    pool = [(c, a) for c, e in swept for a in e.abilities if a.status == status and not a.keyword]
    pool.sort(key=lambda pair: pair[0].name)  # so that the file's order cannot matter
    sample = random.Random(seed).sample(pool, min(size, len(pool)))
    for number, (card, ability) in enumerate(sample, 1):
        face = next((face for face in card.faces if face.name == ability.form), card.front)
        notes = "; ".join(filter(None, (usage(ability), ability.reason)))
        print(f"{number}. {face.name} ({face.type_line})")
        print(f"   card:  {ability.source}".replace("\n", " / "))
        print(f"   table: {ability.name}{notes and f' ({notes})'}. {ability.text}")
        if with_rules:
            print(f"   rule:  {abbreviate(ability.rule)}")


def timed_sweep(cards: Sequence[Card]) -> tuple[Swept, str]:
    """It must be the process's first, to count building the grammar and filling the caches."""
    start = time.perf_counter()
    swept = sweep(cards)
    ours = time.perf_counter() - start
    lines = [json.dumps(asdict(card)) for card in cards]
    start = time.perf_counter()
    for line in lines:
        json.loads(line)
    baseline = time.perf_counter() - start
    each = 1000 / max(len(cards), 1)
    return swept, (
        f"Mean time a card, from cold: {ours * each:.3f} ms."
        f" json.loads of the same cards: {baseline * each:.4f} ms."
    )


def report(args: argparse.Namespace) -> None:
    swept, timing = timed_sweep(countable(read_cards(args.cards)))
    if args.sample:
        swept = [pair for pair in swept if is_held_out(pair[0])] if args.held_out else swept
        print_sample(swept, args.sample[0], int(args.sample[1]), args.seed, args.rules)
        return
    tuned = [pair for pair in swept if not is_held_out(pair[0])]
    groups = {"All": swept, "Tuned": tuned, "Held out": [p for p in swept if is_held_out(p[0])]}
    if args.decks:
        groups["Decks"] = sweep(countable(cards_of_decks(args.decks, args.cards)))
    if args.also:
        groups["Also"] = sweep(countable(read_cards(args.also)))
    print_figures(groups, figures)
    print()
    print_figures(groups, count_typed)
    print(f"\n{timing}")
    jargon = ((w.lower(), c) for c, e in tuned for _, found in leaks(c, e) for w in set(found))
    print_ranking("Jargon in the tuned cards", jargon, args.top)
    untyped = ((row, card) for card, _ in tuned for row in list_untyped_rows(card))
    print_ranking("Untyped rows in the tuned cards", untyped, args.top)
    unread = ((a, c) for c, e in tuned for a in e.abilities if a.status == "untranslated")
    shapes = ((shape_of(ability.reason or ""), card) for ability, card in unread)
    print_ranking("Unread clause shapes in the tuned cards", shapes, args.top)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cards", type=Path, metavar="CARDS")
    parser.add_argument("--decks", type=Path, metavar="DIR", help="a folder of decklists")
    parser.add_argument("--also", type=Path, metavar="FILE", help="a second file of cards")
    parser.add_argument("--sample", nargs=2, metavar=("STATUS", "N"), help="print only a sample")
    parser.add_argument("--rules", action="store_true", help="show the sample's typed rules")
    parser.add_argument("--seed", default="1", metavar="S", help="of the sample")
    parser.add_argument("--held-out", action="store_true", help="sample only the held-out tenth")
    parser.add_argument("--top", type=int, default=30, metavar="N", help="rows of each ranking")
    args = parser.parse_args(argv)
    if args.sample and not (args.sample[0] in get_args(Status) and args.sample[1].isdecimal()):
        parser.error(f"--sample takes a status ({', '.join(get_args(Status))}) and a count")
    if args.decks and not args.decks.is_dir():
        parser.error(f"{args.decks} is not a folder. Give --decks a folder of decklists")
    try:
        report(args)
    except DungeonError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
