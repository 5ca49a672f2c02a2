"""Keeps track of what one ability has named so far, so that its pronouns can be resolved."""

from mtg_dungeon.translate.parsing.antecedents import has_player_noun
from mtg_dungeon.translate.parsing.tree import SELF, NounPhrase

SELF_KEY, YOU_KEY, BEARER_KEY = 1, 2, 3
FIXED_KEYS = {"self": SELF_KEY, "you": YOU_KEY, "bearer": BEARER_KEY}
KEYS_PER_MODE = 1000  # each mode of an ability takes its keys from its own range of this size
# The deed that each verb records, as later words call it: "the exiled card".
DEED_OF_VERB = {
    "exile": "exiled",
    "choose": "chosen",
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "reveal": "revealed",
    "return": "returned",
    "tap": "tapped",
}


class MentionMemory:
    """The noun phrases that an ability has mentioned so far, and what was done to each."""

    def __init__(self) -> None:
        self.mentions: list[NounPhrase] = []  # in the card's order
        self.it_candidates: list[NounPhrase] = []  # what "it" may mean, the likeliest last
        self.subject: NounPhrase | None = None  # of the clause being read
        self.last_key = BEARER_KEY
        self._done: dict[str, set[int]] = {}  # what was exiled, what was chosen, and so on

    def branch(self) -> "MentionMemory":
        """Return a copy for one mode, with no subject and with a range of new keys of its own."""
        branch = MentionMemory()
        branch.mentions, branch.it_candidates = list(self.mentions), list(self.it_candidates)
        branch._done = {deed: set(keys) for deed, keys in self._done.items()}
        self.last_key += KEYS_PER_MODE
        branch.last_key = self.last_key
        return branch

    def take_key(self) -> int:
        """Return a key that no noun phrase has yet."""
        self.last_key += 1
        return self.last_key

    def remember(self, noun_phrase: NounPhrase) -> NounPhrase:
        """Add a mention and return it. Unless it is a player, "it" now most likely means this."""
        self.mentions.append(noun_phrase)
        if not (noun_phrase.ref in ("you", "controller") or has_player_noun(noun_phrase)):
            self.it_candidates.append(noun_phrase)
        return noun_phrase

    def remember_self(self) -> NounPhrase:
        """Add a mention of the card itself, and return that mention."""
        return self.remember(SELF._replace(key=SELF_KEY))

    def record(self, deed: str, *noun_phrases: NounPhrase) -> None:
        """Record that a deed, such as "exiled" or "attacks", applies to these noun phrases."""
        self._done.setdefault(deed, set()).update(mention.key for mention in noun_phrases)

    def has_any_record(self, deed: str) -> bool:
        """Return whether this deed has been recorded for anything."""
        return deed in self._done

    def has_record(self, noun_phrase: NounPhrase, *deeds: str) -> bool:
        """Return whether any of these deeds has been recorded for this noun phrase."""
        return any(noun_phrase.key in self._done.get(deed, ()) for deed in deeds)
