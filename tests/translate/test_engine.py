import pytest

from mtg_dungeon.translate.parsing.engine import Grammar, Parser
from mtg_dungeon.translate.parsing.grammar import get_grammar


def match_rules(words, *rules):
    """Return the index and the roles of the rule that matches all the words, or None."""
    built = Grammar({"n": "number"})
    built.add("number", "(one|two)", lambda _, word: word)
    built.add("number", "one or two", lambda *_: "either")
    for place, pattern in enumerate(rules):
        built.add("act", pattern, lambda roles, _, place=place: (place, roles))
    return Parser(built, words.split()).match_whole("act")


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
    assert bool(match_rules(words, "draws? [the (top|last)] <n> cards? [now]")) == matches


def test_of_two_rules_that_read_the_same_words_the_earlier_wins():
    assert match_rules("draw two", "draw <n>", "draw two") == (0, {"n": "two"})
    assert match_rules("draw two", "draw two", "draw <n>") == (0, {})


def test_rules_that_begin_alike_keep_their_own_roles():
    rules = ("draw <n> and <m:number>", "draw <n> then <k:number>")
    assert match_rules("draw one then two", *rules) == (1, {"n": "one", "k": "two"})


def test_within_a_rule_the_earlier_option_and_the_longer_slot_win():
    assert match_rules("draw two", "draw (<a:number>|<b:number>)") == (0, {"a": "two"})
    assert match_rules("one or two or one", "<n> or <m:number>") == (0, {"n": "either", "m": "one"})


def test_a_word_that_a_rule_only_allows_is_not_needed():
    assert match_rules("draw two", "draw <n> [more] [(card|cards) now]") == (0, {"n": "two"})
    assert match_rules("draw two cards", "draw <n> (extra cards|cards)") == (0, {"n": "two"})


def test_every_pattern_of_the_phrasebook_grows_to_its_end():
    """Trees grow only as cards need them, so a bad pattern could otherwise wait for a new card."""
    built = get_grammar.__wrapped__()
    forks, words = list(built.trees.values()), set()
    grown = set()
    for fork in forks:
        rests = frozenset(rest for _, rest, _ in fork.paths)
        if rests not in grown:
            grown.add(rests)
            built.grow(fork)
            assert fork.ends or fork.words or fork.slots
            assert all(built.has_symbol(symbol) for _, symbol, _, _ in fork.slots)
            forks += [*fork.words.values(), *(slot[-1] for slot in fork.slots)]
            words |= fork.words.keys()
    assert [word for word in words if not word or set(word) & set("()[]<>|?")] == []
