"""The command that builds campaigns."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from mtg_dungeon import api
from mtg_dungeon.api.formats import Printing, check
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.messages import say
from mtg_dungeon.english import counted
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.options import checked_levels, checked_request, chosen_seed

if TYPE_CHECKING:
    from mtg_dungeon.batch.job import Outcome

WIDEST_NAME = 40
Decks = Annotated[
    list[str] | None,
    Argument(metavar="DECK...", help="Decks, folders of decks, or patterns such as 'decks/*.txt'."),
]
Folder = Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the campaigns go.")]
Formats = Annotated[
    list[str] | None,
    Option(
        "--format",
        "-f",
        help="html, pdf, md, text, png or an export. Repeatable.",
        show_default="html",
    ),
]
Jobs = Annotated[int | None, Option(min=1, help="Decks at once.", show_default="every core")]


def campaign(
    decks: Decks = None,
    output: Folder = Path("campaigns"),
    levels: Annotated[int, Option(help="How many levels each campaign has.")] = 3,
    jobs: Jobs = None,
    format: Formats = None,
    seed: o.Seed = None,
    daily: o.Daily = False,
    rooms: Annotated[int, Option(help="How many rooms each level has.")] = 5,
    layout: o.Layout = "cards",
    stock: o.Stock = "deal",
    avoid: o.Avoid = None,
    room_die: o.RoomDie = "d6",
    level: Annotated[int | None, Option(help="The party's level at the start.")] = None,
    party: o.Party = 4,
    system: o.System = "d20",
    balance: o.Balance = None,
    roll_hp: o.RollHp = False,
    sentient: o.Sentient = False,
    rules: o.Rules = None,
    search: o.Search = None,
    random: o.Random = None,
    commander: o.Commander = None,
    sideboard: o.Sideboard = False,
    cards: o.Cards = None,
    offline: o.Offline = False,
    strict: o.Strict = False,
    cache_dir: o.CacheDir = None,
    players: Annotated[bool, Option("--players", hidden=True)] = False,  # both maps are drawn
    explain: o.Explain = False,
    paper: o.Paper = "a4",
    art: o.Art = False,
    force: Annotated[bool, Option("--force", help="Build again, and overwrite edits.")] = False,
) -> None:
    """Turn each Commander deck into a campaign of linked levels.

    Example: mtg-dungeon campaign decks/ -o campaigns/
    """
    from mtg_dungeon.batch.job import DeckOptions, Settings
    from mtg_dungeon.batch.run import every_core, run_batch

    if not decks and (search, random) == (None, None):
        raise OptionError("Name some decks. Try: mtg-dungeon campaign starter-commander")
    formats = tuple(each.lower() for each in format or ("html",))
    for each in formats:
        check(Printing(each, paper=paper, art=art and "html" not in formats), of_dungeon=True)
    options: api.Choices = {
        "rooms": rooms, "layout": layout, "stock": stock, "avoid": tuple(avoid or ()),
        "room_die": room_die, "level": level, "party": party, "system": system or "d20",
        "balance": balance, "roll_hp": roll_hp, "sentient": sentient, "sideboard": sideboard,
    }  # fmt: skip
    house = api.house_rules(rules)
    checked_request(house, **options)
    chosen = chosen_seed(seed, daily)
    reading = DeckOptions(tuple(commander or ()), strict, tuple(cards or ()), cache_dir, offline)
    sources: list[str | api.Deck] = [*(decks or ())]
    if (search, random) != (None, None):
        drawn = api.load_deck(
            search=search, random=random, seed=chosen, notify=say, **reading.choices
        )
        sources.append(drawn)
    building = {**options, "rules": house, "levels": checked_levels(levels)}
    is_given = daily or seed is not None
    settings = Settings(reading, building, chosen, is_given, formats, paper, explain, art, force)
    outcomes = run_batch(sources, output, settings, jobs or every_core(), say)
    _report(outcomes, output, chosen)


def _report(outcomes: Sequence["Outcome"], output: Path, seed: str) -> None:
    built, unchanged, failed = (
        [outcome for outcome in outcomes if outcome.status == status]
        for status in ("built", "unchanged", "failed")
    )
    for outcome in built:
        for message in outcome.messages:
            say(f"{outcome.source}: {message}")
    summary = f"Built {counted(len(built), 'campaign')} in {output}"
    summary += f" (seed {seed})." if built else "."
    summary += f" Skipped {len(unchanged)} that had not changed." * bool(unchanged)
    say(summary + f" Open {output / 'index.html'}." * bool(built or unchanged))
    if failed:
        width = min(max(len(outcome.source) for outcome in failed), WIDEST_NAME)
        rows = [("Failed", "Why"), *((each.source, "\n".join(each.messages)) for each in failed)]
        say("")
        for source, reason in rows:
            say(f"{source:<{max(width, 6)}}  " + reason.replace("\n", "\n" + " " * (width + 2)))
        raise Exit(1)
