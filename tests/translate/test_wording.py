"""Rules text, and exactly what the table is told. The card is a red 2/2 Bear unless it says."""

import pytest

from mtg_dungeon.translate.options import TranslationOptions
from tests.makers import entry

SPELL = {"types": "Sorcery"}
GEAR = {"types": "Artifact — Equipment"}
AURA = {"types": "Enchantment — Aura"}


def abilities(text, **settings):
    return entry(text=text, **{"cost": "{1}{R}", **settings}).abilities


def only(text, **settings):
    (ability,) = (a for a in abilities(text, **settings) if a.status != "inert")
    return ability


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "When this creature enters, it deals 3 damage to any target.",
            "On its first turn, a foe takes 1d8 fire damage (DC 12 Reflex halves).",
        ),
        (
            "When Test enters the battlefield, you gain 2 life.",
            "On its first turn, it heals 2 hit points.",
        ),
        ("When Test dies, you gain 2 life.", "When it dies, an ally heals 2 hit points."),
        (
            "Whenever another Elf you control dies, put a +1/+1 counter on this creature.",
            "When another Elf ally dies, this bear gains a buff.",
        ),
        (
            "Whenever a creature enters the battlefield under your control, untap it.",
            "When an ally joins the fight, that ally is ready again.",
        ),
        (
            "Whenever this creature deals combat damage to a player, draw that many cards.",
            "When it hits a foe, this bear draws as many cards from the reserve as the damage"
            " dealt.",
        ),
        (
            "Whenever this creature attacks, you may pay {2}. If you do, scry 1.",
            "When it attacks, it may try for 3+ on a d10. On a success, it gains the upper hand.",
        ),
        (
            "This creature gets +1/+0 as long as you control an artifact.",
            "While there is an allied item, this bear gets +1 to hit and +1 damage step.",
        ),
        (
            "Pay 2 life, Sacrifice a Goblin: Tap target creature.",
            "As the price, it pays 2 hit points and slays a Goblin ally. A foe is entangled"
            " (DC 12 Reflex negates).",
        ),
        ("Test can't be blocked by red creatures.", "It slips freely past fire-aligned foes."),
    ],
)
def test_monsters(text, told):
    assert (only(text).text, only(text).status) == (told, "translated")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Destroy all creatures.",
            "All foes are maimed, losing half their maximum hit points (DC 12 Body negates).",
        ),
        ("Each player gains 3 life.", "Each ally heals 3 hit points."),
        ("Each opponent discards a card.", "Each foe drops a held item (DC 12 Reflex negates)."),
        ("Target opponent draws a card.", "A foe gains advantage on one roll."),
        (
            "Exile target creature. Its controller gains 4 life.",
            "A foe is phased out for a round (DC 12 Mind negates). That foe heals 4 hit points.",
        ),
        (
            "Untap target creature and gain control of it until end of turn.",
            "A foe is ready again, and that foe is charmed for a round (DC 12 Mind negates).",
        ),
        (
            "Target creature gets +0/+2 and gains flying until end of turn.",
            "For a round, an ally gets +2 AC and can fly.",
        ),
        (
            "Return target Elf card with mana value 3 or less from your graveyard to your hand.",
            "A fallen Elf ally of level 3 or less rises at half hit points.",
        ),
        (
            "Test deals X damage to target creature, where X is the number of Elves you control.",
            "A foe takes X fire damage (DC 12 Reflex halves), where X is the number of Elf allies.",
        ),
        (
            "Search your library for an Elf card, reveal it, put it into your hand, then shuffle.",
            "The caster draws the first Elf card in the reserve.",
        ),
        (
            "Choose one —\n• You gain 1 life.\n• Counter target spell.",
            "The caster chooses one: (1) The caster heals 1 hit point."
            " (2) An enemy spell is used at disadvantage.",
        ),
    ],
)
def test_spells(text, told):
    assert (only(text, **SPELL).text, only(text, **SPELL).status) == (told, "translated")


def test_x_is_the_partys_level_in_points():
    told = only(
        "Test deals X damage to any target.", cost="{X}{R}", table=TranslationOptions(x=5), **SPELL
    )
    assert told.text == "A foe takes 5 fire damage (DC 16 Reflex halves)."


def test_a_token_gets_a_block():
    text = "Whenever equipped creature attacks, create a 4/4 Angel creature token with flying."
    spear = entry(text=text, **GEAR)
    (angel,) = spear.summons
    assert spear.abilities[0].text == "When the bearer attacks, the bearer summons an Angel."
    assert spear.loot_limit == "As loot, it summons once a day."
    assert (angel.armor_class, angel.hit_points, angel.attack_bonus) == (14, 10, 4)
    assert (angel.damage, angel.attack_range, angel.level) == ("1d10", "ranged", 4)


