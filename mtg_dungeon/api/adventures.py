"""Building, changing and opening dungeons and campaigns."""

from typing import TypeVar, Unpack

from mtg_dungeon.api.decks import load_deck
from mtg_dungeon.api.house_rules import load_house_rules, warn_of_unused_overrides
from mtg_dungeon.book.danger import describe_misfit
from mtg_dungeon.errors import OptionError, SaveError
from mtg_dungeon.inputs import FilePath, Source, read_input
from mtg_dungeon.model.campaign import Campaign, level_at, levels_of
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.house_rules import HouseRules
from mtg_dungeon.model.options import (
    Choices,
    Request,
    check_campaign_levels,
    check_choices,
    choose_seed,
)
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.translate.options import TranslationOptions

Saved = TypeVar("Saved", bound=Dungeon | Campaign)

MAX_SAVE_BYTES = 200_000_000


def build_dungeon(
    deck: Deck | Source = "starter",
    *,
    seed: str | int | None = None,
    daily: bool = False,
    rules: FilePath | HouseRules | None = None,
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
    **choices: Unpack[Choices],
) -> Dungeon:
    """Deal a dungeon. The same cards, options and seed give the same one.

    `deck` is a `Deck`, or a source that `load_deck` reads with `cache_dir` and `offline`. Without
    a seed, one is picked. `rules` is the path of a house rules file. `notify` is told of slow
    steps, of overrides that go unused, and of fights that do not suit the party.

    `choices` are the command's options: `rooms`, `hours`, `room_die`, `layout`, `stock`, `avoid`,
    `level`, `party`, `system`, `balance`, `literal`, `roll_hp`, `sentient` and `sideboard`.

    Raises `OptionError`, `RulesError`, `DeckError` if the deck can make no dungeon, and what
    `load_deck` raises.
    """
    from mtg_dungeon.generate.build import generate_dungeon  # large, and not for `stats`

    request = check_choices(choices, load_house_rules(rules))
    seed = choose_seed(seed, daily)
    if not isinstance(deck, Deck):
        deck = load_deck(deck, cache_dir=cache_dir, offline=offline, notify=notify)
    dungeon = generate_dungeon(deck, request, seed)
    _warn_of_unused_overrides(dungeon, notify)
    _warn_of_misfit(dungeon, request, notify)
    return dungeon


def build_campaign(
    deck: Deck | Source = "starter-commander",
    *,
    levels: int = 3,
    seed: str | int | None = None,
    daily: bool = False,
    rules: FilePath | HouseRules | None = None,
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
    **choices: Unpack[Choices],
) -> Campaign:
    """Deal a campaign of linked levels. It takes and raises all that `build_dungeon` does.

    `rooms` is each level's, 5 by default, and `level` is the party's on the first.
    """
    from mtg_dungeon.generate.campaign.build import generate_campaign  # large, and not for `stats`

    request = check_choices(choices, load_house_rules(rules))
    count, seed = check_campaign_levels(levels), choose_seed(seed, daily)
    if not isinstance(deck, Deck):
        deck = load_deck(deck, cache_dir=cache_dir, offline=offline, notify=notify)
    campaign = generate_campaign(deck, request, count, seed)
    _warn_of_unused_overrides(campaign, notify)
    _warn_of_misfit(campaign, request, notify)
    return campaign


def reroll_room(
    saved: Saved, room: int, *, depth: int | None = None, seed: str | int = ""
) -> Saved:
    """Return the adventure with one room dealt again from its reserve, and the rest as it was.

    `depth` picks a campaign's level. The same value gives the same room, unless `seed` differs.

    Raises `OptionError` if there is no such room or level.
    """
    # Imported here, since a build can do without them.
    from mtg_dungeon.api.editing import edit
    from mtg_dungeon.edits import RerollRoom

    count = len(level_at(levels_of(saved), depth).rooms)
    if isinstance(room, bool) or not isinstance(room, int) or not 1 <= room <= count:
        raise OptionError(f"There is no room {room!r}. Give --room a number from 1 to {count}.")
    return edit(saved, RerollRoom(room, str(seed), depth=depth))


def load(source: Source) -> Dungeon | Campaign:
    """Open a save, from a path, `"-"` or bytes. It needs no cache and no network.

    Raises `SaveError` if it is missing, damaged, no save, or of a newer format.
    """
    from mtg_dungeon.saves.adventure import read_save  # defers pydantic

    advice = "Name a file made with: mtg-dungeon build DECK -o dungeon.json"
    data, _ = read_input(source, most=MAX_SAVE_BYTES, error=SaveError, advice=advice)
    is_unnamed = isinstance(source, bytes) or source == "-"
    return read_save(data, "The input" if is_unnamed else str(source))


def _warn_of_unused_overrides(adventure: Dungeon | Campaign, notify: Notify | None) -> None:
    """Tell `notify` of each house-rule override that changes no card of the adventure."""
    levels = levels_of(adventure)
    built = levels[0].options
    options = TranslationOptions(built.level, built.sentient, built.rules)
    warn_of_unused_overrides((card for level in levels for card in level.cards), options, notify)


def _warn_of_misfit(adventure: Dungeon | Campaign, request: Request, notify: Notify | None) -> None:
    """Tell `notify`, once, if a level that was asked for does not suit, or tuning fell short."""
    misfit = next(filter(None, map(describe_misfit, levels_of(adventure))), None)
    if notify and misfit and (request.level or request.balance):
        notify(f"Warning: {misfit}")
