"""What is known while one ability is worded: whose it is, and what has been said so far."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from mtg_dungeon.model.card import Face
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.rule import Use
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim, Phrase
from mtg_dungeon.translate.wording.sides import AssumedSide, SideResolver
from mtg_dungeon.translate.wording.tags import INERT_PREFIX, Fate, Tag
from mtg_dungeon.translate.wording.trace import Trace

_BEFORE_A_SUBJECT = re.compile(
    r"(?:^|[^ ]|[,;:.] |\b(?:if|when|whenever|while|unless|until|then|and|or|but|instead|as) )$"
)
_SOMEONE = re.compile(r"(?<!, or )\b(an?|each|that|the) (?:\w+ )?(ally|foe)\b('s)?")
_OPENS_WITH_THAT_FOE = re.compile(r"(?:(?!foe).)*that foe\b")
_SOMETHING = re.compile(
    r"\b(?:an?|the|that) (?:\w+ )?(?:gear|spell|item|monster|creature)\b|^either side"
)
_THE_EXILED_CARD = re.compile(r"[Tt]he exiled c")
_EXILES = re.compile(r"(?:[Ss]earch [^.]*)?\b[Ee]xiles? [^.,]*")
_A_CARD = re.compile(r"\b(?:cards?|spell|hand|one face down)\b")
_EPITHETS = {" join": "the newcomer", " attack": "the attacker"}


class AbilityOwner(NamedTuple):
    """The card that has the ability, as far as the wording needs to know it."""

    object_kind: str
    itself: str  # what the text calls the card: "this bear"
    you: str  # what the text calls the card's "you": "the caster"
    bearer: str  # what the text calls whoever the card is attached to
    is_curse: bool
    is_one_use: bool
    dc: int
    power: int
    damage_type: str
    options: TranslationOptions
    translate_token: Callable[[Face], Entry]  # translates a token
    # Translates the text of a granted ability, for a holder of the given object kind.
    translate_grant: Callable[
        [str, "AbilityOwner", str], list[tuple[Ability, "WordingState | None"]]
    ]
    banishes_cards: bool = False  # it exiles only cards, and never anything in the room
    explains_item: bool = False  # its reminder text says that a token is no creature


def is_banishing_only_cards(text: str) -> bool:
    """Return whether a card's text speaks of "the exiled card" and exiles nothing in the room."""
    if not _THE_EXILED_CARD.search(text):
        return False
    banished = _EXILES.findall(text)
    return all(map(_A_CARD.search, banished)) if banished else "Hideaway" in text


class Mention(NamedTuple):
    """Something that the text has named. One in a template's fixed words has the key 0."""

    noun_phrase: NounPhrase
    side: Side


@cache
def _find_mentions(words: str) -> tuple[tuple[Mention, ...], bool]:
    """Return whom fixed words name, and whether they name anything that "it" could mean."""
    is_known = words.startswith("a foe")  # it stands for a player whom the card has named
    mentions = tuple(
        Mention(NounPhrase(det="the" if owns else det, again=is_known or det == "that"), side)
        for det, side, owns in _SOMEONE.findall(words)
    )
    return mentions, bool(mentions or _SOMETHING.search(words))


