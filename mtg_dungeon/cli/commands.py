"""The commands that read decks and make dungeons."""

from typing import Annotated

from typer import Argument, Option

from mtg_dungeon import api
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.output import Destination, warn_of_problems
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.campaign import level_at, levels_of
from mtg_dungeon.model.options import chosen_seed


def build(
    deck: Annotated[str | None, Argument(help=o.DECK_HELP, show_default="starter")] = None,
    seed: o.Seed = None,
    daily: o.Daily = False,
    rooms: o.Rooms = None,
    layout: o.Layout = "cards",
    stock: o.Stock = "deal",
    avoid: o.Avoid = None,
    room_die: o.RoomDie = "d6",
    level: o.Level = None,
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
    format: o.Format = None,
    output: o.Output = None,
    players: o.Players = False,
    explain: o.Explain = False,
    paper: o.Paper = "a4",
    art: o.Art = False,
    force: o.Force = False,
) -> None:
    """Deal a deck into a dungeon.

    Example: mtg-dungeon build my-deck.txt --rooms 5 -o tonight.md
    """
    destination = Destination(
        format,
        output,
        force,
        of_dungeon=True,
        players=players,
        explain=explain,
        paper=paper,
        art=art,
        offline=offline,
        cache_dir=cache_dir,
    )
    seed = chosen_seed(seed, daily)
    house = api.house_rules(rules)
    dungeon = api.build_dungeon(
        named_deck(deck, search, random, seed, commander, cards, offline, strict, cache_dir),
        seed=seed,
        rooms=rooms,
        layout=layout,
        stock=stock,
        avoid=avoid or (),
        room_die=room_die,
        level=level,
        party=party,
        system=system or "d20",
        balance=balance,
        roll_hp=roll_hp,
        sentient=sentient,
        sideboard=sideboard,
        rules=house,
        notify=say,
    )
    if dungeon.boss is None:
        say("This deck has no creatures. With --sentient, its artifacts become monsters.")
    destination.send(dungeon, f" (seed {dungeon.seed})")


def stats(
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Cards.")] = None,
    deck: Annotated[str | None, Option("--deck", metavar="DECK", help=o.DECK_HELP)] = None,
    level: o.Level = None,
    system: o.System = "d20",
    sentient: o.Sentient = False,
    rules: o.Rules = None,
    search: o.Search = None,
    random: o.Random = None,
    seed: o.DrawSeed = None,
    commander: o.Commander = None,
    sideboard: o.Sideboard = False,
    cards: o.Cards = None,
    offline: o.Offline = False,
    strict: o.Strict = False,
    cache_dir: o.CacheDir = None,
    format: o.Format = None,
    output: o.Output = None,
    paper: o.Paper = "a4",
    force: o.Force = False,
) -> None:
    """Print a stat block for each card named, or for each nonland card of a deck.

    Example: mtg-dungeon stats "Serra Angel" "Lightning Bolt"
    """
    has_deck = (deck, search, random) != (None, None, None)
    if not (names or has_deck):
        raise OptionError("Name some cards, or a deck. Try: mtg-dungeon stats --deck starter")
    destination = Destination(format, output, force, of_blocks=True, system=system, paper=paper)
    house = api.house_rules(rules)
    sources: list[api.Deck | str] = [*(names or ())]
    if has_deck:
        sources.append(
            named_deck(deck, search, random, seed, commander, cards, offline, strict, cache_dir)
        )
    entries = api.stat_blocks(
        sources,
        level=level,
        sentient=sentient,
        sideboard=sideboard,
        rules=house,
        cards=cards or (),
        cache_dir=cache_dir,
        offline=offline,
        notify=say,
    )
    destination.send(entries)


def deck(
    deck: Annotated[str | None, Argument(help=o.DECK_HELP)] = None,
    search: o.Search = None,
    random: o.Random = None,
    seed: o.DrawSeed = None,
    level: o.Level = None,
    party: o.Party = 4,
    commander: o.Commander = None,
    sideboard: o.Sideboard = False,
    cards: o.Cards = None,
    offline: o.Offline = False,
    strict: o.Strict = False,
    cache_dir: o.CacheDir = None,
    format: o.Format = None,
    output: o.Output = None,
    paper: o.Paper = "a4",
    force: o.Force = False,
) -> None:
    """Show what was read from a decklist, and how it will play as a dungeon.

    Example: mtg-dungeon deck my-deck.txt
    """
    if (deck, search, random) == (None, None, None):
        raise OptionError("Name a deck, or use --search or --random. Try: mtg-dungeon deck starter")
    Destination(
        format, output, force, paper=paper, level=level, party=party, sideboard=sideboard
    ).send(named_deck(deck, search, random, seed, commander, cards, offline, strict, cache_dir))


def export(
    save: o.Save,
    depth: o.Depth = None,
    format: o.Format = None,
    output: o.Output = None,
    players: o.Players = False,
    explain: o.Explain = False,
    paper: o.Paper = "a4",
    art: o.Art = False,
    offline: o.Offline = False,
    cache_dir: o.CacheDir = None,
    force: o.Force = False,
) -> None:
    """Print a saved dungeon or campaign again, in any format.

    Example: mtg-dungeon export dungeon.json -o dungeon.md
    """
    destination = Destination(
        format,
        output,
        force,
        of_dungeon=True,
        depth=depth,
        players=players,
        explain=explain,
        paper=paper,
        art=art,
        offline=offline,
        cache_dir=cache_dir,
    )
    destination.send(api.load(save))


def reroll(
    save: o.Save,
    room: Annotated[int, Option("--room", metavar="N", help="The room to deal again.")],
    depth: o.Depth = None,
    seed: Annotated[str, Option(help="Any text or number, for another deal than the last.")] = "",
    format: o.Format = None,
    output: o.Output = None,
    paper: o.Paper = "a4",
    force: o.Force = False,
) -> None:
    """Deal one room of a saved dungeon or campaign again, and keep the rest.

    Example: mtg-dungeon reroll dungeon.json --room 3 -o dungeon.json --force
    """
    destination = Destination(format, output, force, of_dungeon=True, paper=paper)
    dealt = api.reroll_room(api.load(save), room, depth=depth, seed=seed)
    destination.send(dealt)
    say(f"Room {room} is now {level_at(levels_of(dealt), depth).rooms[room - 1].name}.")
    if not destination.is_save and (output or format != "json"):
        say("The save is unchanged. To keep this deal, run it again with -o SAVE --force.")


def named_deck(
    deck: str | None,
    search: str | None,
    random: int | None,
    seed: str | None,
    commander: o.Commander,
    cards: o.Cards,
    offline: bool,
    strict: bool,
    cache_dir: o.CacheDir,
) -> api.Deck:
    loaded = api.load_deck(
        deck,
        search=search,
        random=random,
        seed=seed,
        commanders=commander or (),
        strict=strict,
        cards=cards or (),
        cache_dir=cache_dir,
        offline=offline,
        notify=say,
    )
    return warn_of_problems(loaded)
