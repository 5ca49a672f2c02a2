"""What is done to creatures and things. The card is a red 2/2 Bear unless it says."""

import pytest

from tests.translate.test_wording import AURA, SPELL, only

BEAR = {}
TOP = "Return the top creature card of your graveyard to the battlefield"
COPY = "Create a token that's a copy of target artifact"
BACK = "to the battlefield under their owners' control"


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "When Test dies, exile it and draw two cards.", "taken from the fallen and set"),
        (SPELL, "Exile two target cards from a single graveyard.", "aside two fallen cards"),
        (SPELL, "Exile target Ox card from an opponent's graveyard.", "foe is set aside"),
        (SPELL, "Exile all Ox cards from all graveyards.", "foes are set aside"),
        (
            BEAR,
            "{T}: Exile target Ox you control until Test leaves the battlefield.",
            "ally is phased out until",
        ),
        (BEAR, f"When Test attacks, return all cards exiled with it {BACK}.", "on their own side"),
        (SPELL, "Choose a card name.", "names a creature, a spell or an item"),
        (SPELL, "Choose a noncreature, nonland card name.", "names a spell or an item"),
        (SPELL, "Target opponent loses half their life, rounded down.", "points, rounded down"),
        (SPELL, "Remove four loyalty counters from target planeswalker.", "enemy named character"),
        (SPELL, "Remove a +1/+1 counter from target creature.", "one creature loses a buff"),
        (SPELL, "You may play four additional lands this turn.", "4 hit points"),
        (SPELL, "Investigate three times, then draw a card.", "finds three true hints"),
        (SPELL, "Suspect target Ox an opponent controls.", "passing) (DC 12 Mind negates)"),
        (SPELL, "Tap or untap target artifact.", "or an allied item is ready"),
        (SPELL, "Destroy target Ox. Create a token that's a copy of it.", "Ox foe is maimed"),
        (
            SPELL,
            "Create a token that's a copy of target Ox, except it has flying.",
            "the copy also can fly",
        ),
        (
            SPELL,
            "Prevent all damage that would be dealt to and dealt by target Ox you don't control.",
            "Mind negates",
        ),
        (AURA, "Pay 2 life: Attach Test to target creature.", "moves to a creature of"),
        (BEAR, "When Test attacks, you may pay its mana cost.", "roll over its level"),
        (SPELL, "Secretly choose odd or even.", "secretly chooses"),
        (
            BEAR,
            "{T}: Put a +1/+1 counter on Test and a -1/-1 counter on target Ox.",
            "Ox foe gains",
        ),
        (
            SPELL,
            "Target player returns a sorcery card from their graveyard to their hand.",
            "is regained",
        ),
        (SPELL, "Choose a color. Oxen gain protection from the chosen color.", "chosen alignment"),
        (BEAR, "When Test dies, put its counters on target Ox.", "buffs, wounds and marks"),
        (BEAR, "Echo—Pay 3 life.", "gone unless it pays 3 hit points"),
        (BEAR, "Morph—Pay 4 life.", "drop the disguise at the start of its turn"),
        (SPELL, "Draw a card, then clash with an opponent.", "then clashes with a foe"),
        (SPELL, "Create a Clue token and a 2/2 red Ox creature token.", "and summons an Ox"),
        (SPELL, "Proliferate twice.", "two more of any buff"),
        (BEAR, "When Test attacks, it endures 4.", "Spirit with four buffs"),
        (SPELL, f"{TOP}. Exile it at end of combat.", "that ally vanishes"),
        (SPELL, "Draw a card. Destroy all permanents.", "and all enemy items break"),
        (SPELL, "Prevent all damage a source of your choice would deal to Oxen.", "one chosen foe"),
        (
            SPELL,
            "Gain control of target Ox. Sacrifice it at end of combat.",
            "charmed foe is maimed",
        ),
        (SPELL, "Copy target artifact spell you control.", "makes a double of"),
        (SPELL, f"{COPY}, except it's a 4/4 Ox creature in addition to its other types.", "10 hp"),
        (BEAR, "Each player can't cast more than one red spell each turn.", "Each foe can use"),
        (BEAR, "{R}: Return Test from your graveyard to your hand. You lose 3 life.", "It loses 3"),
        (SPELL, "Create a 1/1 red Ox creature token. Sacrifice it at end of combat.", "ally dies"),
        (SPELL, "Destroy all nonland permanents you don't control.", "and all enemy items break"),
        (SPELL, "Destroy all noncreature permanents.", "all enemy magical effects end"),
        (SPELL, "Regenerate all Oxen you control.", "Each Ox ally stays at 1"),
        (SPELL, "Tap or untap target Ox.", "Ox is either entangled"),
        (SPELL, "Remove two +1/+1 counters from target Ox you don't control.", "Mind negates"),
        (SPELL, "Move a counter from target Ox you don't control onto target Elf.", "Mind negates"),
        (SPELL, "Put a -1/-1 counter and a stun counter on target Ox.", "Ox foe gains"),
        (SPELL, "Put a +1/+1 counter on target Elf and a -1/-1 counter on target Ox.", "Ox foe"),
        (SPELL, "Remove target attacking Ox from combat.", "foe must break off"),
        (SPELL, "Exile target Ox spell.", "joining the fight is phased out"),
        (SPELL, "Draw a card. Exile all cards from all graveyards.", "used enemy spells"),
        (SPELL, "Each opponent blights 3.", "Body negates"),
        (
            SPELL,
            "Target Ox gets +3/+0 until end of turn. Return that creature to its owner's hand.",
            "ally withdraws",
        ),
        (
            BEAR,
            "When Test attacks, you may pay {4} and sacrifice an Ox. If you do, draw a card.",
            "if that succeeds, slay an Ox ally",
        ),
        (
            BEAR,
            "{R}: Return Test and target Ox card from your graveyard to the battlefield.",
            "If fallen, it rises",
        ),
        (SPELL, "Each player sacrifices half the non-Ox creatures they control.", "non-Ox"),
        (SPELL, "Choose target artifact. Its controller sacrifices it.", "breaks that item (DC"),
        (
            SPELL,
            f"{COPY}, except it's a 4/4 Ox creature with flying in addition to its other types.",
            "10 hp",
        ),
        (
            BEAR,
            "Sacrifice three lands: Return Test from your graveyard to your hand.",
            "an ally loses 3",
        ),
        (
            BEAR,
            "{T}: Put all creature cards from all graveyards onto the battlefield"
            " under your control.",
            "fallen allies and foes",
        ),
        (BEAR, "When Test enters, support 1.", "another ally may gain a buff"),
        (
            SPELL,
            "Each opponent chooses any number of creatures they control with total power 7 or less,"
            " then sacrifices all other creatures they control.",
            "to be spared, of total level 7 or less, and each of the rest",
        ),
        (
            SPELL,
            "Exile target Ox you control. If you do, return it to the battlefield.",
            "as if newly joining",
        ),
        (BEAR, "Myriad", "The doubles then vanish"),
        (BEAR, "Cascade", "As it joins the fight"),
        (BEAR, "Conspire", "a double of itself"),
    ],
)
def test_an_act_keeps_its_sense(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    "text",
    [
        "Destroy all permanents except for lands and Oxen.",
        "Return target Ox card from your graveyard to your hand."
        " If you control an Elf, return that card to the battlefield instead.",
        "Return target Ox card from your graveyard to your hand."
        " If you control an Elf, instead put that card onto the battlefield tapped.",
    ],
)
def test_what_would_make_no_sense_is_left_to_a_ruling(text):
    assert only(text, **SPELL).status == "untranslated"


