"""The cards at hand, in order: the user's files, the starter cards, the cache."""

import json
from collections.abc import Sequence
from pathlib import Path

from mtg_dungeon.cards.names import Rank
from mtg_dungeon.cards.store import Match, Store

STARTER_CARDS = Path(__file__).parent.parent / "data" / "starter_cards.json"


class Shelves:
    def __init__(self, card_files: Sequence[Path], cache_file: Path) -> None:
        self.own, self.starter, self.cache = Store(), Store(), Store(cache_file)
        try:
            self.starter.save(json.loads(STARTER_CARDS.read_bytes()), imported=True)
            for path in card_files:
                from mtg_dungeon.cards.files import read_records

                self.own.save(read_records(path), imported=True)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        for store in (self.own, self.starter, self.cache):
            store.close()

    def best(self, name: str) -> Match | None:
        """The best claim to a name. Between equal claims the earlier shelf wins."""
        matches = []
        for store in (self.own, self.starter, self.cache):
            if match := store.find(name):
                if not (match.extra or match.loose) and match.rank <= Rank.BACK:
                    return match
                matches.append(match)
        return min(matches, key=lambda match: match.order, default=None)

    def find(self, name: str) -> Match | None:
        """The best claim, unless it is only a prepared spell that may be a card of its own."""
        match = self.best(name)
        if match and match.rank is Rank.PREPARED and not (match.sure or self.cache.answer(name)):
            return None
        return match

    def deck_names(self) -> list[str]:
        stores = (self.own, self.starter, self.cache)
        return sorted({name for store in stores for name in store.deck_names()})
