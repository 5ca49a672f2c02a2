"""Phrases that are composed, and not read by a row of their own. `types` is the card's."""

import pytest

from tests.makers import entry


def only(text, types="Creature — Bear"):
    (ability,) = entry(text=text, cost="{1}{R}", types=types).abilities
    return ability


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Creature — Bear",
            "At the beginning of your end step, if you rolled a 6 this turn, you gain 2 life.",
            "At the end of its turn, if an ally rolled 6 for an ability this round, this bear "
            "heals 2 hit points.",
        ),
        (
            "Creature — Bear",
            "At the beginning of your end step, if you didn't discard a card this turn, scry 1.",
            "At the end of its turn, if its side did not discard an unused card this round, it "
            "gains the upper hand.",
        ),
        (
            "Sorcery",
            "Destroy each creature that explored this turn.",
            "Each foe that explored this round is maimed, losing half its maximum hit points (DC "
            "12 Body negates).",
        ),
        (
            "Creature — Bear",
            "If an Elf you control would explore, instead put a +1/+1 counter on it.",
            "When an Elf ally would explore, instead that ally gains a buff.",
        ),
        (
            "Creature — Bear",
            "If a source would deal damage to an Elf you control, it deals that much damage minus"
            " 2 to that creature instead.",
            "When anything would damage an Elf ally, the damage is 2 less instead.",
        ),
    ],
)
def test_any_event_can_be_asked_about_or_forestalled(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Sorcery",
            "You gain X plus 2 life.",
            "The caster heals 5 hit points.",
        ),
        (
            "Sorcery",
            "Draw half X cards.",
            "The caster draws two cards from the reserve.",
        ),
        (
            "Sorcery",
            "Each opponent loses 1 life.",
            "Each foe loses 1 hit point (DC 12 Body negates).",
        ),
        (
            "Sorcery",
            "You gain life equal to the number of Elves you control or the number of Goblins you "
            "control, whichever is greater.",
            "The caster heals hit points equal to the greater of the number of Elf allies and the"
            " number of Goblin allies.",
        ),
        (
            "Sorcery",
            "Search your library for up to two Elf cards, put them onto the battlefield, then "
            "shuffle.",
            "The caster brings the first two Elf cards in the reserve (or fewer) into the fight "
            "at once.",
        ),
        (
            "Sorcery",
            "Draw a card for each permanent you control.",
            "The caster draws a card from the reserve for each ally or allied thing.",
        ),
        (
            "Sorcery",
            "Create a 1/1 red Elf creature token. If you have 5 or less life, create four of "
            "those tokens instead.",
            "The caster summons an Elf. If the caster has 5 or fewer hit points, the caster "
            "summons four Elves instead.",
        ),
        (
            "Sorcery",
            "Put two loyalty counters on target planeswalker you control.",
            "An allied named character gains 2 resolve.",
        ),
    ],
)
def test_amounts_are_worked_out(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Sorcery",
            "You and target opponent each draw a card.",
            "The caster draws a card from the reserve, and a foe gains advantage on one roll.",
        ),
        (
            "Sorcery",
            "Each player discards their hand, then draws three cards.",
            "Each foe drops everything it holds (DC 12 Reflex negates), then the caster draws "
            "three cards from the reserve.",
        ),
        (
            "Sorcery",
            "Each player gains control of all creatures they own.",
            "Each charmed creature goes back to its own side.",
        ),
        (
            "Sorcery",
            "Destroy target land. Its controller may search their library for a basic land card, "
            "put it onto the battlefield, then shuffle.",
            "A foe is knocked prone as the ground gives way (DC 12 Reflex negates). That foe may "
            "heal 1 hit point.",
        ),
        (
            "Sorcery",
            "Tap target Goblin. If you control that creature, draw a card.",
            "A Goblin is entangled (DC 12 Reflex negates). If that Goblin is an ally, the "
            "caster draws a card from the reserve.",
        ),
        (
            "Sorcery",
            "Each other player gains 2 life.",
            "Each foe heals 2 hit points.",
        ),
        (
            "Sorcery",
            "Destroy target green permanent.",
            "An earth-aligned foe is maimed, losing half its maximum hit points (DC 12 Body "
            "negates), or, by choice, the same ruin breaks or ends an earth-aligned enemy item or"
            " enemy magical effect (the same save negates).",
        ),
        (
            "Creature — Bear",
            "Creatures blocking Test have trample.",
            "Foes in melee with this bear carry spare damage from a kill to the next target.",
        ),
        (
            "Creature — Bear",
            "Test gets +0/+1 as long as you control another Elf or a Swamp.",
            "While there is another Elf ally, or the room is foul or boggy, this bear gets +1 AC.",
        ),
        (
            "Creature — Bear",
            "Test can't attack if you don't control another Bear.",
            "If there is no other Bear ally, this bear cannot attack.",
        ),
        (
            "Creature — Bear",
            "Other Allies you control get +1/+0.",
            "Other Comrade allies get +1 to hit and +1 damage step.",
        ),
    ],
)
def test_each_side_gets_its_own_share(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Sorcery",
            "Return target Elf card from your graveyard to the battlefield. It gains haste. Exile"
            " it at the beginning of the next end step.",
            "A fallen Elf ally rises at half hit points. That ally acts before everyone else. At "
            "the end of the turn, that ally vanishes for good.",
        ),
        (
            "Sorcery",
            "Exile target Goblin. Put X +1/+1 counters on an Elf you control, where X is the "
            "power of the creature exiled this way.",
            "A Goblin foe is phased out for a round (DC 12 Mind negates). An Elf ally gains X "
            "buffs, where X is that foe's level.",
        ),
        (
            "Creature — Bear",
            "Whenever an Elf you control becomes the target of a spell or ability, that creature "
            "gets +1/+0 until end of turn.",
            "When an Elf ally is the target of a spell or ability, that ally gets +1 to hit and "
            "+1 damage step for a round.",
        ),
        (
            "Creature — Bear",
            "When Test attacks, exile the top card of your library. Test deals 1 damage to you. "
            "You may play it this turn.",
            "When it attacks, it sets aside the next card of the reserve. It takes 1d4 fire "
            "damage. It may use that card at any time this round.",
        ),
        (
            "Sorcery",
            "Reveal the top card of your library. If it's a land card, put it onto the "
            "battlefield. Otherwise, put it into your graveyard.",
            "The caster reveals the next card of the reserve. If a d6 shows 1 or 2, an ally heals"
            " 1 hit point. Otherwise, the caster puts that card among the fallen.",
        ),
        (
            "Sorcery",
            "Target player mills two cards. Put an Elf card from among them onto the battlefield "
            "under your control.",
            "A foe is dazed for its next roll (DC 12 Mind negates), and the reserve turns up two "
            "cards for the fallen. An Elf card turned up by this joins the fight at once, on the "
            "caster's side.",
        ),
        (
            "Creature — Bear",
            "At the beginning of your end step, create a token that's a copy of this creature.",
            "At the end of its turn, it summons a double of itself.",
        ),
        (
            "Creature — Bear",
            "When Test dies, draw a card and you lose 1 life.",
            "When it dies, its side draws a card from the reserve, and an ally loses 1 hit point.",
        ),
        (
            "Creature — Bear",
            "At the beginning of your upkeep, sacrifice Test unless you pay 1 life.",
            "At the start of its turn, it dies, unless it pays 1 hit point.",
        ),
    ],
)
def test_a_pronoun_finds_what_the_card_means(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Sorcery",
            "Exile target Goblin until an opponent becomes the monarch.",
            "A Goblin foe is phased out until a foe takes the crown (DC 12 Mind negates).",
        ),
        (
            "Sorcery",
            "Exile target Elf you control. Return it to the battlefield at the beginning of the "
            "next end step.",
            "An Elf ally is phased out. At the end of the turn, that ally returns, as if newly "
            "joining the fight.",
        ),
        (
            "Sorcery",
            "Target sorcery card in your graveyard gains flashback until end of turn.",
            "For a round, a used action spell has this ability: “It has one more use, or a free "
            "first recharge.”",
        ),
        (
            "Creature — Bear",
            "When Test attacks, you may pay {1}. If you do, if you control an Elf, draw a card.",
            "When it attacks, it may try for 2+ on a d10. On a success, and if there is an Elf "
            "ally, this bear draws a card from the reserve.",
        ),
    ],
)
def test_a_thing_lasts_as_long_as_the_card_says(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("types", "text", "told"),
    [
        (
            "Creature — Bear",
            "Goblins and lands your opponents control enter tapped.",
            "Goblin foes are spent on joining the fight (DC 12 Reflex negates).",
        ),
        (
            "Creature — Bear",
            "Test gets +0/+1 as long as you control no untapped lands.",
            "If this bear has acted this round, it gets +1 AC.",
        ),
        (
            "Creature — Bear",
            "Whenever an opponent taps a Swamp for mana, that player loses 1 life.",
            "At the start of each foe's turn, if the room is foul or boggy, that foe loses 1 hit "
            "point (DC 12 Body negates).",
        ),
        (
            "Sorcery",
            "Put two +1/+1 counters on target land you control. It becomes a 0/0 Elemental "
            "creature. It's still a land.",
            "A patch of ground gains two buffs. That patch of ground is summoned to fight as a "
            "Living Ground.",
        ),
    ],
)
def test_lands_become_turns_and_terrain(types, text, told):
    assert only(text, types).text == told


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("When Test enters, exchange control of two target lands.", "land"),
        ("When Test enters, ask a person outside the game to name a fish.", "real world"),
        ("{1}: Shuffle your library.", "nothing"),
        ("Dash costs you pay cost {1} less.", "payment"),
    ],
)
def test_what_cannot_touch_a_fight_is_inert(text, reason):
    assert (only(text).status, only(text).reason) == ("inert", reason)


