"""A move's name, and a few words of what it looks like."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from mtg_dungeon.adapt.flatten import flatten_rule, list_rules
from mtg_dungeon.adapt.flavour import gists, motifs, titles
from mtg_dungeon.adapt.flavour.motifs import Motif
from mtg_dungeon.adapt.gist import find_damage_type, find_gist
from mtg_dungeon.adapt.imagery import (
    find_lost_theme,
    find_motif,
    find_stem,
    list_features,
    list_rows,
    list_title_motifs,
    list_tribe_motifs,
    list_words,
    rotate_rows,
    split_phrase,
    split_title,
)
from mtg_dungeon.adapt.minions import first_color_of
from mtg_dungeon.english import capital
from mtg_dungeon.games.moves.words import KEYWORDS
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Draw, Modify, OnSave, Summon, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move

NAME_WORDS, LOOK_WORDS = range(2, 5), range(4, 9)
LAST_RESORT = "Special move"  # for players who have ruled out every other
# A card's own label has a capital on its last word, and one of the rules has none: "Pack tactics".
_LABEL = re.compile(
    r"(?:[IV, ]+ — )?(?![IV, ]+ — )((?:[A-Z][\w'-]*,? )(?:[\w'-]+,? ){0,2}[A-Z][\w'-]+)[!?]* — "
)
_SMALL_WORDS = frozenset({"a", "an", "the", "of", "in", "on", "to", "their", "them", "and"})
# Two words with one of these are no noun behind its modifier: "Cast Out", "They Came".
_NO_PHRASE = frozenset(
    "out up down off back away over again they we you i it my your no not as is".split()
)
_STEM = 4  # words that open with the same so many letters sound like a repeat


def dress_moves(
    entry: Entry, moves: Sequence[Move], is_allowed: Callable[[str], bool]
) -> tuple[Move, ...]:
    """Return a face's moves, each with a name of its own and a look. A name that is set stays."""
    names = [move.name for move in moves]
    if entry.kind == "spell" and names and not names[0] and _does_as_its_card(moves[0], entry):
        names[0] = entry.title
    dressed: list[Move] = []
    for place, move in enumerate(moves):
        dresser = _MoveDresser(entry, move, is_allowed)
        names[place] = names[place] or dresser.choose_name(names)
        look = move.look or dresser.choose_look(names[place], [each.look for each in dressed])
        dressed.append(replace(move, name=names[place], look=look))
    return tuple(dressed)


def _does_as_its_card(move: Move, spell: Entry) -> bool:
    """Whether a spell's move does the sort of thing that its card does, and so suits its title."""
    deeds = [each for each in walk_effects(move.rule.effects) if not isinstance(each, OnSave)]
    is_knack = any(isinstance(deed, Draw) and deed.knack for deed in deeds)
    if move.how == "improvised" or is_knack or find_gist(move) == "mana":
        return False
    rules = (rule for ability in spell.abilities for rule in list_rules(ability.rule))
    printed = {type(flat.deed) for rule in rules for flat in flatten_rule(rule)}
    return not printed or any(type(deed) in printed for deed in deeds)


@lru_cache(maxsize=4096)  # names are made of few words
def _list_promises(word: str) -> tuple[str, ...]:
    """Return the rows of gists that a word of a name leads one to expect."""
    return tuple(row for starts, row in titles.PROMISES.items() if word.startswith(starts))


