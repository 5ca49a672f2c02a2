"""Moves' names and looks."""

import re
from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from mtg_dungeon.adapt.flavour import gists, motifs, objects, titles
from mtg_dungeon.adapt.imagery import find_motif, list_words
from mtg_dungeon.adapt.naming import dress_moves
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Heal,
    Modify,
    State,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger

FOE = Target("foe")
BURN = Damage(FOE, Amount(2), "fire")
GROW = Modify(SELF, damage=Amount())
EVERY_EFFECT = (
    BURN,
    GROW,
    Heal(SELF, Amount()),
    Summon("Wolf"),
    *(Condition(FOE, state) for state in get_args(State)),
    *(Act(SELF, deed) for deed in get_args(get_type_hints(Act)["deed"])),
)


def owner(title, traits="Creature", kind="monster", **more):
    return Entry(title, kind, 3, title=title, traits=tuple(traits.split()), **more)


def move(effect, source="", trigger=None, voice="monster", **more):
    rule = Rule(trigger, effects=(effect,))
    return Move("", "", (source,), "adapted", rule=rule, voice=voice, **more)


def dress(entry, *moves, is_allowed=lambda text: True):
    return dress_moves(entry, moves, is_allowed)


@pytest.mark.parametrize(
    ("title", "effect", "name"),
    [
        ("Marsh Mind-Eater", Condition(FOE, "forgetful"), "Eat a memory"),
        ("Gore Painter", Damage(FOE, Amount(), "necrotic", feeds=True), "Paint in blood"),
    ],
)
def test_a_title_that_says_what_its_owner_does_gives_a_verb(title, effect, name):
    assert dress(owner(title), move(effect))[0].name == name


def test_a_label_of_the_cards_own_is_used_and_one_of_the_rules_is_not():
    def name(source):
        return dress(owner("Herald of Zorn"), move(BURN, source))[0].name

    assert name("Hunt for Truffles — Whenever it attacks") == "Hunt for truffles"
    assert name("Gift of Zorn — Whenever it attacks") == "Gift of Zorn"
    assert name("Pack tactics — Whenever it attacks") == name("")
    assert name("I, II, III — It grows") == name("")


def test_a_spell_has_its_title_first_and_a_name_that_is_set_stays():
    spell = owner("Big Bang", "Sorcery", "spell")
    first, second, third = dress(spell, move(BURN), move(GROW), replace(move(BURN), name="Mine"))
    assert (first.name, third.name) == ("Big Bang", "Mine")
    assert second.name not in ("", "Big Bang")


@pytest.mark.parametrize("title", ["Blob", "Ravenous Frost Hydra", "", "火 {0}", "The Thing"])
def test_every_effect_gets_a_short_name_and_look_of_its_own(title):
    for effect in EVERY_EFFECT:
        moves = dress(owner(title), move(effect), move(effect), move(effect, part="phase"))
        assert len({each.name for each in moves}) == 3
        assert all(2 <= len(each.name.split()) <= 4 for each in moves)
        assert all(4 <= len(each.look.split()) <= 8 for each in moves if each.look)


@pytest.mark.parametrize("title", ["Storm, Grim Tyrant", "Storm the Grim", "Storm Smith"])
def test_a_legends_personal_name_is_not_given_away(title):
    moves = (move(effect, "Storm Call — Whenever") for effect in EVERY_EFFECT)
    for each in dress(owner(title, "Legendary Creature"), *moves):
        assert "storm" not in each.name.lower()


def test_neither_name_nor_look_belies_the_damage():
    (burn,) = dress(owner("Frost Winter"), move(BURN))
    assert not re.search("frost|wint|glacial", f"{burn.name} {burn.look}".lower())
    assert re.search("flame|fire|burning", burn.look.lower())


@pytest.mark.parametrize(("traits", "voice"), [("Wolf", "monster"), ("Wizard", "trap")])
def test_what_has_no_hands_uses_none(traits, voice):
    rows = (row for gist in gists.GISTS.values() for row in gist.looks.split("|"))
    handy = [row[6:].split("{")[0] for row in rows if row.startswith("hands:") and row[6] != "{"]
    for number in range(20):
        moves = (move(effect, voice=voice) for effect in EVERY_EFFECT)
        for each in dress(owner(f"Thing {number}", traits), *moves):
            assert not each.look.startswith(tuple(handy))


def test_a_trigger_that_was_lost_shows_as_a_theme():
    ability = Ability("", "", "Landfall", "translated", rule=Rule(Trigger("land"), effects=(GROW,)))
    entry = owner("Ravenous Ox", abilities=(ability,))
    (grown,) = dress(entry, move(GROW, "Landfall", Trigger("turn starts")))
    assert grown.look in motifs.THEMES["lands"].looks.split("|")


def test_a_finale_can_be_seen_building():
    entry = owner("Ana, Far Walker", "Legendary Planeswalker")
    (finale,) = dress(entry, move(BURN, trigger=Trigger("round", round=3)))
    assert re.search("round|slowly", finale.look)


def test_words_that_are_ruled_out_give_way_to_others():
    drain = move(Damage(FOE, Amount(), "necrotic", feeds=True))
    (usual,) = dress(owner("Gore Painter"), drain)
    (other,) = dress(
        owner("Gore Painter"), drain, is_allowed=lambda text: text not in (usual.name, usual.look)
    )
    assert other.name not in ("", usual.name)
    assert other.look not in ("", usual.look)


def test_a_compound_calls_up_its_part_and_a_chance_likeness_does_not():
    assert find_motif("bloodhusk") == find_motif("blood")
    assert not any(map(find_motif, ("wrecking", "medallion", "fearless", "friendship")))


def test_no_row_has_a_card_game_word_and_no_look_a_pronoun_for_its_owner():
    looks = [gist.looks for gist in gists.GISTS.values()] + [*gists.ENTRANCES.values()]
    looks += [f"{theme.looks} {theme.harms}" for theme in motifs.THEMES.values()]
    assert {"it", "its", "he", "she", "his", "her"}.isdisjoint(list_words(" ".join(looks)))
    # A table's keys are words of titles, which no look prints unless its row has `{noun}`.
    tables = [value for name, value in vars(objects).items() if name.isupper()]
    tables = [[*table.values()] if isinstance(table, dict) else table for table in tables]
    rows = (looks, [*gists.GISTS.values()], [motif[1:] for motif in motifs.MOTIFS], tables)
    assert titles.CARD_GAME_WORDS.isdisjoint(list_words(repr(rows)))