def test_the_real_world_does_not_hide_an_effect_that_comes_before_it():
    text = "When Test enters, draw a card. Then ask a person outside the game to name a fish."
    assert only(text).status == "untranslated"


def test_a_price_in_lands_is_never_left_out():
    assert only("Sacrifice a land with a trap counter on it: Draw a card.").status == "untranslated"


def test_a_dearer_way_to_do_the_same_is_inert():
    lens = entry(text="{T}: Add {C}.\n{1}, {T}: Add one mana of any color.", types="Artifact")
    assert [ability.status for ability in lens.abilities] == ["translated", "inert"]


def test_ways_to_summon_different_monsters_of_one_name_both_stay():
    text = "{T}: Create a 1/1 Elf creature token.\n{3}, {T}: Create a 3/3 Elf creature token."
    assert [ability.status for ability in entry(text=text).abilities] == ["translated"] * 2


def test_a_named_item_gets_an_entry():
    text = 'Create a colorless artifact token named Lamp with "{T}: You gain 1 life."'
    (lamp,) = entry(text=text, types="Sorcery").summons
    assert (lamp.name, lamp.abilities[0].text) == ("Lamp", "The holder heals 1 hit point.")


def test_a_die_roll_keeps_its_results():
    told = only("{T}: Roll a six-sided die.\n1 — You gain 1 life.\n2—6 | Ouch! — Scry 1.").text
    assert told == "It rolls a d6: (1) It heals 1 hit point. (2-6) It gains the upper hand."


@pytest.mark.parametrize(
    ("text", "use", "recharge"),
    [
        (
            "{1}{R}: Test gets +2/+0 until end of turn and deals 1 damage to you.",
            "with its attack",
            2,
        ),
        ("{2}, Sacrifice Test: Draw a card.", "action", None),
        ("Waterbend {3}: Draw a card.", "action", 3),
        ("{1}: Draw a card. Activate only during an opponent's turn.", "reaction", 1),
    ],
)
def test_how_an_ability_is_used(text, use, recharge):
    assert (only(text).use, only(text).recharge_over) == (use, recharge)


def test_a_creature_that_turns_on_its_controller_hurts_its_own_side():
    text = "Tap target Goblin. That creature deals 1 damage to its controller."
    assert "That foe takes 1d4 fire damage" in only(text, "Sorcery").text


def test_a_sticker_speaks_of_its_holder():
    assert only("{TK}{TK} — 3/2", "Stickers").text == (
        "From round 2 on, the holder has a base of AC 12, +3 to hit and 1d8 damage."
    )
