"""What becomes of each of Magic's habits, for a monster, a spell, a trap and loot."""

from dataclasses import replace

import pytest

from mtg_dungeon import build_dungeon, render, stat_blocks
from mtg_dungeon.adapt.entry import adapt_entry, finish_moves
from mtg_dungeon.adapt.scene import BookContext, Reinforcements, Scene
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.effects import Damage, walk_effects
from mtg_dungeon.model.house_rules import HouseRules, Override, Ruling
from mtg_dungeon.model.options import Options
from mtg_dungeon.translate.options import TranslationOptions
from tests.makers import entry
from tests.shared import in_long_sweep

TUNED = Options(level=5, system="5e", balance=True)
BEAR = entry("Bear")
SORCERY = {"types": "Sorcery", "cost": "{3}{R}"}


def adapt(text, voice="monster", options=TUNED, allies=(BEAR,), help=(), is_boss=False, **card):
    translated = entry(
        "Cave Bear", text=text, table=TranslationOptions(rules=options.rules), **card
    )
    scene = Scene(BookContext(options), voice, allies, is_boss, help=Reinforcements([*help]))
    return adapt_entry(translated, scene)


def say(*args, **settings):
    """Return each move that is no keyword, as its usage and its text without its look."""
    moves = (move for move in adapt(*args, **settings).moves if not move.keyword)
    return [(move.usage, move.text.removeprefix(move.look).strip()) for move in moves]


@pytest.mark.parametrize(
    ("text", "usage", "words"),
    [
        ("{T}: Add {G}.", "bonus action, 2/day", "It or one ally within 30 ft regains 7 (2d6)"),
        ("When this creature enters, tap target creature.", "bonus action, 1/day", "is restrained"),
        (
            "{3}: Exile target creature.",
            "bonus action, Recharge 4-6",
            "or vanishes, unable to act or be harmed, for 1 round",
        ),
        ("{2}: Return target creature to its owner's hand.", "bonus action, Recharge 4-6", "prone"),
        (
            "Whenever this creature deals combat damage to a player, that player discards a card.",
            "1/round",
            "On a hit, the foe makes a DC 12 Strength save or drops a weapon",
        ),
        (
            "Whenever this creature attacks, put a +1/+1 counter on it.",
            "1/round",
            "On a hit, the bear gets +2 damage for the rest of the fight (up to +6).",
        ),
        (
            "Whenever another creature dies, target player loses 1 life and you gain 1 life.",
            "reaction",
            "one foe within 30 ft takes 3 (1d6) necrotic damage. The bear heals as much.",
        ),
        ("When this creature enters, scry 2.", "", "The bear cannot be surprised"),
        ("Undying", "1/day", "When slain, the bear rises next round with 3 hit points"),
    ],
)
def test_a_monsters_habit_becomes_something_in_the_world(text, usage, words):
    ((said_usage, said),) = say(text)
    assert (said_usage, words in said) == (usage, True), said


def test_destroy_is_about_half_of_a_characters_hit_points():
    assert say("Destroy target creature.", "caster", **SORCERY) == [
        (
            "in place of one attack, 1/day",
            "One foe within 60 ft takes 17 (5d6) fire damage (DC 14 Constitution save for half).",
        )
    ]


def test_the_party_picks_the_victim_of_an_edict():
    ((_, text),) = say("Target player sacrifices a creature.", "caster", **SORCERY)
    assert text.startswith("The party picks one member, who takes")


@pytest.mark.parametrize(
    ("system", "usage", "text"),
    [
        ("d20", "recharge 7+ on d10", "within 20 ft takes 1d8 fire damage (DC 14 Reflex save"),
        ("5e", "Recharge 5-6", "within 20 ft takes 4 (1d8) fire damage (DC 14 Dexterity save"),
        ("ose", "2/day", "within 20′ takes 1d8 fire damage (save vs breath for half)"),
        ("dcc", "2/day", "within 20’ takes 1d8 fire damage (DC 14 Ref save for half)"),
        ("shadowdark", "2/day", "within near takes 1d8 fire damage (DC 15 DEX check for half)"),
    ],
)
def test_each_game_has_its_own_words_and_an_untuned_spell_keeps_the_chains_die(system, usage, text):
    options = Options(level=5, system=system)
    ((said_usage, said),) = say(
        "Test deals 3 damage to each creature.", "caster", options, **SORCERY
    )
    assert said_usage.endswith(usage)
    assert text in said


