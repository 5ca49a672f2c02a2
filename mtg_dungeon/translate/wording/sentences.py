"""Putting phrases together into clauses and sentences."""

import re
from collections.abc import Sequence
from typing import Any

from mtg_dungeon.english import a, capital
from mtg_dungeon.translate.parsing.tree import (
    Clause,
    LiteralFallback,
    NounPhrase,
    PhraseMatch,
    VerbPhrase,
)
from mtg_dungeon.translate.phrasebook.sentences import BARE_FRAMES, WINDOWS
from mtg_dungeon.translate.wording.aims import add_usual_save, aim_of, split_by_side
from mtg_dungeon.translate.wording.amounts import take_pending_saves, take_pending_x
from mtg_dungeon.translate.wording.literal_fallback import word_literally
from mtg_dungeon.translate.wording.markup import SILENT
from mtg_dungeon.translate.wording.naming import adjust_name_for_side, propose_name
from mtg_dungeon.translate.wording.noun_phrases import word_bare_noun, word_noun_phrase
from mtg_dungeon.translate.wording.object_kinds import object_kind_of, split_by_kind
from mtg_dungeon.translate.wording.order import move_condition_first
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag
from mtg_dungeon.translate.wording.templates import TemplateRenderer
from mtg_dungeon.translate.wording.trace import WordedRow
from mtg_dungeon.translate.wording.variants import choose_template, choose_variants

_OWN_VERB = re.compile(r"\{who(?::healed)?\} \w*\{(?:s|es|ies|is|has|token:verb)\}")
_GAIN = re.compile(
    r"\{what(?::any)?\} (?:gain|lose|change|rise|withdraw|join|go|double|return)\{e?s\}"
)
_FRAMES = frozenset({"sentence", "effects", "trigger", "modifier", "keyword", "counter", "tail"})
# After any of these, a time or a count would seem to cover only the last few words.
_LONG_ROLES = frozenset({"grants", "creature", "choices", "measure", "body"})
_BREAKS = re.compile(r", (?:or|and|but|losing|saving|spent|with|which) ")
_LONG_CLAUSE = 60  # characters, from which "and" takes a comma
_GIFTS = frozenset({"grants", "grant", "choices"})
_EFFECTS = frozenset({"act", "state"})
_LINKS = {"and": ", and ", "then": ", then ", ",": ", ", "or": ", or ", "but": ", but "}


