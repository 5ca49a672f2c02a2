import pytest

from mtg_dungeon.translate.parsing.engine import Grammar, Parse


def read(words, *rules):
    grammar = Grammar({"n": "number"})
    grammar.add("number", "(one|two)", lambda _, word: word)
    grammar.add("number", "one or two", lambda *_: "either")
    for place, pattern in enumerate(rules):
        grammar.add("act", pattern, lambda roles, _, place=place: (place, roles))
    return Parse(grammar, words.split()).whole("act")


@pytest.mark.parametrize(
    ("words", "matches"),
    [
        ("Draw one card", True),
        ("draws the top two cards", True),
        ("draw the last one or two cards now", True),
        ("draw the one card", False),
        ("draw one card now now", False),
        ("draw one", False),
    ],
)
def test_choices_nest_and_may_be_left_out(words, matches):
    assert bool(read(words, "draws? [the (top|last)] <n> cards? [now]")) == matches


def test_of_two_rules_that_read_the_same_words_the_earlier_wins():
    assert read("draw two", "draw <n>", "draw two") == (0, {"n": "two"})
    assert read("draw two", "draw two", "draw <n>") == (0, {})


def test_rules_that_begin_alike_keep_their_own_roles():
    rules = ("draw <n> and <m:number>", "draw <n> then <k:number>")
    assert read("draw one then two", *rules) == (1, {"n": "one", "k": "two"})


def test_within_a_rule_the_earlier_option_and_the_longer_slot_win():
    assert read("draw two", "draw (<a:number>|<b:number>)") == (0, {"a": "two"})
    assert read("one or two or one", "<n> or <m:number>") == (0, {"n": "either", "m": "one"})