class WordingState:
    """The running record of one try at wording an ability.

    It holds what the reader has been told, which decides pronouns and saves, and collects what the
    ability turns out to be: its name, tags, use and summons. `settled` holds the sides that earlier
    tries found. A key is `NounPhrase.key`, which is the same for each mention of one thing.
    """

    def __init__(self, owner: AbilityOwner, settled: Mapping[int, AssumedSide]) -> None:
        self.owner = owner
        self.fates: dict[int, Fate] = {}
        self.sides = SideResolver(settled, owner.is_curse, self.is_dead)
        # What the whole of the card's line says, found before the wording starts.
        self.x_is_defined = False
        self.returns_later = False  # it says when what it exiles comes back
        self.only_on_own_turn = False
        self.rounds_down = False
        self.uses_milled_cards = False
        # What has been said so far.
        self.last_key = 0  # what "it" would now be taken to mean, or 0 for nothing certain
        self.mentions: list[Mention] = []
        self.epithets: dict[int, str] = {}  # what each may be called for what it did
        self.merged_keys: set[int] = set()  # a player's creatures that were named as that foe
        self.has_set_aside = False
        self.has_shown_held_items = False  # it has said what a foe holds
        self.self_or_other: NounPhrase | None = None  # "it or another ally"
        self.others_named = owner.itself.startswith("the ")  # a sticker's wearer is never "it"
        self.self_is_it = False  # the card has been called "it"
        self.quantity = ""  # what "that much" means
        self.x_is_owed = False  # X has stood for `quantity`, and is yet to be explained
        self.x_was_halved = False  # half of X was worked out, so it is already rounded
        self.last_token = ""
        self.ground_named = False
        self.saved_keys: set[int] = set()  # who has been given a save
        self.pending_saves: list[tuple[int, str]] = []  # the key and kind of each not yet said
        self._preceding_words = ""  # the fixed words just before what is being named
        # The step that is being worded.
        self.is_multiplied = False  # it happens for each of something
        self.has_duration = False  # the card says how long it lasts
        self.is_willing = False  # its victim chose it, so it needs no save
        # What the ability turns out to be.
        self.name_candidates: list[str] = []
        self.tags: set[str] = set()  # each is a Tag
        self.approximations: list[str] = []  # keys of APPROXIMATIONS
        self.limits: list[str] = []
        self.use: Use | None = None
        self.recharge: int | None = None
        self.summons: list[Entry] = []
        self.trace = Trace()

    @property
    def bearer_aims(self) -> list[Aim]:
        """Each harm or help that the ability has aimed at the card's bearer, in order."""
        return self.sides.bearer_aims

    @property
    def is_at_subject(self) -> bool:
        """Whether what is named now opens a clause, and so is what a later "it" seems to mean."""
        return bool(_BEFORE_A_SUBJECT.search(self._preceding_words))

    @property
    def is_at_comparison(self) -> bool:
        """Whether what is named now follows "as" or "than"."""
        return self._preceding_words.endswith((" as ", " than "))

    @property
    def is_at_condition(self) -> bool:
        """Whether what is named now follows "if"."""
        return self._preceding_words.endswith("if ")

    def is_dead(self, key: int) -> bool:
        """Return whether an earlier phrase has killed, broken or ended the thing with this key."""
        return self.fates.get(key) == Fate.DEAD

    def allow_save(self, key: int, save: str) -> None:
        """Queue a save, such as "Body halves", against the row that is being worded."""
        self.pending_saves.append((key, save))
        self.trace.current.save = save

    def note_row_tag(self, row: Phrase) -> None:
        """Add the tag of a row that is being worded, if it has one, to the ability's tags."""
        if row.tag and not row.tag.startswith(INERT_PREFIX):
            self.tags.add(Tag.parse(row.tag))

    def note_other_named(self) -> None:
        """Record that something else has been named, so that "it" no longer means the card."""
        self.others_named = True
        self.last_key = 0

    def note_fixed_words(self, words: str) -> None:
        """Record the fixed words that follow a field of a template, and whomever they name.

        Raises Unreadable if they say "that foe" before any foe has been named.
        """
        self._preceding_words = words
        if (either := self.self_or_other) and Tag.DIED in self.tags and either.key in self.fates:
            # What follows must also work at the card's own death, as Blood Artist's does.
            self.fates |= {part.key: Fate.DEAD for part in either.parts}
            self.self_or_other = None
        if not words.strip():
            return
        self.has_set_aside |= " aside" in words
        self.has_shown_held_items |= words.endswith((" hold", " holds"))
        if words.startswith((" side", " turn")):  # "this wizard's side" is not the wizard
            self.last_key = 0
        elif words in _EPITHETS and self.mentions:
            self.epithets[self.mentions[-1].noun_phrase.key] = _EPITHETS[words]
        elif "by this" in words and self.mentions:  # "if a foe is hurt by this" is no second foe
            hurt = self.mentions.pop().noun_phrase
            if self.mentions and self.mentions[-1].noun_phrase == hurt._replace(det="each"):
                self.mentions.pop()  # `word_bare_noun` recorded the same thing first, as "each"
        mentions, names_something = _find_mentions(words)
        if names_something:
            refers_back = _OPENS_WITH_THAT_FOE.match(words)
            if refers_back and all(mention.side == "ally" for mention in self.mentions):
                raise UnreadableText("that foe, with none named")
            self.mentions += mentions
            self.note_other_named()