def test_a_moves_dice_and_dc_follow_its_block():
    pinger = adapt("{T}: This creature deals 1 damage to any target.")
    grown = finish_moves(replace(pinger, damage="3d8", attacks=3, save_dc=16), TUNED)

    def damage_of(card):
        (blow,) = (e for e in walk_effects(card.moves[0].rule.effects) if isinstance(e, Damage))
        return mean_roll(blow.amount.dice)

    assert 3 <= damage_of(pinger) < damage_of(grown) / 3
    assert "DC 16 " in grown.moves[0].text


def test_what_a_move_needs_is_put_in_the_room():
    ((_, text),) = say("Sacrifice another creature: This creature deals 2 damage to any target.")
    assert "wait nearby (an attack kills one). The bear kills one, and one foe" in text
    ((_, text),) = say("{T}: Return target creature card from your graveyard to the battlefield.")
    assert text.startswith("The room has three corpses")


def test_a_lord_has_followers_or_else_is_given_some():
    lord = "Other Bears you control get +1/+1."
    ((_, counted_in),) = say(lord)
    assert "When the bear dies, each allied bear in the room gets -2 to hit and -1 AC" in counted_in
    alone = adapt(lord, allies=())
    assert alone.moves[0].text.startswith(
        "Two Bear Servants are with the Cave Bear from the start."
    )
    assert [minion.name for minion in alone.minions] == ["Bear Servant"]


def test_a_search_names_who_comes():
    text = "When this creature dies, search your library for a card and put it into your hand."
    assert say(text, help=[entry("Grey Wolf")]) == [
        ("", "When the bear dies, Grey Wolf comes to help, arriving next round.")
    ]


def test_one_name_has_one_block_in_a_book():
    book = BookContext(Options())
    makers = (entry(text=f"{{T}}: Create a {n}/{n} Zombie creature token.") for n in (2, 5))
    first, second = (adapt_entry(maker, Scene(book, "monster")) for maker in makers)
    assert first.minions == second.minions != ()


def test_a_trap_hurts_and_what_it_leaves_lasts_until_a_fight():
    ((_, text),) = say("Tap all creatures.", "trap", allies=(), **SORCERY)
    assert text.startswith("Each intruder in the room takes ")
    assert text.endswith("moves at half speed until the next fight ends.")


@pytest.mark.parametrize(
    ("text", "types", "usage", "words"),
    [
        ("{T}: Add {C}{C}.", "Artifact", "action, 3/day", "regains 7 (2d6) hit points"),
        ("{2}, {T}: Draw a card.", "Artifact", "action, 1/day", "most dangerous power"),
        ("Equipped creature gets +6/+0.", "Artifact — Equipment", "", "+1 to hit and +1 damage"),
    ],
)
def test_loot_has_a_use_for_a_character(text, types, usage, words):
    ((said_usage, said),) = say(text, "bearer", types=types)
    assert (said_usage, words in said) == (usage, True), said


def test_a_card_has_few_moves_and_a_boss_has_a_signature_and_more_than_one_act():
    text = (
        "Flying\nHaste\nFirst strike\n{T}: Add {G}.\n{2}: Tap target creature.\n{3}: Scry 1.\n"
        "{5}: Destroy target creature.\nWhen this creature dies, you gain 3 life."
    )
    assert len(say(text)) == 2
    boss = adapt(text, allies=(), is_boss=True)
    assert [move.keyword for move in boss.moves if move.keyword] == ["flying", "haste"]
    own = [move for move in boss.moves if not move.keyword]
    assert [move.part for move in own] == ["signature", None, None, "legendary"]
    assert own[0].from_ == ("{5}: Destroy target creature.",)


def test_text_that_cannot_be_read_is_improvised_and_says_so():
    (move,) = adapt("Whistle a tune, then destroy target creature if it hums along.").moves
    assert move.how == "improvised"
    assert "damage" in move.text
    assert "histle" not in move.text


