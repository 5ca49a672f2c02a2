"""The deck's cards that the villain's room uses as lair actions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from mtg_dungeon.generate.campaign.tables.clues import OMENS, Omen
from mtg_dungeon.model.dice import DICE_PATTERN, mean_roll
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

LAIR_ACTIONS = 3
LONGEST_TEXT = 200  # characters; a lair action must be read in the middle of a round
# The average damage that it may deal for each level of the party: to all of it, and to one.
MOST_TO_ALL, MOST_TO_ONE = 1.5, 3
# These say how a card is paid for or used again, which means nothing to a room.
_RIDERS = re.compile(
    "It has one more use|It may be|It is repeated|Before it is used|This spell|No reaction"
    "|Nothing can put"
)
# A lair acts at the end of the round, so it can answer nothing and pay for nothing.
_NEEDS_MORE = re.compile(
    r"enemy (\w+ )?spell|that spell|joining the fight|price|empowered|attacking|target for"
    "|prevented|chose to|another turn"
)
_HAS_IMPACT = re.compile(r"\(DC|(caster|holder) summons|llies get \+|rises at")
_FIDDLY = re.compile(
    r"\bX\b|[Ff]or each|equal to|reserve|\b[Ii]f |unless| cards?\b|(foe|owner) summons"
)
_NARROW = re.compile(r"foe (of level|that)|^An enemy|^Up to|fallen|choos|chosen")
_SWEEPS = re.compile(r"\b(each|all|two|three|four|five|six|X) ([\w-]+ ){0,2}(foe|creature)", re.I)
_ENDS_A_FIGHT = re.compile(r"maimed|charmed|hurled|slain|slays|dies|\bX\b|equal to|everything")
_DAMAGE = re.compile(rf"(?:takes?|loses?) ({DICE_PATTERN}|\d+) ")
_HORDE = re.compile(r"summons (\d|four|five|six|seven|eight|nine|ten|eleven|twelve)")


def choose_lair_actions(levels: Sequence[Dungeon]) -> tuple[Entry, ...]:
    """Return up to three of the campaign's cards, cut down to serve as lair actions.

    Plain, harmful spells that are unlike each other are preferred, and deadly ones are left out.
    """
    level = levels[-1].options.level
    cards = {entry.name: entry for each in levels for entry in each.entries}
    acts = (act for card in cards.values() if (act := _as_lair_action(card)))
    fit = [act for act in acts if not _is_deadly(_text_of(act), level)]

    def list_flaws(card: Entry) -> tuple[bool, bool, bool, bool, int, str]:
        """Return a sort key that is least for the card that makes the best lair action."""
        text = _text_of(card)
        return (
            bool(_FIDDLY.search(text)) or len(text) > LONGEST_TEXT,
            bool(_NARROW.search(text)),
            not card.harmful,
            card.kind != "spell",
            abs(card.level - level + 2),
            card.name,
        )

    fit.sort(key=list_flaws)
    unlike: dict[str, Entry] = {}
    # A point of healing is no lair action, unless the deck has nothing else.
    fit = [card for card in fit if _HAS_IMPACT.search(_text_of(card))] or fit[:1]
    for card in fit:
        unlike.setdefault(omen_of(card).warning, card)
    # A second maiming could finish what the first began.
    alike = (card for card in fit if card not in unlike.values() and "maimed" not in _text_of(card))
    chosen = islice(chain(unlike.values(), alike), LAIR_ACTIONS)
    return tuple(sorted(chosen, key=lambda card: card.level))


def omen_of(card: Entry) -> Omen:
    """Return the row of `OMENS` by which a clue tells of this lair action."""
    text = _text_of(card)
    return next(row for row in OMENS if row.sign in text)


def _as_lair_action(card: Entry) -> Entry | None:
    """Return the card with only what a room can do at no cost, or None if it will not serve."""
    if card.kind == "monster" or card.is_legendary:
        return None
    own = [a for a in card.abilities if a.status != "inert" and a.form is None]
    if card.kind == "spell":
        kept = [a for a in own if not _RIDERS.match(a.text)]
    else:
        actions = (a for a in own if a.use == "action" and not re.search("bearer|item", a.text))
        kept = [replace(a, use=None, recharge_over=None, limit=None) for a in actions][:1]
    if not kept or any(a.status == "untranslated" or _NEEDS_MORE.search(a.text) for a in kept):
        return None
    summons = tuple(s for s in card.summons if any("summon" in a.text for a in kept))
    return replace(card, abilities=tuple(kept), forms=(), summons=summons, note=None)


def _is_deadly(text: str, level: int) -> bool:
    """Return whether rules text is too strong for a lair action against a party of this level."""
    is_sweep = bool(_SWEEPS.search(text))
    damage = sum(map(mean_roll, _DAMAGE.findall(text)))
    if damage > level * (MOST_TO_ALL if is_sweep else MOST_TO_ONE) or _HORDE.search(text):
        return True
    return is_sweep and bool(_ENDS_A_FIGHT.search(text))


def _text_of(card: Entry) -> str:
    """Return the text of all of a card's abilities, joined by spaces."""
    return " ".join(ability.text for ability in card.abilities)
