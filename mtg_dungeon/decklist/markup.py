"""Taking the markup of forums and Markdown off a line of a list."""

import re

_TAGS = (
    "b|i|u|c|d|cards?|mtg(?:_card)?|deck(?:list)?|url|colou?r|size|font|cent(?:er|re)|left|right"
    r"|spoiler|quote|code|list|li|ul|ol|indent|h[1-6]|hr|\*"
)
_HTML_TAGS = "b|i|u|em|strong|br|p|li|a|span|details|summary"
_HTML_TAG = rf"</?(?:{_HTML_TAGS})(?:[ /][^<>]*)?>"
# Each kind of markup: text that it always has, its pattern, and what is left of it
_REPLACEMENTS = (
    ("\\", re.compile(r"\\(?=[\[\]*_#.()-])"), ""),  # Reddit's editor escapes these
    (">", re.compile(r"^(?:>\s*)+"), ""),
    ("[", re.compile(r"^(?:[-*+] \[[ x]\] |\[(?:\*|li)\])", re.IGNORECASE), "- "),
    ("[[", re.compile(r"\[\[!?([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"), r"\1"),
    ("](", re.compile(r"\[([^\[\]]+)\]\((?:https?:|[/#])\S*(?: \"[^\"]*\")?\)"), r"\1"),
    ("[", re.compile(rf"\[/?(?:{_TAGS})(?:=[^\[\]]*)?\]", re.IGNORECASE), ""),
    # A tag that is neither paired nor at an end of the line may be part of a custom card's name.
    ("<", re.compile(rf"<({_HTML_TAGS})(?: [^<>]*)?>([^<>]*)</\1>"), r"\2"),
    ("<", re.compile(rf"^(?:{_HTML_TAG}\s*)+|(?:{_HTML_TAG})+$"), ""),
    ("**", re.compile(r"(?<![\w*])(\*{2,3})(?=[^\s*])(.+?)(?<=[^\s*])\1(?!\*)"), r"\2"),
    ("__", re.compile(r"(?<!\w)__(?=[^\s_])(.+?)(?<=[^\s_])__(?!_)"), r"\1"),
    # Only where the name begins, since *F* and `Ramp` after a name are marks.
    ("", re.compile(r"^((?:[-*] )?(?:\d+x? )?)([*_`])([^\s*_`][^*_`]+)\2"), r"\1\3"),
)
_MARKUP_SIGN = re.compile(r"[\[<>*_`\\]")
_CARD_LINK = re.compile(r"\[\[|\[(?:c|card|mtg|mtg_card)[\]=]|\]\(http", re.IGNORECASE)
_STRUCK_OUT = re.compile(r"~~[^~]+~~|\[(s|strike)\].*\[/\1\]|<(s|del)>.*</\2>", re.IGNORECASE)
_BOX = re.compile(r"\[(deck|d|spoiler)=\"?([^\[\]\"]+)\"?\]", re.IGNORECASE)
_LIST_END = re.compile(r"\[/(?:deck(?:list)?|d|sideboard|sb|commander)\]$", re.IGNORECASE)


def strip_markup(text: str) -> str:
    """Return a line without BBCode, Markdown's emphasis and links, or `[[ ]]` around a name."""
    if _MARKUP_SIGN.search(text):
        for sign, pattern, replacement in _REPLACEMENTS:
            if sign in text:
                text = pattern.sub(replacement, text)
    return text.strip()


def has_card_link(text: str) -> bool:
    """Return whether a line marks a card's name, as `[[Opt]]` and `[card]Opt[/card]` do."""
    return bool(_CARD_LINK.search(text))


def is_struck_out(text: str) -> bool:
    """Return whether a line's first words, after any bullet or count, are struck through."""
    return bool(_STRUCK_OUT.match(text.lstrip("-*x0123456789 ")))


def is_list_end(text: str) -> bool:
    """Return whether a line ends with a tag that closes a list or a zone, such as `[/deck]`."""
    return bool(_LIST_END.search(text))


def parse_box(text: str) -> tuple[str, str]:
    """Return the tag and the label of a leading `[deck=Tides]` or `[spoiler=Lands]`, or two ""."""
    box = _BOX.match(text)
    return (box[1].lower(), box[2]) if box else ("", "")