@pytest.mark.parametrize(
    ("text", "usage"),
    [
        ("{R}: This creature gets +1/+0 until end of turn.", ("with its attack", 1, None)),
        ("{1}{R}: Regenerate this creature.", ("reaction", 2, None)),
        ("{T}: Scry 1. Activate only once each turn.", ("action", None, "once a turn")),
        ("Exhaust — {3}: Scry 1.", ("action", None, "once a fight")),
    ],
)
def test_how_an_ability_is_used(text, usage):
    ability = only(text)
    assert (ability.use, ability.recharge_over, ability.limit) == usage


def test_sagas_classes_and_loyalty():
    saga = only("(Reminder.)\nI, II — Scry 1.", types="Enchantment — Saga")
    assert saga.text == "In rounds 1 and 2, the holder gains the upper hand."
    _, gated = abilities("{2}: Level 2\nElves you control have reach.", types="Enchantment — Class")
    assert gated.text == "From rank 2 on, Elf allies have a reach of 10 ft."
    loyal = only("−2: Scry 1.", types="Planeswalker — Test", loyalty="4")
    assert loyal.text == "It spends 2 resolve. It gains the upper hand."


def test_a_harmful_aura_is_a_curse_with_one_save():
    curse = entry(text="Enchant creature\nEnchanted creature can't attack.", **AURA)
    assert curse.harmful
    assert "DC 12 Mind" in curse.note
    assert curse.abilities[1].text == "The victim cannot attack."


def test_a_granted_ability_is_translated_too():
    told = only('Equipped creature has "{2}, {T}: Tap target creature."', **GEAR).text
    assert "“(action, recharge 3+ on d10) A foe is entangled (DC 12 Reflex negates).”" in told
    assert only('Equipped creature has "Frobnicate twice."', **GEAR).status == "untranslated"


@pytest.mark.parametrize(
    "text",
    [
        "When this creature enters, if the moon is full, draw a card.",
        "When this creature enters, draw a card unless you are wearing a hat.",
        "Juggle a card: Draw a card.",
        "When this creature enters, draw a card. Then zorble.",
        "Destroy target creature with an alliterative name.",
        "When an opponent controls Test, draw a card.",
    ],
)
def test_an_ability_with_one_unread_piece_is_untranslated_whole(text):
    assert (only(text).status, only(text).text) == ("untranslated", text)


def test_approximations_name_their_rule():
    assert only("Destroy target land.", **SPELL).reason == "quake"
    kept = only("When this creature dies, if it was blocked this turn, scry 1.")
    assert (kept.status, kept.reason) == ("approximated", "kept")
    assert kept.text.startswith("When it dies, if it was engaged in melee this round, ")


def test_only_a_trigger_or_a_condition_is_ever_kept():
    assert only("When Test dies, attack with another creature.").status == "untranslated"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Exile target creature until Test leaves the battlefield.", "phased out, saving again"),
        ("Test costs {X} less to cast, where X is your life total.", "gets +X to initiative"),
        ("Red spells you cast cost {1} more to cast.", "Allied fire-aligned spells get -1"),
        ("Elf spells you cast cost {1} less to cast.", "Elf allies get +1 to initiative"),
        ("Each player can't cast more than one spell each turn.", "Each foe can use only one"),
        (
            "Put target Elf card from an opponent's graveyard onto the battlefield.",
            "rises at half hit points, on this bear's side.",
        ),
        ("Tiered\n• {0} — Scry 1.\n• {2} — Draw a card.", "Choose one: (1)"),
        ("Elves can block only Orcs.", "Elf foes can stop only Orcs from passing (DC 12"),
        ("Elf spells and artifact spells cost {1} less to cast.", "initiative, and allied items"),
        ("Test can't block Elves or Orcs.", "stop the passing of Elf and Orc foes."),
        ("Destroy target noncreature permanent.", "enemy magical effect ends"),
        ("Scry X, where X is the number of Elves you control.", "gains the upper hand."),
        ("Create a 1/1 Elf creature token. Exile that token.", "That summoned ally vanishes."),
        (
            "Create a 1/1 Elf creature token, then attach Test to it.",
            "is put on that summoned ally",
        ),
        ("Target player discards a card, then draws a card.", "negates), then gains advantage"),
        ("Test deals 1 damage to each Elf and each player.", "Each foe takes 1d4"),
        ("Test gets +1/+0 until end of turn for each Elf.", "for each Elf, for a round"),
        ("Test becomes a 3/3 Elf creature with flying until end of turn.", "For a round, it"),
        ("Target creature is an Elf in addition to its other types.", "also counts as an Elf"),
        ("Draw X cards, where X is half your life total, rounded down.", "total, rounded down."),
        (
            "Target Elf you control deals damage equal to its power to any target.",
            "An Elf ally deals fire damage equal to its attack bonus to a foe",
        ),
        (
            "Whenever an Elf is put into your graveyard, return that card to your hand.",
            "When an Elf ally dies, that ally rises",
        ),
        (
            "Target opponent reveals their hand. You choose a card from it. Exile that card.",
            "That foe cannot use that item for the rest of the fight (DC 12 Reflex negates).",
        ),
        (
            "Whenever an opponent attacks, destroy target creature that opponent controls.",
            "a foe is maimed",
        ),
        (
            "You may cast Test from your graveyard by paying 2 life.",
            "It may rise from the fallen at half hit points, by paying 2 hit points.",
        ),
    ],
)
def test_sides_times_and_pronouns_land_where_the_card_puts_them(text, part):
    assert only(text).status == "translated"
    assert part in only(text).text


