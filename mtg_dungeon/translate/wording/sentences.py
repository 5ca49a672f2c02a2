"""Putting phrases together into clauses and sentences."""

import re
from collections.abc import Sequence
from typing import Any

from mtg_dungeon.english import a, capital
from mtg_dungeon.translate.parsing.tree import Clause, Kept, NounPhrase, PhraseMatch, VerbPhrase
from mtg_dungeon.translate.phrasebook.sentences import BARE_FRAMES, WINDOWS
from mtg_dungeon.translate.wording.aims import aim_of, for_each_side, with_save
from mtg_dungeon.translate.wording.amounts import pending_saves, pending_x
from mtg_dungeon.translate.wording.literal_fallback import reword
from mtg_dungeon.translate.wording.naming import phrase_name, sided_name
from mtg_dungeon.translate.wording.order import condition_first
from mtg_dungeon.translate.wording.sorts import by_sort, sort_of
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.templates import TemplateRenderer
from mtg_dungeon.translate.wording.things import kind_of, name_thing
from mtg_dungeon.translate.wording.variants import SILENT, choose, variants_of

_OWN_VERB = re.compile(r"\{who(?::healed)?\} \w*\{(?:s|es|ies|is|has|token:verb)\}")
_GAIN = re.compile(
    r"\{what(?::any)?\} (?:gain|lose|change|rise|withdraw|join|go|double|return)\{e?s\}"
)
_FRAMES = frozenset({"sentence", "effects", "trigger", "modifier", "keyword", "counter", "tail"})
# After any of these, a time or a count would seem to cover only the last few words.
_LONG_ROLES = frozenset({"grants", "creature", "choices", "measure", "body"})
_BREAKS = re.compile(r", (?:or|and|but|losing|saving|spent|with|which) ")
_GIFTS = frozenset({"grants", "grant", "choices"})
_EFFECTS = frozenset({"act", "state"})
_LINKS = {"and": ", and ", "then": ", then ", ",": ", ", "or": ", or ", "but": ", but "}


