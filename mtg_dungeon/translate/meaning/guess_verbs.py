"""The effect that each verb of an unparsed clause stands for: a table of patterns, `VERBS`."""

# One row a line, so that a search shows the whole row.
# ruff: noqa: E501

import re
from collections.abc import Callable
from dataclasses import replace

from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Deed,
    Draw,
    Gift,
    Heal,
    Modify,
    State,
    Summon,
    Target,
)
from mtg_dungeon.translate.meaning import guess_deeds as deeds
from mtg_dungeon.translate.meaning.guess_deeds import SeenClause
from mtg_dungeon.translate.meaning.guess_nouns import (
    Lean,
)

Guesser = Callable[[SeenClause], Deed | None]


def _put_subject_in(state: State) -> Guesser:
    """Return a guesser that puts a clause's subject in a state."""
    lean: Lean = "ally" if state in HELPFUL_STATES else "foe"
    return lambda seen: Condition(seen.guess_subject(lean), state, seen.duration)


def _put_object_in(state: State) -> Guesser:
    """Return a guesser that puts a clause's object in a state."""
    lean: Lean = "ally" if state in HELPFUL_STATES else "foe"
    return lambda seen: Condition(seen.guess_object(lean), state, seen.duration)


def _give(deed: Deed) -> Guesser:
    """Return a guesser that gives the same effect whatever else the clause says."""
    return lambda _: deed


def _handle_cards(draw: Draw, foe_state: State | None = None) -> Guesser:
    """Return a guesser of cards that its own side handles, or of a state if a foe must do so."""

    def guess(seen: SeenClause) -> Deed:
        """Return the draw, or the foe's state."""
        if foe_state and seen.is_by_foe:
            return Condition(seen.guess_subject("foe"), foe_state)
        is_theirs = seen.guess_subject("ally").side == "foe"
        return replace(draw, target=Target("foe") if is_theirs else SELF, count=seen.guess_amount())

    return guess


_FOE, _FOES, _ALLY = Target("foe"), Target("foe", None), Target("ally")
_BOOST = r"(?P<power>[+-]\w+)/(?P<toughness>[+-]\w+)"
_BODY = r"(?P<power>[\dX]+)/(?P<toughness>[\dX]+)"
_HOW_MANY = r"(?P<n>(?:\S+ ){0,5}?)"
_WHAT = r"(?P<what>.{1,200}?)"
_DOUBLES = _give(Modify(SELF, duration="fight", cause="double"))
_NEGATES = _give(Act(Target("foe", kind="spell"), "negate"))
_REDIRECTS, _SPIES = _give(Act(SELF, "redirect")), _give(Draw(_FOE, cause="spy"))
_RECASTS = _give(Act(SELF, "recast"))
_MIRES = _give(Condition(_FOE, "slowed"))
_GROWS = _give(Modify(SELF, 1, 1, duration="fight", cause="counters"))

