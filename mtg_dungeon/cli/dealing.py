"""Getting the deck and the dungeon that a command's flags ask for."""

from mtg_dungeon.api.adventures import build_dungeon
from mtg_dungeon.api.decks import load_deck
from mtg_dungeon.api.house_rules import load_house_rules
from mtg_dungeon.book.deck_problems import describe_problem
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.options import BuildFlags, CardFlags
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.options import choose_seed


def load_named_deck(source: str | None, seed: str | None, flags: CardFlags) -> Deck:
    """Load the deck that an argument names or the flags draw, and warn of its problems."""
    deck = load_deck(
        source,
        search=flags.search,
        random=flags.random,
        seed=seed,
        commanders=flags.commander or (),
        strict=flags.strict,
        cards=flags.cards or (),
        cache_dir=flags.cache_dir,
        offline=flags.offline,
        notify=say,
    )
    for problem in deck.problems:
        say(f"Warning: {describe_problem(problem)}")
    return deck


def deal_named_deck(source: str | None, flags: BuildFlags, card_flags: CardFlags) -> Dungeon:
    """Load a deck as `load_named_deck` does, and deal it into a dungeon."""
    seed = choose_seed(flags.seed, flags.daily)
    rules = load_house_rules(flags.rules)  # before the deck, which may need the network
    deck = load_named_deck(source, seed, card_flags)
    return build_dungeon(deck, seed=seed, rules=rules, notify=say, **flags.choices)
