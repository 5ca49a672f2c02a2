"""Moves in a save: their rules read back, and a save of format 1 gains them from its English."""

import gzip
import json

import pytest

import mtg_dungeon
from mtg_dungeon.model.campaign import levels_of
from mtg_dungeon.model.effects import (
    SELF,
    Amount,
    Choose,
    Condition,
    Damage,
    Heal,
    OnSave,
    Save,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.rule import Rule, Trigger, Uses
from mtg_dungeon.saves.prose import read_rule, reword_rolls
from mtg_dungeon.saves.schema.rule import StoredRule
from tests.play.player import campaign, dealt
from tests.released.stored import RELEASE

FOE, FOES = Target("foe"), Target("foe", None)
OGRE = Entry(
    "Ogre", "monster", 3, summons=(Entry("Elf", "monster", 1), Entry("Wolf", "monster", 1))
)


def load_released(name):
    return mtg_dungeon.load(gzip.decompress((RELEASE / f"{name}.json.gz").read_bytes()))


def rule_of(text, **fields):
    return read_rule(Ability("Roar", text, "", "translated", **fields), OGRE)


def test_a_rule_is_written_without_its_defaults_and_reads_back():
    rule = Rule(effects=(Choose(((Heal(SELF, Amount()),), (Damage(FOES, Amount(dice="1d6")),))),))
    heal = {"effect": "heal", "target": {"side": "self"}}
    harm = {"effect": "damage", "target": {"side": "foe", "count": None}, "amount": {"dice": "1d6"}}
    saved = json.loads(StoredRule.from_working(rule).model_dump_json())
    assert saved == {"effects": [{"effect": "choose", "options": [[heal], [harm]]}]}
    assert StoredRule.model_validate(saved).as_data() == rule


@pytest.mark.parametrize("literal", [False, True])
def test_every_move_reads_back(literal):
    for adventure in (dealt(system="5e", balance=True, literal=literal), campaign()):
        assert mtg_dungeon.load(mtg_dungeon.render(adventure, format="json").encode()) == adventure


def test_an_entrys_json_has_moves_and_its_abilities_have_no_rule():
    text = mtg_dungeon.render(mtg_dungeon.stat_blocks("Twine Spider"), format="json")
    (entry,) = json.loads(text)
    assert [*entry["moves"][0]][:5] == ["name", "text", "from", "how", "keyword"]
    assert "rule" not in entry["abilities"][0]


@pytest.mark.parametrize("name", ["tuned", "campaign"])
def test_an_old_save_is_literal_and_has_a_move_for_each_ability(name):
    for level in levels_of(load_released(name)):
        assert level.options.literal
        entries = [*level.entries, *level.roamers, *(b for r in level.rooms for b in r.blocks)]
        entries += [token for entry in entries for token in entry.summons]
        for face in (face for entry in entries for face in entry.faces()):
            texts = [ability.text for ability in face.abilities if ability.status != "inert"]
            assert [move.text for move in face.moves] == texts


def test_an_old_save_gains_short_names_and_changes():
    assert all(figure.short_name for figure in load_released("campaign").cast)
    roamers = [r for level in levels_of(load_released("tuned")) for r in level.roamers]
    assert roamers
    assert all(roamer.change and roamer.note.endswith(roamer.change) for roamer in roamers)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        (
            "Each foe takes 1d6 fire damage (DC 12 Reflex halves).",
            OnSave(Save("Reflex", 12, "half"), (Damage(FOES, Amount(4, dice="1d6"), "fire"),)),
        ),
        (
            "A foe is maimed, losing half its maximum hit points (DC 13 Body negates).",
            OnSave(Save("Body", 13), (Damage(FOE, Amount(0), cause="destroy"),)),
        ),
        (
            "A foe is charmed for a round (DC 11 Mind negates).",
            OnSave(Save("Mind", 11), (Condition(FOE, "charmed"),)),
        ),
        ("It summons two Wolves.", Summon("Wolf", Amount(2))),
    ],
)
def test_an_effect_is_read_from_old_english(text, effect):
    assert rule_of(text).effects == (effect,)


def test_timing_is_read_from_old_english():
    assert rule_of("When it attacks, it summons an Elf.").trigger == Trigger("attacks")
    assert rule_of("It summons an Elf.", use="action", recharge_over=4).uses == Uses("action", 4)
    assert rule_of("It spends 7 resolve. It summons an Elf.", use="action").cost.loyalty == -7
    assert rule_of("An ally heals 2 hit points.").effects == ()


def test_a_save_is_put_into_a_games_words():
    assert reword_rolls("(DC 12 Body negates)", "5e") == "(DC 12 Constitution save negates)"