class SentenceWriter:
    """Words the parse trees of one ability, joining phrases into clauses and sentences."""

    def __init__(self, state: WordingState) -> None:
        self.state = state
        self._is_plural = False  # the number of the last subject

    def word_sentence(self, node: Any) -> str:
        """Return a node as a full sentence, with any saves still owed, or "" if it has no words."""
        words = self.word_node(node)
        words = (
            f"{words} {take_pending_saves(self.state)}{take_pending_x(self.state)}".strip(" ,")
            .replace(" ,", ",")
            .replace(",,", ",")
            .replace(".”,", "”,")
            .replace(".”;", "”;")
        )
        return capital(words) + ("" if not words or words.endswith(".”") else ".")

    def word_node(
        self,
        node: Any,
        who: NounPhrase | None = None,
        omit_subject: bool = False,
        about: NounPhrase | None = None,
    ) -> str:
        """Return the words for any node: a match, a clause, joined clauses, or unparsed words.

        `who` is the subject of an event or a fact, which `omit_subject` leaves unsaid. `about` is
        the noun phrase that a qualifier narrows.
        """
        if isinstance(node, Clause):
            return self._word_clause(node)
        if isinstance(node, LiteralFallback):
            with self.state.trace.record(WordedRow.of_fallback(node)):
                return word_literally(self.state, node, self.word_node, self.word_qualifier)
        if not isinstance(node, PhraseMatch):
            return self._word_clauses(node)
        if "tail" in node.roles:
            node = move_condition_first(node)
        if about:
            template = choose_template(self.state, node.phrase.say, about, "", strict=False)
            roles = {"who": about._replace(again=True), **node.roles}
            renderer = TemplateRenderer(self.state, self.word_node, roles, "what", node.phrase.aim)
            self._is_plural = about.plural
            with self.state.trace.record(WordedRow(node, roles)):
                return renderer.fill(f"{{who}} {template}", said_plural=about.plural)
        if who is None and isinstance(node.phrase.say, str) and node.symbol in _FRAMES:
            return self._word_frame(node, node.phrase.say)
        return self._word_match(node, who, self._is_plural if omit_subject else None)[0]

    def _word_frame(self, match: PhraseMatch, template: str) -> str:
        """Return the words of a match that has one template and no subject, such as a trigger."""
        state, phrase = self.state, match.phrase
        if phrase.pattern in BARE_FRAMES and match.verb not in ("otherwise", "unless"):
            willing = state.is_willing
            words = self.word_node(*match.roles.values())
            state.is_willing, self._is_plural = willing, False
            state.note_fixed_words("")
            return " ".join(words.split())
        if phrase.name:
            state.name_candidates.append(phrase.name)
        if "cond" in match.roles:
            state.tags.add(Tag.CONDITIONAL)
        else:
            state.note_row_tag(phrase)
        aimed_role = "what" if "what" in match.roles else "who"
        renderer = TemplateRenderer(state, self.word_node, match.roles, aimed_role, phrase.aim)
        with state.trace.record(WordedRow(match, match.roles, template, aimed_role, phrase.aim)):
            words = renderer.fill(template)
        self._is_plural = renderer.is_plural
        return words

    def _word_clauses(self, items: tuple[Any, ...]) -> str:
        """Return the words for clauses, which alternate in `items` with their joining words."""
        if len(items) == 1:
            return self.word_node(items[0])
        words = ""
        steps = [step for c in items[::2] if isinstance(c, Clause) for step in c.steps]
        is_timed = all(isinstance(c, Clause) and not c.chooser for c in items[::2])
        if is_timed and (lasting := _find_shared_duration(steps)):
            words = f"{self.word_node(lasting)}, "
            last = items[-1]
            items = (*items[:-1], last._replace(steps=_drop_last_modifiers(last.steps)))
        words += self.word_node(items[0])
        links = [*items[1:-2:2], *("and" if last == "," else last for last in items[-2:-1])]
        for link, clause in zip(links, items[2::2], strict=True):
            more = self.word_node(clause)
            words += _LINKS[link] + more if words and more else more
        return words

    def _word_clause(self, clause: Clause) -> str:
        """Return the words for a subject and its steps, with any "may" and their saves."""
        if apart := split_by_side(clause):
            return self._word_clauses(apart)
        steps, chooser = clause.steps, clause.chooser
        if steps[1:] and not chooser and any("creature" in step.effect.roles for step in steps):
            joiner, parts = split_by_kind(
                clause.who, self.state.owner.object_kind, for_an_act=False
            )
            if joiner == "or":  # an item and a creature change shape in different words
                return "; or else ".join(self._word_clause(clause._replace(who=p)) for p in parts)
        words = ""
        # "It may draw" needs each verb to be the chooser's own. Anything else is "if it wishes".
        may = bool(chooser) and self._can_say_may(clause)
        if chooser:
            self.state.tags.add(Tag.MAY)
        if chooser and not may:
            aim = "" if chooser.ref == "you" else aim_of(steps[0].effect)
            named = word_noun_phrase(self.state, chooser, aim, self.word_qualifier)
            wishes = "wish" if named.plural else "wishes"
            is_each = chooser.det == "each" and not chooser.again
            words = (
                f"for {named.words} who {wishes}, " if is_each else f"if {named.words} {wishes}, "
            )
        lasting = _find_shared_duration(steps)
        if lasting:
            words += f"{self.word_node(lasting)}, "
            steps = _drop_last_modifiers(steps)
        if chooser and chooser == clause.who and chooser.ref not in ("you", "self"):
            self.state.is_willing = True
        said_plural: bool | None = None
        said = False
        for index, step in enumerate(steps):
            is_known = said or (chooser == clause.who and not may)
            if said_plural is None and clause.who.det == "each" and not chooser:
                is_known = False  # the step before spoke of only one of them
            who = clause.who._replace(again=True) if is_known else clause.who
            text, opens_with_who = self._word_match(step.effect, who, said_plural, may, step)
            if text and said:
                is_brief = (
                    opens_with_who
                    and said_plural is not None
                    and len(words) < _LONG_CLAUSE
                    and " and " not in words
                )
                is_last = not self._keeps_subject(steps[index + 1 :], clause.who)
                is_new_subject = opens_with_who and said_plural is None
                joiner = (
                    "and" if step.joiner == "," and (is_last or is_new_subject) else step.joiner
                )
                link = _LINKS[joiner]
                words += link.removeprefix(",") if is_brief and joiner in ("and", "or") else link
            words += text
            said |= bool(text)
            said_plural = self._is_plural if opens_with_who else None
            if step.joiner == "or":  # a roll is only one way to do it
                self.state.tags.discard(Tag.TRIES)
            following = steps[index + 1 : index + 2]
            if following and (not opens_with_who or aim_of(following[0].effect) == "help"):
                words = f"{words} {take_pending_saves(self.state)}".rstrip()
        self.state.is_willing = False
        return f"{words} {take_pending_saves(self.state)}".strip() if said else ""

    def word_as_kind(self, noun_phrase: NounPhrase) -> str:
        """Return a noun phrase as a kind, with "a" or "an": `an Elf that can fly`."""
        return a(word_bare_noun(self.state, noun_phrase, "", self.word_qualifier, is_plural=False))

    def word_qualifier(self, qualifier: PhraseMatch, noun_phrase: NounPhrase) -> str:
        """Return the words of a qualifier that narrows this noun phrase."""
        return self.word_node(qualifier, about=noun_phrase)

    def _keeps_subject(self, steps: Sequence[VerbPhrase], who: NounPhrase) -> bool:
        """Return whether the next of these steps that has any words also begins with `who`."""
        said = (
            v.template for step in steps for v in choose_variants(self.state, step.effect, who)[1]
        )
        return next((t for t in said if t and t != SILENT), "").startswith("{who")

    def _can_say_may(self, clause: Clause) -> bool:
        """Return whether an optional clause can be worded with "may", and not "if it wishes".

        Where the card's own side chooses, and gains, it matters little which of them does.
        """
        who, chooser = clause.who, clause.chooser
        variants = [
            v
            for step in clause.steps
            for v in choose_variants(self.state, step.effect, who)[1]
            if v.template
        ]
        is_ours = bool(chooser and chooser.ref == "you")
        if all(_OWN_VERB.match(variant.template) for variant in variants):
            return chooser == who or (is_ours and who.ref == "self")
        if not is_ours or chooser != who or len(variants) > 1 or clause.steps[1:]:
            return False
        template, roles = variants[0].template, variants[0].roles
        aim = aim_of(clause.steps[0].effect)
        return (
            bool(_GAIN.match(template)) and self.state.sides.resolve(roles["what"], aim) == "ally"
        )

    def _word_match(
        self,
        match: PhraseMatch,
        who: NounPhrase | None,
        said_plural: bool | None,
        may: bool = False,
        step: VerbPhrase | None = None,
    ) -> tuple[str, bool]:
        """Return a match's words, with all its variants, and whether `who` is their subject.

        `said_plural` is the number of a subject that has already been said, or None.
        """
        state = self.state
        joiner, variants = choose_variants(self.state, match, who)
        aim = aim_of(match)
        name_index = len(state.name_candidates)  # where this match's own name will be
        if any(variant.template for variant in variants):
            state.name_candidates += filter(None, [propose_name(match, who, aim)])
            state.note_row_tag(match.phrase)
        modified = [m.verb for m in step.modifiers] if step and step.modifiers else ()
        state.is_multiplied = "for" in modified
        state.has_duration = "until" in modified or state.returns_later
        texts: list[str] = []
        opens_with_who = len(variants) == 1 and variants[0].template.startswith(
            ("{who} ", "{who:healed} ")
        )
        is_one_doer = (
            match.symbol == "act"
            and len(variants) > 1
            and all(_OWN_VERB.match(v.template) for v in variants)
        )
        for variant in variants:
            template, roles, aimed_role = variant.template, variant.roles, variant.aimed_role
            if not template:
                continue
            if texts and who and "what" in roles and who.det == "target" and "{who} " in template:
                roles = {**roles, "who": who._replace(again=True)}
            if aim == "harm" and match.symbol in _EFFECTS:
                template = add_usual_save(
                    template, object_kind_of(roles[aimed_role], state.owner.object_kind)
                )
            renderer = TemplateRenderer(state, self.word_node, roles, aimed_role, aim)
            # One subject, and one "may", cover every part of a price.
            shared = bool(texts) and (is_one_doer or (may and joiner == "and"))
            omitted_plural = said_plural if opens_with_who else None
            if shared:
                omitted_plural = self._is_plural
            is_alternative = (joiner if texts else step and step.joiner) == "or"
            row = WordedRow(match, roles, template, aimed_role, aim, is_alternative)
            with state.trace.record(row):
                text = renderer.fill(template, said_plural=omitted_plural, may=may)
                self._is_plural = renderer.is_plural
                if modified:
                    text = self._apply_modifiers(
                        text, step, can_lead=not opens_with_who or said_plural is None
                    )
            texts.append(
                f"{text} {take_pending_saves(self.state)}".strip() if len(variants) > 1 else text
            )
        if texts and state.name_candidates[name_index:] and match.symbol in _EFFECTS:
            first = variants[0]
            is_harm = "{#harms}" in first.template
            side = "foe" if is_harm else state.sides.resolve(first.roles[first.aimed_role])
            if side == "foe" or not _GIFTS.intersection(first.roles):  # a gift keeps its own name
                state.name_candidates[name_index] = adjust_name_for_side(
                    state.name_candidates[name_index], side
                )
        if len(texts) == 1:
            return texts[0], opens_with_who
        pause = "" if is_one_doer and len(texts) == 2 and " or " not in "".join(texts) else ","
        return f"{pause} {joiner} ".join(dict.fromkeys(filter(None, texts))), opens_with_who

    def _apply_modifiers(self, text: str, step: VerbPhrase | None, can_lead: bool) -> str:
        """Return the text with its step's modifiers after it, or before it where that is clearer.

        They go before it only with `can_lead`, which is False once the subject has been said.
        """
        for modifier in step.modifiers if step and text else ():
            plural, words = self._is_plural, self.word_node(modifier)
            self._is_plural = plural
            if step and step.effect.verb.startswith(("cast", "play")):
                words = WINDOWS.get(words, words)
            is_far = _BREAKS.search(f"{text} ") and words.startswith(("for ", "until "))
            if can_lead and (modifier.phrase.tag == Tag.DELAY or (is_far and "“" not in text)):
                text = f"{words}, {text}"
                continue
            before, colon, quote = text.partition(": “")
            pause = "," if step and step.modifiers[1:] == (modifier,) else ""
            text = f"{before}{pause} {words}{colon}{quote}".strip()
        return text


def _drop_last_modifiers(steps: tuple[VerbPhrase, ...]) -> tuple[VerbPhrase, ...]:
    """Return the steps with the last one's modifiers, its shared duration, removed."""
    return (*steps[:-1], steps[-1]._replace(modifiers=()))


def _find_shared_duration(steps: Sequence[VerbPhrase]) -> PhraseMatch | None:
    """Return the last step's duration if it should be said first, or else None.

    That is when it times every step, as in "gets +1/+1 and gains flying until end of turn", or when
    it would follow a long phrase.
    """
    *others, last = steps
    if len(last.modifiers) != 1 or last.modifiers[0].phrase.tag != Tag.DURATION:
        return None
    are_lasting = all(
        step.effect.phrase.tag == Tag.LASTING and not step.modifiers for step in others
    )
    is_long = bool(others) or not _LONG_ROLES.isdisjoint(last.effect.roles)
    return last.modifiers[0] if is_long and are_lasting else None