# A clause has the effect of the row whose pattern comes first in it; on a tie, of the higher row.
_ROWS: tuple[tuple[str, Guesser], ...] = (
    # Harm
    (r"deals? (?:double|twice|triple|that much damage plus)", _DOUBLES),
    (r"(?:deals?|assigns?) no\b", _put_subject_in("weakened")),
    (r"deals? (?P<n>(?:\S+ ){0,3}?)damage", deeds.guess_damage),
    (r"loses? (?P<n>(?:\S+ ){0,4}?)life", deeds.guess_life_loss),
    (r"(?:exchanges? [\w' ]*life|life totals? becomes?)", _give(Damage(_FOE, Amount(3), cause="drain"))),
    (r"loses? the game", lambda s: Damage(s.guess_subject("foe"), Amount(), cause="destroy")),
    (r"(?<=^you )win the game", _give(Damage(_FOES, Amount(), cause="destroy"))),
    (r"destroys?", deeds.guess_destruction),
    (r"sacrifices?", deeds.guess_sacrifice),
    (r"ha(?:s|ve) annihilator|is sacrificed", _give(Damage(_FOE, Amount(), cause="sacrifice"))),
    (r"fights?", _give(Damage(_FOE, Amount(), cause="fight"))),
    (r"(?<!in )(?<!from )(?<!into )exiles?(?= )", deeds.guess_exile),
    (r"discards?", _handle_cards(Draw(SELF, cause="discard"), "disarmed")),
    (r"mills?", _handle_cards(Draw(SELF, cause="mill"), "dazed")),
    (r"counters? (?=target|that|it\b|all|the|up to)", _NEGATES),
    # Hindrance
    (r"(?:gains?|exchanges?) control of|(?<=^you )control(?= \w)", deeds.guess_theft),
    (r"(?:taps?|detain)(?= (?!or untap))", _put_object_in("restrained")),
    (r"tap or untap", _put_object_in("restrained")),
    (r"(?:do(?:es)?n't|can't) untap|can't attack or block", _put_subject_in("restrained")),
    (r"controls? (?:the \w+ player|your opponents)", _give(Condition(_FOE, "charmed"))),
    (r"enters? under your control instead", _give(Condition(_FOE, "charmed"))),
    (r"goads?", _put_object_in("goaded")),
    (r"(?:is|are) goaded|attacks? .*if able|must attack", _put_subject_in("goaded")),
    (r"blocks? .*(?:if able|do so)|must be blocked", _give(Condition(_FOE, "taunted"))),
    (r"can't block", _put_subject_in("frightened")),
    (r"can't attack", _put_subject_in("pacified")),
    (r"can't gain life", _put_subject_in("unhealing")),
    (r"can't be (?:cast|activated|played)|costs? (?:an additional|\S+ more)", deeds.guess_tax),
    (r"can't (?:cast(?! ~)|activate|play|search|draw|cycle|venture|pay)", _put_subject_in("silenced")),
    (rf"loses? (?:all|{deeds.KEYWORD})", _put_subject_in("silenced")),
    (r"skips?|(?<=s )enter tapped|(?<=control )enter tapped", _put_subject_in("slowed")),
    (r"(?:becomes?|is|are) (?:an? )?(?:Plains|Island|Swamp|Mountain|Forest)s?", _MIRES),
    (r"change the text|(?:becomes?|are) the (?:chosen )?color", _give(Condition(_FOE, "dazed"))),
    (r"(?:may|can) attack only|can attack this turn", _give(Condition(_FOES, "pacified"))),
    (r"(?:exchanges?|switch) (?=.*power)", _give(Condition(_FOE, "weakened"))),
    (r"gets? [\w ]+ (?:poison|rad) counters?", _put_subject_in("poisoned")),
    (r"(?:remove|turn) (?=.*(?:from combat|face down))", _put_object_in("pacified")),
    # Moving between zones
    (r"search(?:es)?|seeks?|conjures?|drafts?", deeds.guess_search),
    (rf"(?:return|put)s? {_WHAT} (?:on)?to the battlefield", deeds.guess_arrival),
    (rf"(?:return|put)s? {_WHAT} (?:in)?to [\w' ]*hands?", deeds.guess_return_to_hand),
    (rf"(?:put|shuffle)s? {_WHAT} (?:on|into) [\w' ]*librar\w+", deeds.guess_burial),
    (r"returns? to [\w' ]*?hands? (?P<what>.+)", deeds.guess_return_to_hand),
    (r"returns? to the battlefield (?P<what>.+)", deeds.guess_arrival),
    (r"ha(?:s|ve) (?:encore|unearth|embalm|eternalize|escape|scavenge|undying|persist)", deeds.guess_granted_rising),
    (r"draws?(?! step)", _handle_cards(Draw(SELF))),
    (r"(?:scry|surveil|explores?|connives?|clash|venture)", _handle_cards(Draw(SELF, cause="scry"))),
    (r"looks? at (?=.*(?:opponent|player)'s)|reveals? their hand", _SPIES),
    (r"(?:looks? at|reveals?) (?=.*\btop\b)", deeds.guess_revealing),
    (r"(?:discover|cascade)", _give(Draw(SELF, cause="impulse"))),
    # Summoning
    (r"creates?", deeds.guess_token),
    (r"amass", _give(Summon("Army"))),
    (r"(?:manifests?|cloaks?|populate|incubate)", _give(Summon())),
    (r"assembles?|earthbend|becomes? an artifact creature", _give(Summon(cause="animate", of=Target("ally", kind="item")))),
    (r"investigates?", _give(Gift("Clue"))),
    (r"gets? (?:\S+ )?\{E", _give(Gift("energy"))),
    (r"gets? an experience", _give(Gift("experience"))),
    # Growth
    (rf"gets? (?:an additional |twice )?{_BOOST}", deeds.guess_boost),
    (rf"(?:puts?|distributes?|enters? with) {_HOW_MANY}{_BOOST} counters?", deeds.guess_counters),
    (r"(?:puts?|moves?|enters? (?:tapped and )?with|give) (?:\S+ ){1,9}?counters?", deeds.guess_other_counters),
    (r"(?:becomes?|enters? as|is|are) (?:a copy|copies)", _give(Act(SELF, "mimic"))),
    (r"(?:ha(?:s|ve)|gains?) (?:all|each|the) [\w ]*abilit\w+", _give(Act(SELF, "mimic"))),
    (rf"(?:becomes?|enters? as|is|are|'s|'re|ha(?:s|ve) base)\b[\w ]*? {_BODY}", deeds.guess_new_body),
    (rf"(?:gains?|ha(?:s|ve)) (?=[\w ,]*?(?:{deeds.KEYWORD}))", deeds.guess_keywords),
    (rf"^(?={deeds.KEYWORD})", deeds.guess_keywords),
    (r"doubles?(?! strike)|proliferate|twice that many", _DOUBLES),
    (r"(?:power|toughness) (?:is|are|becomes?)|base power|monstrosity|adapt|bolster", _GROWS),
    (r"ha(?:s|ve) (?:bushido|exalted|melee|evolve|mentor|training|riot|dethrone)", _GROWS),
    (r"attach(?:es)?", _give(Modify(_ALLY, cause="attach"))),
    (r"costs? .*\bless|costs? \{0\} to|rather than pay [^~]+$", deeds.guess_discount),
    (r"ha(?:s|ve) (?:convoke|delve|improvise|emerge|affinity|evoke|blitz)", deeds.guess_discount),
    # Help
    (r"gains? (?P<n>(?:\S+ ){0,3}?)life", deeds.guess_healing),
    (r"adds? (?=.*(?:\{|mana))", _give(Heal(SELF, Amount(), "mana"))),
    (r"play (?=[\w ]*\blands?\b(?! and))", _give(Heal(SELF, Amount(), "land"))),
    (r"(?:prevents?|regenerate|can't lose)", _give(Condition(SELF, "shielded"))),
    (r"can't be (?:the targets?|attacked|destroyed|sacrificed)", _put_subject_in("shielded")),
    (r"can't be blocked|(?:gains?|ha(?:s|ve)) [\w ]*walk", _put_subject_in("elusive")),
    (r"Ring tempts you", _give(Condition(SELF, "elusive"))),
    (r"phases? out", _put_subject_in("hidden")),
    # Acts
    (r"untaps?(?! step)", deeds.guess_untapping),
    (r"(?:extra turn|additional combat)", deeds.guess_extra_turn),
    (r"ha(?:s|ve) (?:replicate|conspire|storm|flashback|retrace|rebound|casualty)", _RECASTS),
    (r"activate (?=.*loyalty abilit)|be cast without paying", _RECASTS),
    (r"cop(?:y|ies)(?= (?!of))|triggers? an additional", _RECASTS),
    (r"(?<=may )(?:cast|play)|^cast", deeds.guess_casting),
    (r"(?:change|reselect) [\w' ]*targets?|is dealt to .*instead|new targets for target", _REDIRECTS),
    (r"transform|convert|meld|flip (?=~|it)|turn .*face up", _give(Act(SELF, "transform"))),
    (r"(?:becomes? the monarch|takes? the initiative)", _give(Act(SELF, "crown"))),
)  # fmt: skip
VERBS = tuple((re.compile(rf"\b(?:{pattern})(?:\b|(?<= ))"), guess) for pattern, guess in _ROWS)