def test_house_rules_reword_remove_and_add_and_their_text_wins():
    text = "{2}: Tap target creature."

    def rule(*rulings):
        rules = HouseRules(cards=(Override("Cave Bear", abilities=rulings),))
        return adapt(text, options=replace(TUNED, rules=rules)).moves

    (own,) = adapt(text).moves
    assert [m.text for m in rule(Ruling("Entangle", "DC 9 Body, or draw a card."))] == [
        "DC 9 Body, or draw a card."
    ]
    assert rule(Ruling("Entangle", None)) == rule(Ruling(own.name, None)) == ()
    assert [m.name for m in rule(Ruling("Hum", "It hums."))] == [own.name, "Hum"]
    assert [m.text for m in rule(Ruling(own.name, "It naps."))] == ["It naps."]


def test_a_literal_entry_has_its_abilities_as_its_moves():
    card = adapt("Flying\n{2}: Tap target creature.", options=Options(literal=True))
    assert not card.adapted
    assert [move.text for move in card.moves] == [ability.text for ability in card.abilities]


def test_a_bonus_to_armor_is_said_once():
    ((_, text),) = say("{2}: This creature gets +0/+2 and gains vigilance until end of turn.")
    assert text.count("AC") == 1


def test_a_monster_does_not_repeat_what_it_has_as_a_spell():
    card = entry("Cave Bear", text="{2}: Tap target creature.")
    scene = Scene(BookContext(TUNED), "monster", (BEAR,), taken=frozenset({"restrained"}))
    assert adapt_entry(card, scene).moves == ()
    assert adapt_entry(card, replace(scene, is_boss=True)).moves != ()


def test_a_spell_is_a_scroll_unless_it_is_a_shrine():
    spell = entry("Quiet Word", text="Draw two cards.", **SORCERY)
    scene = Scene(BookContext(TUNED), "user")
    scroll, shrine = adapt_entry(spell, scene), adapt_entry(spell, replace(scene, is_shrine=True))
    assert (bool(scroll.price_gp), shrine.price_gp) == (True, None)
    assert shrine.look
    assert "scroll" not in shrine.look
    assert shrine.look != scroll.look


def test_loose_blocks_are_worded_for_the_game_that_prints_them():
    blocks = stat_blocks("Twine Spider", offline=True)
    assert "Dexterity save" in render(blocks, format="md", system="5e")
    assert "save vs paralysis" in render(blocks, format="md", system="ose")


def test_a_house_rule_on_a_move_is_not_called_unused(tmp_path):
    (move,) = (m for m in stat_blocks("Twine Spider", offline=True)[0].moves if not m.keyword)
    rules, warnings = tmp_path / "house.toml", []
    rules.write_text(f'version = 1\n[cards."Twine Spider"]\nremove = ["{move.name}"]\n')
    (block,) = stat_blocks("Twine Spider", offline=True, rules=rules, notify=warnings.append)
    assert (warnings, [m.name for m in block.moves]) == ([], ["Reach"])


@pytest.mark.parametrize("system", ["5e", *in_long_sweep("ose", "shadowdark")])
def test_a_tuned_boss_is_the_toughest_in_its_room(system):
    for seed in range(4):
        choices = {"seed": seed, "rooms": 4, "level": 5, "balance": True, "system": system}
        boss, *others = build_dungeon("starter-commander", **choices).rooms[-1].monsters
        assert boss.boss
        assert all(boss.hit_points > other.hit_points for other in others)


def test_a_bonus_to_damage_lasts_the_fight():
    ((usage, text),) = say("{1}: This creature gets +2/+0 until end of turn.")
    assert usage == "bonus action, 1/day"
    assert text.endswith("damage for the rest of the fight.")


@pytest.mark.parametrize(
    ("system", "opening"), [("5e", "When first brought to half"), ("ose", "When the fight starts")]
)
def test_only_a_sturdy_monster_waits_until_it_is_hurt(system, opening):
    aura = {"types": "Enchantment — Aura", "options": replace(TUNED, system=system)}
    ((_, text),) = say("Enchant creature\nEnchanted creature gets +2/+2.", "host", **aura)
    assert text.startswith(opening)


def test_a_fixtures_watchfulness_is_always_on():
    ((_, text),) = say("At the beginning of your upkeep, scry 1.", "fixture", types="Enchantment")
    assert text.startswith("Each monster in the room cannot be surprised")


def test_an_item_gives_its_gem_once():
    ((usage, text),) = say("{T}: Create a Treasure token.", "bearer", types="Artifact")
    assert (usage, text) == ("action, one use", "The bearer finds a gem worth 100 gp.")