def test_names_are_apt_and_distinct():
    names = [a.name for a in abilities("When Test dies, draw a card.\n{T}: Draw two cards.")]
    assert names == ["Reinforce", "Call for aid"]
    assert only("Landfall — Whenever a land you control enters, scry 1.").name == "Foresight"
    assert only("Keen Nose — When this creature enters, scry 1.").name == "Keen Nose"


def test_a_legend_goes_by_its_short_name():
    told = only(
        "Whenever another creature dies, put a +1/+1 counter on Vex, then untap her.",
        name="Vex, the Patient",
        types="Legendary Creature — Elf",
    )
    assert told.text == "When another creature dies, Vex gains a buff, then it is ready again."


def test_a_negated_subject_keeps_its_negation():
    told = only("This creature has reach as long as no opponent controls an Elf.").text
    assert told.startswith("While there is no Elf foe,")


def test_an_ability_granted_to_an_item_speaks_for_an_item():
    told = only('Treasures you control have "Sacrifice this artifact: You gain 1 life."').text
    assert "this item is used up. The holder heals 1 hit point." in told


def test_two_keywords_with_one_meaning_are_said_once():
    told = only("Equipped creature has first strike and haste.", **GEAR).text
    assert told == "The bearer acts before everyone else."


def test_a_choice_of_the_fallen_raises_monsters_and_regains_the_rest():
    text = "Return target artifact or creature card from your graveyard to your hand."
    assert only(text, **SPELL).text.endswith("is raised at half hit points, or regained.")


def test_what_would_fall_on_the_wrong_side_is_left_untranslated():
    text = "Whenever an Elf you control but don't own dies, its owner loses 3 life."
    assert only(text, **SPELL).status == "untranslated"


def test_the_cards_damage_stays_the_cards():
    text = "Test deals 1 damage to each opponent. If Test was kicked, it deals 2 damage instead."
    assert "this deals 1d6" in only(text, **SPELL).text


def test_the_dead_are_not_the_ones_to_pay():
    told = only("Whenever a creature an opponent controls dies, its controller loses 1 life.").text
    assert told.startswith("When a foe dies, the nearest other foe loses 1 hit point")


def test_a_fallen_foe_that_you_raise_changes_sides():
    text = (
        "Whenever Test deals combat damage to a player, put target creature card from that"
        " player's graveyard onto the battlefield under your control."
    )
    assert only(text).text.endswith("rises at half hit points, on this bear's side.")


def test_an_aura_that_strips_its_bearer_is_a_curse():
    text = "Enchant creature\nEnchanted creature has reach and loses all other abilities."
    assert entry(text=text, **AURA).harmful


def test_a_foe_still_saves_against_what_a_monster_may_do():
    told = only("When Test enters, you may tap target creature.").text
    assert told == "On its first turn, if it wishes, a foe is entangled (DC 12 Reflex negates)."


def test_a_foe_that_dies_and_returns_under_your_control_changes_sides():
    dies = "Whenever a creature an opponent controls dies, return it to the battlefield under"
    assert only(f"{dies} your control.").text.endswith("hit points, on this bear's side.")
    assert only(f"{dies} its owner's control.").text.endswith("rises at half hit points.")


def test_a_land_that_only_changes_its_type_does_not_rise_to_fight():
    (ability,) = abilities("{T}: Target land becomes a Swamp until end of turn.")
    assert ability.status == "inert"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Each opponent discards a nonland card.", "Each foe drops a held item"),
        ("Target creature's owner puts it on the bottom of their library.", "A foe is hurled"),
        ("Draw X cards. If X is 5 or more, you gain 2 life.", "level (taken as 3 here) is 5 or"),
        ("Commander spells you cast have cascade.", "Bosses have"),
        ("{T}: Add X {G}, where X is Test's power.", "where X is this bear's attack bonus"),
        (
            "Whenever an opponent casts a creature spell, create a token that's a copy of it.",
            "a double of that foe",
        ),
        (
            "Sacrifice an Elf: You gain life equal to the sacrificed creature's power.",
            "equal to that ally's attack bonus",
        ),
        (
            "You may cast Test from your graveyard by paying {2} rather than paying its mana cost.",
            "given a roll of 3+ on a d10",
        ),
    ],
)
def test_what_is_spoken_of_has_been_named_and_priced(text, part):
    assert part in only(text).text


