"""What one ability has named so far, and what was done to each thing."""

from mtg_dungeon.translate.parsing.antecedents import names_player
from mtg_dungeon.translate.parsing.tree import SELF, NounPhrase

SELF_KEY, YOU_KEY, BEARER_KEY = 1, 2, 3
FIXED_KEYS = {"self": SELF_KEY, "you": YOU_KEY, "bearer": BEARER_KEY}
KEYS_A_MODE = 1000
DONE = {
    "exile": "exiled",
    "choose": "chosen",
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "reveal": "revealed",
    "return": "returned",
    "tap": "tapped",
}


class Memory:
    def __init__(self) -> None:
        self.seen: list[NounPhrase] = []
        self.its: list[NounPhrase] = []  # what "it" may mean, the likeliest last
        self.subject: NounPhrase | None = None
        self.last_key = BEARER_KEY
        self._done: dict[str, set[int]] = {}  # what was exiled, what was chosen, and so on

    def branch(self) -> "Memory":
        """A copy, whose new keys are all its own."""
        branch = Memory()
        branch.seen, branch.its = list(self.seen), list(self.its)
        branch._done = {deed: set(keys) for deed, keys in self._done.items()}
        self.last_key += KEYS_A_MODE
        branch.last_key = self.last_key
        return branch

    def new_key(self) -> int:
        self.last_key += 1
        return self.last_key

    def remember(self, thing: NounPhrase) -> NounPhrase:
        self.seen.append(thing)
        if not (thing.ref in ("you", "controller") or names_player(thing)):
            self.its.append(thing)
        return thing

    def name_the_card(self) -> NounPhrase:
        return self.remember(SELF._replace(key=SELF_KEY))

    def record(self, deed: str, *things: NounPhrase) -> None:
        self._done.setdefault(deed, set()).update(thing.key for thing in things)

    def happened(self, deed: str) -> bool:
        return deed in self._done

    def was(self, thing: NounPhrase, *deeds: str) -> bool:
        return any(thing.key in self._done.get(deed, ()) for deed in deeds)
