"""The rules that are guessed for text that cannot be parsed. All of the text is invented."""

import pytest

from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Choose,
    Condition,
    Damage,
    Draw,
    Gift,
    Heal,
    Manual,
    Modify,
    Push,
    Raise,
    Summon,
    Tally,
    Target,
)
from mtg_dungeon.model.rule import Cost, Price, Trigger, Uses
from mtg_dungeon.translate.meaning.guess import guess_rule

FOE, FOES = Target("foe"), Target("foe", None)


def parts_of(text):
    (manual,) = guess_rule(text).effects
    assert manual.cause == "unread"
    return manual.parts


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("~ deals 4 damage to each opponent who hums.", Damage(FOES, Amount(4))),
        (
            "~ deals damage to target creature equal to the number of Elves you control.",
            Damage(FOE, Amount(1, Tally("creatures", "ally", ("Elf",)))),
        ),
        ("Hum. That player loses 2 life.", Damage(THAT_FOE, Amount(2), cause="drain")),
        (
            "Destroy target artifact an opponent controls that rhymes.",
            Damage(Target("foe", kind="item"), Amount(), cause="destroy"),
        ),
        (
            "Each opponent chooses a hat, then sacrifices the rest.",
            Damage(FOES, Amount(), cause="sacrifice"),
        ),
        ("Gain control of target creature. Rename it.", Condition(FOE, "charmed", "fight")),
        ("Exile up to two target creatures in hats.", Condition(Target("foe", 2), "banished")),
        ("Target opponent hums and discards a card.", Condition(FOE, "disarmed")),
        ("Hum, then discard a card.", Draw(SELF, cause="discard")),
        ("Choose target creature. Hum. Return it to its owner's hand.", Push(FOE)),
        (
            "Goblins you control in hats get +2/+0.",
            Modify(Target("ally", None, filter=("Goblin",)), 2, duration="always"),
        ),
        ("Target creature in a hat gets -2/-2 until end of turn.", Modify(FOE, -2, -2)),
        (
            "If you hum, put two +1/+1 counters on ~.",
            Modify(SELF, 2, 2, duration="fight", cause="counters"),
        ),
        ("Create two 1/1 plaid Rat Rogue creature tokens.", Summon("Rat Rogue", Amount(2))),
        ("Hum, then create a Treasure token.", Gift("Treasure")),
        (
            "Choose target Zombie card in your graveyard. Hum. Put it onto the battlefield.",
            Raise(Target("ally", filter=("Zombie",), kind="corpse")),
        ),
        ("Search your library for a land card with a hat.", Heal(SELF, Amount(), "land")),
        ("Counter target spell that rhymes.", Act(Target("foe", kind="spell"), "negate")),
        ('You get a hat with "Whenever you hum, you gain 3 life."', Heal(SELF, Amount(3))),
    ],
)
def test_a_plain_clause_is_found_among_strange_ones(text, effect):
    assert parts_of(text) == (effect,)


@pytest.mark.parametrize(
    ("opening", "trigger"),
    [
        ("When ~ enters or attacks", Trigger("enters", also=("attacks",))),
        ("At the beginning of each opponent's upkeep", Trigger("turn starts", FOE)),
        (
            "Whenever another Rat you control dies in a hat",
            Trigger("dies", Target("ally", filter=("Rat",), is_other=True)),
        ),
        (
            "Whenever you cast an Elf, Orc, or Rat spell",
            Trigger("casts", Target("ally", filter=("Elf", "Orc", "Rat"))),
        ),
        ("Whenever you roll a die", Trigger("other")),
    ],
)
def test_a_trigger_is_guessed_and_its_verbs_are_not_effects(opening, trigger):
    text = f"{opening}, draw a card."
    assert (guess_rule(text).trigger, parts_of(text)) == (trigger, (Draw(SELF),))


@pytest.mark.parametrize(
    ("words", "cost", "uses"),
    [
        ("{2}{B}, Pay 2 life", Cost(3, prices=(Price("life", Amount(2)),)), Uses("action", 3)),
        ("{1}, Sacrifice ~", Cost(1, prices=(Price("self"),)), Uses("action", times=1)),
        ("-7", Cost(loyalty=-7), Uses("action")),
    ],
)
def test_a_cost_gives_the_uses(words, cost, uses):
    rule = guess_rule(f"{words}: Hum.")
    assert (rule.cost, rule.uses) == (cost, uses)


def test_the_verbs_of_a_condition_are_not_effects():
    assert parts_of("If you would gain life, draw a card unless you discard a hat.") == (
        Draw(SELF),
    )


def test_what_a_token_says_is_not_its_makers():
    text = 'Create a 1/1 plaid Rat creature token with "When ~ hums, destroy target creature."'
    assert parts_of(text) == (Summon("Rat"),)


def test_modes_are_alternatives():
    modes = Choose(((Draw(SELF),), (Heal(SELF, Amount(2)),)))
    assert parts_of("Hum one —\n• Draw a card.\n• You gain 2 life.") == (modes,)


@pytest.mark.parametrize("text", ["", "~", ": ", '"', "•", "When , .", "As ~ enters, hum."])
def test_text_with_no_known_verb_has_no_parts(text):
    assert guess_rule(text).effects == (Manual((), "unread"),)
