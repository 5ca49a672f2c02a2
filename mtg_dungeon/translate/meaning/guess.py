"""A guess at the rule of an ability that the parser could not read, from the words seen in it.

Only this module and its helpers (`guess_verbs`, `guess_deeds` and `guess_nouns`) take meaning from
a card's text without parsing it. What they find is always inside an "unread" `Manual`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from mtg_dungeon.model.effects import SELF, Amount, Choose, Duration, Effect, Manual, Summon, Target
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.mana import read_mana
from mtg_dungeon.model.rule import Cost, Event, Price, Rule, Trigger, Uses
from mtg_dungeon.translate.lines import OPENING_END
from mtg_dungeon.translate.meaning.guess_deeds import SeenClause
from mtg_dungeon.translate.meaning.guess_nouns import (
    GUESSED_X,
    guess_number,
    guess_target,
    list_traits,
)
from mtg_dungeon.translate.meaning.guess_verbs import VERBS

_QUOTE = re.compile(r'"([^"]*)"')
_MODE = re.compile(r"\s*[\n•][\s•]*")
_CHAPTER = re.compile(r"^[IVX, ]+— ")
_COST = re.compile(r'([^:."]+): ')
_LOYALTY = re.compile(r"[+-]?(?:\d{1,3}|X)")
_TRIGGER = re.compile(rf"(?:when|whenever|at|as(?! long| an add)) {OPENING_END}")
_OPENING = re.compile(
    r"(?:then|otherwise|instead|also),? |(?:if|when|whenever|at|as|for|until|during|while|unless"
    rf"|starting|after|before|once|the next time|each time) {OPENING_END}"
)
_CLOSING = re.compile(r",? (?:unless|if(?! able)|where|except|as long as|as though) .*")
_CLAUSE_END = re.compile(
    r"(?:,? (?:and )?then|(?<!^you),? and|,? but|[,;]|(?<!tap)(?<!attack),? or) "
    r"(?=(?:you|it|its|they|that|each (?:opponent|player)|target (?:opponent|player)|may|can't"
    r"|doesn't|ha(?:s|ve)|is|are|(?:put|return|draw|discard|gain|lose|get|create|exile|destroy"
    r"|sacrifice|deal|mill|tap|untap|shuffle|reveal|become|add|goad|attach|cast|search)s?"
    r"|copy|scry)\b|~ [a-z]+s\b)"
)
_AUXILIARY = re.compile(r"^(?:you may have|have) |\b(?:may|each|also|perpetually|then|instead) *$")
_PLAYER = re.compile(r"(?:each|target|that|an?) (?:other )?(?:player|opponent)")
_FOR_A_ROUND = re.compile(r"until (?:the )?end of|this turn|this combat|next turn")

_EVENTS: tuple[tuple[str, Event], ...] = (
    (r"beginning of .*end step|end of", "turn ends"),
    (r"beginning of", "turn starts"),
    (r"^you cast (?!~)", "casts"),
    (r"\blands? (?:[\w' ]+ )?enters?|plays? a land|for mana", "land"),
    (r"leaves? your graveyard", "rises"),
    (r"\benters?\b|turned face up|cast ~", "enters"),
    (r"dealt damage by .*dies", "kills"),
    (r"(?:is|are|'re) dealt|loses? life", "hurt"),
    (r"\bdeals?\b", "hits"),
    (r"\bblock|becomes? the target|attacks? you|is attacked", "attacked"),
    (r"\battacks?\b", "attacks"),
    (r"\bdies?\b(?<!a die)|sacrific|exploits|leaves? the battlefield|from the battlefield", "dies"),
    (r"\b(?:casts?|activates?|cop(?:y|ies)|plays?)\b", "casts"),
    (r"gains? life", "heals"),
    (r"\b(?:draw|scry|surveil|search)", "draws"),
    (r"\b(?:discard|mill|cycle)|put into .*graveyard", "discards"),
    (r"counters? (?:is|are) put|put .*counters? on", "grows"),
    (r"\b(?:un)?tap", "taps"),
)
_PRICES = (
    (r"(?:sacrifice|exile|discard) ~", Price("self")),
    (r"sacrifice (\w+) [\w ]*?(?:artifact|Treasure|Food|Clue)", Price("item")),
    (r"sacrifice (?!.*\bland)(\w+)", Price("ally")),
    (r"pay (\w+) life", Price("life")),
    (r"discard (\w+)", Price("card")),
    (r"exile (\w+) .*graveyard", Price("corpse")),
    (r"remove (\w+) .*counter", Price("counters")),
    (r"tap (\w+) untapped", Price("helpers")),
)


def guess_rule(text: str) -> Rule:
    """Return a guess at the rule of an ability's normalised text, in which `~` is the card.

    Its one effect is an "unread" `Manual`, whose parts are empty if no verb is known. Modes may
    follow the text, each on its own line or after a bullet.
    """
    head, *modes = _MODE.split(_CHAPTER.sub("", text.strip()))
    rule = _guess_line(head)
    options = tuple(filter(None, (_guess_line(mode).effects for mode in modes)))
    parts = (*rule.effects, Choose(options)) if options else rule.effects
    return replace(rule, effects=(Manual(parts, "unread"),))


def _guess_line(text: str) -> Rule:
    """Return the guessed rule of one line, with the effects that it quotes after its own."""
    quoted = [effect for quote in _QUOTE.findall(text) for effect in _guess_line(quote).effects]
    text = _QUOTE.sub(lambda quote: "that ability." if quote[1].endswith(".") else "that", text)
    rule, start = Rule(), 0
    if cost := _COST.match(text):
        rule, start = _guess_activation(cost[1], text), cost.end()
    elif trigger := _TRIGGER.match(_lower_opening(text)):
        uses = Uses(times=1, per="round") if "only once each turn" in text else Uses()
        rule, start = Rule(_guess_trigger(trigger[1]), uses=uses), trigger.end()
    effects = list(_guess_effects(text[start:], text[:start]))
    if not any(isinstance(effect, Summon) for effect in effects):  # or the quotes are a token's
        effects += quoted
    return replace(rule, effects=tuple(dict.fromkeys(effects)))


def _guess_activation(words: str, text: str) -> Rule:
    """Return a rule with the cost and the uses of an ability whose cost is these words."""
    if _LOYALTY.fullmatch(words):
        loyalty = int(words.replace("X", str(GUESSED_X)))
        return Rule(cost=Cost(loyalty=loyalty), uses=Uses("action"))
    mana = read_mana(words, GUESSED_X).value
    prices = tuple(filter(None, map(_guess_price, words.split(", "))))
    uses = Uses("action", recharge_over=mana or None)
    if mana >= RECHARGE_DIE or Price("self") in prices or "only once." in text:
        uses = Uses("action", times=1)
    elif "only once each turn" in text:
        uses = replace(uses, times=1, per="round")
    return Rule(cost=Cost(mana, prices=prices), uses=uses)


def _guess_price(words: str) -> Price | None:
    """Return the price that one part of a cost asks, or None if it is mana or is not known."""
    for pattern, price in _PRICES:
        if found := re.match(pattern, _lower_opening(words)):
            return replace(price, amount=Amount(guess_number(" ".join(found.groups()))))
    return None


def _guess_trigger(words: str) -> Trigger:
    """Return the trigger of the words after "whenever" or "at", with the first event seen."""
    found = [(match, event) for pattern, event in _EVENTS if (match := re.search(pattern, words))]
    if not found:
        return Trigger("other")
    match, event = found[0]
    if event in ("turn starts", "turn ends"):
        return Trigger(event, Target("foe") if "opponent" in words else SELF)
    if event == "land":
        return Trigger(event, Target("foe" if "opponent" in words else "ally"))
    who = guess_target(words[: match.start()].replace("~ or another", "an"), "ally")
    if event == "casts":
        side = "ally" if who == SELF else who.side
        who = Target(side, filter=list_traits(words[match.end() :].partition("spell")[0], "spell"))
    is_listed = re.search(r" (?:or|and whenever [\w~]+) (?:attacks|dies|blocks|deals)", words)
    also = tuple(other for _, other in found[1:]) if is_listed else ()
    return Trigger(event, who, also)


def _guess_effects(text: str, opening: str) -> Iterator[Effect]:
    """Yield an effect for each clause with a known verb. `opening` is the cost or the trigger."""
    whole = opening + text
    end = len(opening)
    for printed in re.split(r"(?<=\.) ", text):
        start, end = end, end + len(printed) + 1
        sentence = _lower_opening(printed)
        whole = whole[:start] + sentence + whole[start + len(sentence) :]
        duration = _guess_duration(sentence, is_standing=not opening and "target" not in text)
        subject = "you"
        for clause in _split_clauses(sentence):
            start = whole.index(clause, start)
            found = [(match, guess) for verb, guess in VERBS if (match := verb.search(clause))]
            if not found:
                player = _PLAYER.match(clause)  # "each player chooses..., then sacrifices"
                subject = player[0] if player else subject
                continue
            verb, guess = min(found, key=lambda pair: pair[0].start())
            subject = _AUXILIARY.sub("", clause[: verb.start()]).strip() or subject
            before, after = whole[: start + verb.start()], whole[start + verb.end() :]
            rest = clause[verb.end() :].strip()
            if deed := guess(SeenClause(subject, verb, rest, sentence, before, after, duration)):
                yield deed


def _split_clauses(sentence: str) -> list[str]:
    """Return a sentence's clauses, without the conditions that open and close them."""
    while opening := _OPENING.match(sentence):
        sentence = sentence[opening.end() :]
    return [_CLOSING.sub("", clause) for clause in _CLAUSE_END.split(sentence.rstrip("."))]


def _guess_duration(sentence: str, *, is_standing: bool) -> Duration:
    """Return how long a sentence's effects last."""
    if _FOR_A_ROUND.search(sentence):
        return "round"
    return "always" if is_standing else "fight"


def _lower_opening(text: str) -> str:
    """Return text with its first letter in lower case, unless its first word is a creature type."""
    first = text.partition(" ")[0]
    return text if list_traits(first, "creature") else text[:1].lower() + text[1:]