class _MoveDresser:
    """Chooses one move's name and look, as the first that will do of all that could be said."""

    def __init__(self, entry: Entry, move: Move, is_allowed: Callable[[str], bool]) -> None:
        self._entry, self._move, self._is_allowed = entry, move, is_allowed
        self._deed = find_gist(move)
        trigger = move.rule.trigger
        is_finale = "Planeswalker" in entry.traits and trigger and trigger.event == "round"
        self._key = "phase" if move.part == "phase" else "finale" if is_finale else self._deed
        self._gist = gists.GISTS[self._key]
        self._damage = find_damage_type(move)
        summons = (each for each in move.rule.effects if isinstance(each, Summon))
        self._minion_words = [word for summon in summons for word in summon.name.split()]
        self._features = list_features(entry, move.voice)
        self._personal_name, self._words = split_title(entry)
        # A move that is already named is another card's spell, and has nothing of this card's.
        self._theme = None if move.name or move.part == "phase" else find_lost_theme(entry, move)
        self._seed = f"{entry.title} {self._key}"

    def choose_name(self, taken: Sequence[str]) -> str:
        """Return the best name that is not taken, if possible with no word of one that is."""
        used = {stem for name in taken for stem in _list_stems(name)}
        spare = LAST_RESORT
        for name in map(capital, self._offer_names()):
            if name not in taken and self._is_fit_name(name):
                if used.isdisjoint(_list_stems(name)):
                    return name
                spare = name if spare == LAST_RESORT else spare
        return spare

    def choose_look(self, name: str, taken: Sequence[str]) -> str:
        """Return the best look that is not taken, or nothing for a move that needs none."""
        if not self._needs_look():
            return ""
        for look in map(capital, self._offer_looks(name)):
            if look not in taken and len(look.split()) in LOOK_WORDS and self._is_allowed(look):
                return look
        return ""

    def _is_fit_name(self, name: str) -> bool:
        """Whether a name is short, has no repeat, and holds no word that must not be said."""
        words, stems = list_words(name), _list_stems(name)
        secret = set(self._personal_name) - _SMALL_WORDS
        return (
            len(name.split()) in NAME_WORDS
            and len(set(stems)) == len(stems)
            and name.lower() not in KEYWORDS
            and titles.CARD_GAME_WORDS.isdisjoint(words)
            and secret.isdisjoint(word.removesuffix("'s") for word in words)
            and all(map(self._keeps_promise, words))
            and self._is_allowed(name)
        )

    def _keeps_promise(self, word: str) -> bool:
        """Whether the move does what a word of its name leads one to expect, if anything."""
        return all(self._deed in row.split() for row in _list_promises(word))

    def _list_rows(self, rows: str, purpose: str = "") -> list[str]:
        """Return the rows that suit the move's owner, in this move's own order."""
        return list_rows(rows, f"{self._seed} {purpose or rows}", self._features)

    def _offer_names(self) -> Iterator[str]:
        """Yield names from the most to the least the card's own."""
        yield from self._offer_labels()
        yield from self._offer_verbs()
        from_title = [self._offer_modifiers(), self._offer_owners(), self._offer_abstraction()]
        from_title += map(self._offer_motif, list_title_motifs(self._entry))
        yield from chain(*rotate_rows(from_title, self._seed))
        if self._theme:
            yield from self._offer_phrases(self._theme.adjectives, self._theme.noun)
        yield from self._offer_tribal()
        others = [
            self._offer_plain_words(),
            *map(self._offer_motif, list_tribe_motifs(self._entry)),
        ]
        yield from chain(*rotate_rows(others, self._seed))
        if self._damage:
            element = motifs.BY_DAMAGE.get(self._damage, motifs.BY_DAMAGE["force"])
            yield from self._offer_phrases(element.adjectives, element.noun)
        yield from self._list_rows(self._gist.names)
        yield from self._offer_phrases(motifs.BY_COLOR[first_color_of(self._entry)].adjectives)

    def _offer_plain_words(self) -> Iterator[str]:
        """Yield the gist's nouns with title words that no table knows, by their place in it."""
        head, _ = split_phrase(self._entry.title)
        head = [word for word in head if word in self._words and word not in _SMALL_WORDS]
        shapes = []
        is_noun_phrase = self._entry.kind == "monster" or "Artifact" in self._entry.traits
        if is_noun_phrase and head and _can_own(head[-1]) and self._suits(find_motif(head[-1])):
            shapes.append(f"{head[-1]}'s")
        is_whole = "-" not in self._entry.title and self._entry.kind != "spell"
        is_modifier = len(head) == 2 and _NO_PHRASE.isdisjoint(head) and "'" not in head[0]
        if is_whole and is_modifier and self._suits(find_motif(head[0])):
            shapes.append(head[0])
        if shapes:
            yield from self._offer_phrases("|".join(shapes))

    def _offer_labels(self) -> Iterator[str]:
        """Yield the label that the card prints before the ability, if it is its own and fits."""
        for source in self._move.from_:
            found = _LABEL.match(source)
            if found and found[1] not in titles.RULES_LABELS and self._move.part != "phase":
                words = list_words(found[1])
                is_weapon = words[-1].removesuffix("s").endswith(titles.WEAPON_ENDINGS)
                if not is_weapon and all(self._suits(find_motif(word)) for word in words):
                    yield self._lower_label(found[1])

    def _lower_label(self, label: str) -> str:
        """Return a label in lower case, but for a name after "of" that the title has too."""
        head, _, last = label.rpartition(" of ")
        is_name = head and last in self._entry.title and not find_motif(last.lower())
        return f"{head.lower()} of {last}" if is_name else label.lower()

    def _offer_verbs(self) -> Iterator[str]:
        """Yield what the title says that its owner does, done to this move's end."""
        for word in self._words:
            if word in titles.WORKERS:
                others = filter(None, (find_motif(each) for each in self._words if each != word))
                yield from (f"{titles.WORKERS[word]} {m.noun}" for m in others if self._suits(m))
            for verbs, objects in (
                (titles.TAKERS, self._gist.taken),
                (titles.MAKERS, self._gist.made),
            ):
                if stem := find_stem(word, verbs):
                    yield from (f"{verbs[stem]} {thing}" for thing in self._list_rows(objects))

    def _offer_modifiers(self) -> Iterator[str]:
        """Yield the gist's nouns behind each adjective or vivid compound of the title."""
        for word in self._words:
            motif = find_motif(word)
            is_compound = motif and word.removesuffix("s") not in motif.words.split()
            is_vivid = is_compound and word != self._words[-1] and not word.endswith("s")
            if (_is_adjective(word) or is_vivid) and self._suits(motif):
                yield from (f"{word} {noun}" for noun in self._list_rows(self._gist.nouns))

    def _offer_owners(self) -> Iterator[str]:
        """Yield the gist's nouns as belonging to each person or creature of the title."""
        for word in reversed(self._words):
            if (owner := word.removesuffix("'s")) in titles.OWNERS:
                yield from (f"{owner}'s {n}" for n in self._list_rows(self._gist.nouns))

    def _offer_tribal(self) -> Iterator[str]:
        """Yield what the tribes of its minions, or else of its owner, call such a move."""
        if self._key in titles.TRIBAL_GISTS and self._move.voice == "monster":
            tribes = self._minion_words or self._entry.traits
            for row in filter(None, map(titles.TRIBAL_NAMES.get, tribes)):
                yield from self._list_rows(row[titles.TRIBAL_GISTS.index(self._key)])

    def _offer_motif(self, motif: Motif) -> Iterator[str]:
        """Yield the gist's nouns with a motif, unless that would belie the move's damage."""
        if self._suits(motif):
            yield from self._offer_phrases(motif.adjectives, motif.noun)

    def _offer_abstraction(self) -> Iterator[str]:
        """Yield the gist's nouns before the title's own "of" and abstract noun, if it has one."""
        word = self._words[-1] if self._words[-2:-1] == ["of"] else ""
        if word.endswith(titles.ABSTRACT_ENDINGS):
            yield from (f"{noun} of {word}" for noun in self._list_rows(self._gist.nouns))

    def _offer_phrases(self, adjectives: str, of_what: str = "") -> Iterator[str]:
        """Yield the gist's nouns behind each adjective and, where it reads well, before "of"."""
        shapes = [f"{adjective} {{}}" for adjective in adjectives.split("|")]
        if of_what and self._key in gists.TAKE_OF:
            shapes.append(f"{{}} of {of_what}")
        for noun in self._list_rows(self._gist.nouns, adjectives):
            yield from (shape.format(noun) for shape in rotate_rows(shapes, self._seed))

    def _suits(self, motif: Motif | None) -> bool:
        """Whether a motif can name this move: frost cannot name fire, nor decay a healing."""
        types = motif.damage.split() if motif else []
        if self._deed in ("heal", "mana"):
            return types[:1] != ["necrotic"]
        is_elemental = bool(types) and types[0] in ("fire", "cold", "lightning")
        return not (is_elemental and self._damage) or self._damage in types

    def _needs_look(self) -> bool:
        """Whether there is something to see: a standing bonus and a character's boon have none."""
        effects = self._move.rule.effects
        if any(isinstance(each, Modify) and each.duration == "always" for each in effects):
            return False
        is_boon = self._deed in ("grow", "rally", "harden", "boon", "attack", "inspired")
        return self._deed != "loss" and not (is_boon and self._move.voice in CHARACTER_VOICES)

    def _offer_looks(self, name: str) -> Iterator[str]:
        """Yield looks, first of a lost theme that the name does not carry, then of the effect."""
        theme, rows = self._theme, self._list_look_rows()
        if theme and self._key != "finale" and self._move.voice not in (*CHARACTER_VOICES, "trap"):
            told = (*theme.adjectives.split("|"), theme.noun)
            if not any(words in name.lower() for words in told):
                rows = self._list_rows(theme.harms if self._damage else theme.looks) + rows
        stuffs = self._list_stuffs()
        for row in rows:
            yield from (row.format(stuff=stuff) for stuff in stuffs)

    def _list_look_rows(self) -> list[str]:
        """Return the rows for what the move does, the most particular first."""
        if self._key == "finale":
            return self._list_rows(self._gist.looks)
        if self._key == "phase" and self._deed == "grow":
            return self._list_rows(gists.FURY_LOOKS)
        rows = self._list_rows(gists.GISTS[self._deed].looks)
        if self._deed == "summon":
            entrances = filter(None, map(gists.ENTRANCES.get, self._minion_words))
            return self._list_rows(next(entrances, "")) + rows
        if self._damage and self._deed != "drain":  # so that the damage is seen too
            rows.sort(key=lambda row: "{stuff}" not in row)
        return rows

    def _list_stuffs(self) -> list[str]:
        """Return what the move may be seen as: its type of damage, or else the card's motifs."""
        own = [*list_title_motifs(self._entry), *list_tribe_motifs(self._entry)]
        if self._damage:
            fitting = [motif.stuff for motif in own if motif.damage.split()[:1] == [self._damage]]
            plain = motifs.BY_DAMAGE.get(self._damage, motifs.BY_DAMAGE["force"])
            return fitting + self._list_rows(plain.stuff)
        plain = motifs.BY_COLOR[first_color_of(self._entry)]
        return [motif.stuff for motif in own] + self._list_rows(plain.stuff)


def _is_adjective(word: str) -> bool:
    """Whether a title's word is an adjective, as far as a list and its ending can tell."""
    is_noun = word in titles.NOT_ADJECTIVES or word.endswith(titles.NOUN_ENDINGS)
    is_long = len(word) > len("sting")
    has_ending = is_long and word.endswith(titles.ADJECTIVE_ENDINGS) and not is_noun
    return word in titles.ADJECTIVES or has_ending


def _can_own(word: str) -> bool:
    """Whether the last word of a noun phrase reads well as an owner: not a plural, nor `one`."""
    is_plural = word.endswith("s") and not word.endswith(("ss", "us"))
    return not (is_plural or _is_adjective(word)) and len(word) > len("one")


def _list_stems(name: str) -> list[str]:
    """Return the first letters of each word of a name that carries meaning."""
    return [word[:_STEM] for word in list_words(name) if word not in _SMALL_WORDS]
