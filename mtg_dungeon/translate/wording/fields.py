"""The fields of a wording that name no role: constants such as `{dc}`, and markers."""

from collections.abc import Mapping
from typing import Any, cast

from mtg_dungeon.model.dice import die_at
from mtg_dungeon.model.house_rules import Use
from mtg_dungeon.translate.parsing.referents import SELF_KEY
from mtg_dungeon.translate.parsing.tree import DESCRIBED, SELF, Boost, Quote, Token, Unreadable
from mtg_dungeon.translate.wording import amounts
from mtg_dungeon.translate.wording.grants import token_noun
from mtg_dungeon.translate.wording.state import WordingState

MARKERS = "~=+@#!"


def constant(speaker: WordingState, name: str, form: str, its: str) -> str:
    setting = speaker.setting
    rules = setting.table.rules
    if name == "saves":
        return amounts.pending_saves(speaker)
    if name == "briefly":
        return "" if speaker.timed else f" for {form or 'a round'}"
    if name == "rounded":
        return "" if "halved" in speaker.tags else f", rounded {form}"
    if name == "die":
        return str(die_at(int(form) if form else max(setting.power, 1), rules.chain))
    if name == "summon":
        size, *words = form.split()
        kinds = tuple(word for word in words if word[0].isupper() or word == "artifact")
        grants = tuple(Quote(word) for word in words if word not in kinds)
        body = Boost(*size.split("/"))
        return token_noun(speaker, Token(body, (*kinds, "creature"), grants))
    if name == "maimed":
        loses = (
            "dropping to 0 hit points"
            if rules.destroy == "slay"
            else f"losing half {its} maximum hit points"
        )
        return f"maimed, {loses}"
    if name in ("so", "not") and "landless" in speaker.looser:
        raise Unreadable("what follows from something done to lands")
    if form == "or then":  # "if so" must follow something that might not happen
        is_unsure = speaker.tags & {"may", "tries", "conditional"}
        return f"{constant(speaker, name, '', its)}," if is_unsure else "then"
    constants = {"dc": setting.dc, "type": setting.damage_type, "base_ac": rules.base_ac}
    tried = "tries" in speaker.tags
    is_twofold = {"may", "conditional"} <= speaker.tags  # "if not" would answer the condition
    failed = "without a success" if "may" in speaker.tags else "on a failure"  # it may not try
    constants |= {
        "so": "on a success" if tried else "if so",
        "not": failed if tried else "if that is not done" if is_twofold else "if not",
    }
    constants["x"] = "X" if speaker.x_is_defined else setting.table.x
    level = f"the party's level (taken as {setting.table.x} here)"
    constants["what x is"] = "X" if speaker.x_is_defined else level
    return str(constants[name]) if name in constants else ""  # an optional role that is absent


def mark(speaker: WordingState, sign: str, words: str, roles: Mapping[str, Any]) -> None:
    if sign == "~":
        speaker.looser.append(words)
    elif sign == "=":
        speaker.quantity = words
    elif sign == "!":
        speaker.names[-1:] = [words]
    elif sign == "#":
        speaker.tags.add(words)
    elif sign == "+":
        thing = roles.get("what") or roles.get("who") or SELF
        thing = roles["who"] if thing.det == DESCRIBED else thing
        speaker.gone[thing.key or SELF_KEY] = words
    elif words in ("action", "reaction", "free", "with its attack"):
        speaker.use = cast(Use, words)
    else:
        speaker.limits.append(words)