LAND = "a land card from their hand onto the battlefield"
TWO_OXEN = "from target creature onto another target creature"


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (SPELL, "Exile target Ox. You may cast it this turn.", "back as a charmed ally"),
        (SPELL, "Destroy target Ox. If it's an Elf, exile it instead.", "for a round instead"),
        (SPELL, "Exile two target cards from an opponent's graveyard.", "broken items count too"),
        (SPELL, "Counter all abilities. Draw a card.", "being used right now"),
        (SPELL, f"Move all counters {TWO_OXEN}. Scry 1.", "to any other, though a foe may save"),
        (SPELL, "Choose a player. That player adds {R}{R}.", "That ally heals 2"),
        (SPELL, f"Target opponent may put {LAND}.", "foe may heal 1"),
        (SPELL, "Regenerate each other creature you control.", "each other ally"),
        (SPELL, "Target Ox's base power becomes 0.", "become 0 (DC"),
        (BEAR, "{T}: Tap or untap another target creature.", "another ally is ready"),
        (BEAR, "Pay 3 life or {1}: Draw a card.", "3 hit points or makes a roll"),
        (BEAR, "Prevent all damage that Test would deal to Oxen.", "no damage to Ox foes"),
        (BEAR, "You may play snow lands from your graveyard.", "on its turn"),
        (BEAR, "{1}: Attach any number of target Equipment to Test.", "allied gear"),
        (BEAR, "Melee", "for a round"),
        (BEAR, "Oxen your opponents control have cumulative upkeep {2}.", "is maimed"),
        (
            BEAR,
            "{1}: Test becomes a copy of target Ox, except its name is Test"
            " and it has flying and this ability.",
            "keeping its own name and this ability",
        ),
        (AURA, "Whenever an opponent attacks, attach Test to that player.", "that foe (DC"),
    ],
)
def test_an_act_keeps_its_side_and_its_limits(card, text, part):
    assert part in only(text, **card).text