class SentenceWriter:
    def __init__(self, speaker: WordingState) -> None:
        self.speaker = speaker
        self._plural = False

    def sentence(self, node: Any) -> str:
        words = self.say(node)
        words = (
            f"{words} {pending_saves(self.speaker)}{pending_x(self.speaker)}".strip(" ,")
            .replace(" ,", ",")
            .replace(",,", ",")
            .replace(".”,", "”,")
            .replace(".”;", "”;")
        )
        return capital(words) + ("" if not words or words.endswith(".”") else ".")

    def say(
        self,
        node: Any,
        who: NounPhrase | None = None,
        elided: bool = False,
        about: NounPhrase | None = None,
    ) -> str:
        """`who` is a trigger's or a fact's subject, and `about` is what a qualifier narrows."""
        if isinstance(node, Clause):
            return self._clause(node)
        if isinstance(node, Kept):
            return reword(self.speaker, node, self.say, self.qualify)
        if not isinstance(node, PhraseMatch):
            return self._clauses(node)
        if "tail" in node.roles:
            node = condition_first(node)
        if about:
            template = choose(self.speaker, node.phrase.say, about, "", strict=False)
            roles = {"who": about._replace(again=True), **node.roles}
            filling = TemplateRenderer(self.speaker, self.say, roles, "what", node.phrase.aim)
            self._plural = about.plural
            return filling.fill(f"{{who}} {template}", subject=about.plural)
        if who is None and isinstance(node.phrase.say, str) and node.sort in _FRAMES:
            return self._frame(node, node.phrase.say)
        return self._phrase(node, who, self._plural if elided else None)[0]

    def _frame(self, reading: PhraseMatch, template: str) -> str:
        """As `_phrase`, for the many readings that only hold others, and have one wording."""
        speaker, phrase = self.speaker, reading.phrase
        if phrase.pattern in BARE_FRAMES and reading.verb not in ("otherwise", "unless"):
            willing = speaker.willing
            words = self.say(*reading.roles.values())
            speaker.willing, self._plural = willing, False
            speaker.hear("")
            return " ".join(words.split())
        if phrase.name:
            speaker.names.append(phrase.name)
        speaker.tags.add("conditional" if "cond" in reading.roles else phrase.tag)
        aimed = "what" if "what" in reading.roles else "who"
        filling = TemplateRenderer(speaker, self.say, reading.roles, aimed, phrase.aim)
        words = filling.fill(template)
        self._plural = filling.plural
        return words

    def _clauses(self, items: tuple[Any, ...]) -> str:
        if len(items) == 1:
            return self.say(items[0])
        words = ""
        steps = [step for c in items[::2] if isinstance(c, Clause) for step in c.steps]
        is_timed = all(isinstance(c, Clause) and not c.chooser for c in items[::2])
        if is_timed and (lasting := _shared_duration(steps)):
            words = f"{self.say(lasting)}, "
            last = items[-1]
            items = (*items[:-1], last._replace(steps=_untimed(last.steps)))
        words += self.say(items[0])
        links = [*items[1:-2:2], *("and" if last == "," else last for last in items[-2:-1])]
        for link, clause in zip(links, items[2::2], strict=True):
            more = self.say(clause)
            words += _LINKS[link] + more if words and more else more
        return words

    def _clause(self, clause: Clause) -> str:
        if apart := for_each_side(clause):
            return self._clauses(apart)
        steps, chooser = clause.steps, clause.chooser
        if steps[1:] and not chooser and any("creature" in step.effect.roles for step in steps):
            joiner, parts = by_sort(clause.who, self.speaker.setting.sort, False)
            if joiner == "or":  # an item and a creature change shape in different words
                return "; or else ".join(self._clause(clause._replace(who=p)) for p in parts)
        words = ""
        # "It may draw" needs each verb to be the chooser's own. Anything else is "if it wishes".
        may = bool(chooser) and self._can_say_may(clause)
        self.speaker.tags |= {"may"} if chooser else set()
        if chooser and not may:
            aim = "" if chooser.ref == "you" else aim_of(steps[0].effect)
            named = name_thing(self.speaker, chooser, aim, self.qualify)
            wishes = "wish" if named.plural else "wishes"
            is_each = chooser.det == "each" and not chooser.again
            words = (
                f"for {named.words} who {wishes}, " if is_each else f"if {named.words} {wishes}, "
            )
        lasting = _shared_duration(steps)
        if lasting:
            words += f"{self.say(lasting)}, "
            steps = _untimed(steps)
        if chooser and chooser == clause.who and chooser.ref not in ("you", "self"):
            self.speaker.willing = True
        subject: bool | None = None
        said = False
        for index, step in enumerate(steps):
            is_known = said or (chooser == clause.who and not may)
            if subject is None and clause.who.det == "each" and not chooser:
                is_known = False  # the step before spoke of only one of them
            who = clause.who._replace(again=True) if is_known else clause.who
            text, own = self._phrase(step.effect, who, subject, may, step)
            if text and said:
                brief = own and subject is not None and len(words) < 60 and " and " not in words
                is_last = not self._goes_on(steps[index + 1 :], clause.who)
                is_new_subject = own and subject is None
                joiner = (
                    "and" if step.joiner == "," and (is_last or is_new_subject) else step.joiner
                )
                link = _LINKS[joiner]
                words += link[1:] if brief and joiner in ("and", "or") else link
            words += text
            said |= bool(text)
            subject = self._plural if own else None
            if step.joiner == "or":  # a roll is only one way to do it
                self.speaker.tags.discard("tries")
            following = steps[index + 1 : index + 2]
            if following and (not own or aim_of(following[0].effect) == "help"):
                words = f"{words} {pending_saves(self.speaker)}".rstrip()
        self.speaker.willing = False
        return f"{words} {pending_saves(self.speaker)}".strip() if said else ""

    def kind(self, thing: NounPhrase) -> str:
        return a(kind_of(self.speaker, thing, "", self.qualify, several=False))

    def qualify(self, qualifier: PhraseMatch, thing: NounPhrase) -> str:
        return self.say(qualifier, about=thing)

    def _goes_on(self, steps: Sequence[VerbPhrase], who: NounPhrase) -> bool:
        """Whether the next of these steps to be said has the same subject."""
        said = (v[0] for step in steps for v in variants_of(self.speaker, step.effect, who)[1])
        return next((t for t in said if t and t != SILENT), "").startswith("{who")

    def _can_say_may(self, clause: Clause) -> bool:
        """Where the card's own side chooses, and gains, it matters little which of them does."""
        who, chooser = clause.who, clause.chooser
        variants = [
            v
            for step in clause.steps
            for v in variants_of(self.speaker, step.effect, who)[1]
            if v[0]
        ]
        is_ours = bool(chooser and chooser.ref == "you")
        if all(_OWN_VERB.match(template) for template, _, _ in variants):
            return chooser == who or (is_ours and who.ref == "self")
        if not is_ours or chooser != who or len(variants) > 1 or clause.steps[1:]:
            return False
        template, roles, _ = variants[0]
        aim = aim_of(clause.steps[0].effect)
        return bool(_GAIN.match(template)) and self.speaker.side(roles["what"], aim) == "ally"

    def _phrase(
        self,
        reading: PhraseMatch,
        who: NounPhrase | None,
        subject: bool | None,
        may: bool = False,
        step: VerbPhrase | None = None,
    ) -> tuple[str, bool]:
        """The words, and whether their subject is `who`."""
        speaker = self.speaker
        joiner, variants = variants_of(self.speaker, reading, who)
        aim, named = aim_of(reading), len(speaker.names)
        if any(variant.template for variant in variants):
            speaker.names += filter(None, [phrase_name(reading, who, aim)])
            speaker.tags.add(reading.phrase.tag)
        modified = [m.verb for m in step.modifiers] if step and step.modifiers else ()
        speaker.multiplied = "for" in modified
        speaker.timed = "until" in modified or speaker.returns_later
        texts: list[str] = []
        own = len(variants) == 1 and variants[0][0].startswith(("{who} ", "{who:healed} "))
        is_one_doer = (
            reading.sort == "act"
            and len(variants) > 1
            and all(_OWN_VERB.match(v[0]) for v in variants)
        )
        for template, roles, aimed in variants:
            if not template:
                continue
            if texts and who and "what" in roles and who.det == "target" and "{who} " in template:
                roles = {**roles, "who": who._replace(again=True)}
            if aim == "harm" and reading.sort in _EFFECTS:
                template = with_save(template, sort_of(roles[aimed], speaker.setting.sort))
            filling = TemplateRenderer(speaker, self.say, roles, aimed, aim)
            # One subject, and one "may", cover every part of a price.
            shared = bool(texts) and (is_one_doer or (may and joiner == "and"))
            elided = self._plural if shared else subject if own else None
            text = filling.fill(template, subject=elided, may=may)
            self._plural = filling.plural
            if modified:
                text = self._modified(text, step, leads=not own or subject is None)
            texts.append(
                f"{text} {pending_saves(self.speaker)}".strip() if len(variants) > 1 else text
            )
        if texts and speaker.names[named:] and reading.sort in _EFFECTS:
            template, roles, aimed = variants[0]
            side = "foe" if "{#harms}" in template else speaker.side(roles[aimed])
            if side == "foe" or not _GIFTS.intersection(roles):  # a gift keeps its own name
                speaker.names[named] = sided_name(speaker.names[named], side)
        if len(texts) == 1:
            return texts[0], own
        pause = "" if is_one_doer and len(texts) == 2 and " or " not in "".join(texts) else ","
        return f"{pause} {joiner} ".join(dict.fromkeys(filter(None, texts))), own

    def _modified(self, text: str, step: VerbPhrase | None, leads: bool) -> str:
        for modifier in step.modifiers if step and text else ():
            plural, words = self._plural, self.say(modifier)
            self._plural = plural
            if step and step.effect.verb.startswith(("cast", "play")):
                words = WINDOWS.get(words, words)
            is_far = _BREAKS.search(f"{text} ") and words.startswith(("for ", "until "))
            if leads and (modifier.phrase.tag == "delay" or (is_far and "“" not in text)):
                text = f"{words}, {text}"
                continue
            before, colon, quote = text.partition(": “")
            pause = "," if step and step.modifiers[1:] == (modifier,) else ""
            text = f"{before}{pause} {words}{colon}{quote}".strip()
        return text


def _untimed(steps: tuple[VerbPhrase, ...]) -> tuple[VerbPhrase, ...]:
    return (*steps[:-1], steps[-1]._replace(modifiers=()))


def _shared_duration(steps: Sequence[VerbPhrase]) -> PhraseMatch | None:
    """ "Gets +1/+1 and gains flying until end of turn" times both, so the time is said first."""
    *others, last = steps
    if len(last.modifiers) != 1 or last.modifiers[0].phrase.tag != "duration":
        return None
    are_lasting = all(step.effect.phrase.tag == "lasting" and not step.modifiers for step in others)
    is_long = bool(others) or not _LONG_ROLES.isdisjoint(last.effect.roles)
    return last.modifiers[0] if is_long and are_lasting else None