def test_no_one_saves_against_a_monsters_own_hit_points():
    assert only("{T}: Your life total becomes 9.").text == "Its hit points become 9."


@pytest.mark.parametrize(
    "text",
    [
        "Instant spells you control have lifelink.",
        'Lands you control have "Sacrifice this land: Add {R}."',
        "Target opponent discards an artifact card.",
    ],
)
def test_what_has_no_likeness_at_the_table_is_left_untranslated(text):
    assert only(text).status == "untranslated"


def test_a_plural_kind_is_not_made_plural_again():
    assert "Elks." in only("Other creatures are Elks in addition to their other types.").text


def test_a_creature_of_the_kind_ally_is_not_called_this_ally():
    text = "Whenever another Elf you control enters, put a +1/+1 counter on this creature."
    assert only(text, types="Creature — Kor Ally").text.endswith("this kor gains a buff.")


def test_a_limit_on_one_of_two_things_is_never_dropped():
    text = (
        "Exchange control of target creature you control and target creature with power 2 or less."
    )
    assert only(text, **SPELL).status == "untranslated"


def test_a_card_that_falls_on_the_foes_side_says_so():
    text = "Whenever a red card is put into an opponent's graveyard from anywhere, you gain 1 life."
    assert only(text).text.startswith("When a fire-aligned card belonging to a foe joins")


def test_the_sacrificed_creature_is_neither_the_target_nor_the_card_drawn():
    told = only(
        "Sacrifice a creature: Test deals 1 damage to any target if the sacrificed creature was"
        " blue. Draw a card if the sacrificed creature was green."
    ).text
    assert "If that ally was water-aligned" in told
    assert "If that ally was earth-aligned" in told


def test_that_permanent_is_the_original_and_not_its_double():
    text = "Create a token that's a copy of target permanent. Untap that permanent."
    assert only(text, **SPELL).text.endswith("That ally is ready again.")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Test deals 2 damage to target spell's controller.", "The user of an enemy spell takes"),
        ("Turn target creature face down.", "A foe is changed into a faceless shape"),
        ("Turn target creature you control face down.", "An ally is disguised"),
        ("Target player sacrifices an artifact and a land.", "and falls prone"),
        ("Return target noncreature card from your graveyard to your hand.", "spell is regained."),
        (
            "Target creature gets +2/+0 for each basic land type among lands you control.",
            "+4 to hit and +4 damage steps.",
        ),
        (
            "Target creature an opponent controls deals damage equal to its power to another"
            " target creature that player controls.",
            "equal to its level to another foe",
        ),
        (
            "Target land becomes an X/X Elemental creature, where X is the number of Elves.",
            "Living Ground of size X",
        ),
    ],
)
def test_sides_sizes_and_referents_are_spelled_out(text, told):
    assert told in only(text, **SPELL).text


def test_a_counted_boost_to_itself_comes_with_its_attack():
    text = "{1}: For each Elf you control, this creature gets +1/+0 until end of turn."
    assert only(text).use == "with its attack"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Affinity for artifacts", "It gets +1 to initiative for each allied item."),
        (
            "When this creature dies, create a 1/1 Bird creature token for each age counter on it.",
            "When it dies, its side summons a Bird for each age mark on this bear.",
        ),
        (
            "This creature gets +0/+1 for each land you control.",
            "It gets +X AC, where X is the round number plus 2.",
        ),
        (
            "{T}: Tap X target creatures, where X is the number of basic land types among lands"
            " you control.",
            "Two foes are entangled (DC 12 Reflex negates).",
        ),
        (
            "{T}: For each opponent, tap target creature that player controls.",
            "Each foe is entangled (DC 12 Reflex negates).",
        ),
    ],
)
def test_joins_and_constants_are_polished(text, told):
    assert only(text).text == told


def test_buffs_for_escaping_are_not_counted_in_from_the_start():
    risen = entry(text="This creature escapes with two +1/+1 counters on it.")
    assert (risen.attack_bonus, risen.abilities[0].text) == (2, "It gains two buffs on rising.")


def test_a_gift_with_a_price_is_no_curse():
    text = "When this Aura enters, tap enchanted creature.\nEnchanted creature gets +9/+9."
    assert not entry(text=f"Enchant creature\n{text}", **AURA).harmful
