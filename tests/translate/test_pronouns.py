"""Whom "it" and "that foe" are taken for. The card is a red 2/2 Bear unless it says."""

import pytest

from tests.translate.test_wording import GEAR, SPELL, only

BEAR = {}
GROWS = "put a +1/+1 counter on this creature."


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (f"Whenever a spell you control deals damage, {GROWS}", "this bear gains"),
        (f"Whenever you cycle a card, {GROWS}", "this bear gains"),
        (f"Whenever another creature dies during your turn, {GROWS}", "this bear gains"),
        (f"Whenever this creature attacks, {GROWS}", "When it attacks, it gains"),
        ("When this creature dies, create a token that's a copy of it.", "double of this bear"),
        ("Sacrifice this creature: Tap target creature. Draw two cards.", "This bear's side"),
    ],
)
def test_the_card_is_it_only_where_nothing_else_could_be(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (
            BEAR,
            "Sacrifice another creature: Put X +1/+1 counters on target creature you control, "
            "where X is the sacrificed creature's power.",
            "the slain ally's attack bonus",
        ),
        (
            BEAR,
            "Whenever you cast a creature spell, target creature you control gets +X/+0 "
            "until end of turn, where X is that spell's mana value.",
            "the newcomer's level",
        ),
        (
            SPELL,
            "Tap target creature. Clash with an opponent. If you win, destroy that creature.",
            "the first foe is maimed",
        ),
        (
            SPELL,
            "Exile target creature or artifact. You gain life equal to its mana value.",
            "that foe or item",
        ),
        (
            SPELL,
            "Counter target spell. Draw a card. That spell's controller loses 2 life.",
            "That spell's user loses",
        ),
        (
            SPELL,
            "Exile target card from a graveyard. If it was a creature card, scry 1.",
            "fallen card",
        ),
        (
            BEAR,
            "When this creature enters, target player exiles a creature they control.",
            " a foe",
        ),
        (
            BEAR,
            "Whenever this creature deals combat damage to a player, tap another target creature.",
            "a foe, a foe is",
        ),
    ],
)
def test_a_thing_named_again_is_told_from_the_others_named(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (
            BEAR,
            "Whenever a creature attacks you, each Elf you control deals 2 damage "
            "to that creature.",
            "damage to that foe",
        ),
        (
            BEAR,
            "Whenever you cast a spell, draw a card. You gain life equal to "
            "that spell's mana value.",
            "that spell's level",
        ),
        (
            BEAR,
            "Whenever an Elf you control enters, draw a card if its power is 5 or less.",
            "When an Elf ally joins the fight, if its attack bonus",
        ),
        (
            SPELL,
            "Choose two target creatures you control. For each of them, "
            "create a token that's a copy of it.",
            "a double of that ally",
        ),
        (SPELL, "Copy target spell, then counter it.", "that spell is"),
        (SPELL, "Draw a card. If the sacrificed creature was red, scry 1.", "forfeited creature"),
        (BEAR, "Whenever you discard a card, if it has flying, scry 1.", "if that card"),
        (
            BEAR,
            "Whenever a creature attacks you, create a 1/1 red Imp creature token "
            "unless that creature's controller pays {1}.",
            "unless that foe pays",
        ),
        (
            SPELL,
            "Reveal the top six cards of your library. Put a land card from among them "
            "into your hand. Put the rest into your graveyard.",
            "puts those cards",
        ),
        (GEAR, "Whenever equipped creature dies, draw three cards.", "an ally draws"),
        (
            BEAR,
            "Whenever a player attacks one of your opponents, that attacking player gains 2 life.",
            "that ally heals",
        ),
        (
            SPELL,
            "Tap target creature. If you control an Elf, you gain life equal to "
            "that creature's power.",
            "that foe's level",
        ),
        (SPELL, "Populate. The token created this way gains flying.", "That double"),
        (
            BEAR,
            "Whenever this creature blocks a creature, that creature's controller sacrifices it.",
            "that foe is maimed",
        ),
        (
            SPELL,
            "Target player discards a card. You gain life equal to that card's mana value.",
            "that item's level",
        ),
    ],
)
def test_a_pronoun_is_bound_as_the_card_means_it(card, text, part):
    assert part in only(text, **card).text


def test_a_fallen_foe_is_not_asked_what_kind_of_card_it_is():
    text = "Exile target card from an opponent's graveyard. If it was a creature card, scry 1."
    assert only(text, **SPELL).status == "untranslated"


DIES = "Whenever this creature or another Elf you control dies,"
RAISE = "Return target creature card from your graveyard to the battlefield"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (f"{DIES} you gain 4 life.", "an ally heals"),
        (f"{DIES} draw two cards.", "its side draws"),
        (f"{DIES} return it to its owner's hand.", "that ally rises"),
    ],
)
def test_what_may_follow_its_own_death_is_left_to_its_side(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "{3}: You may cast the exiled card.", "the set-aside card"),
        (SPELL, "You gain life equal to the exiled card's power.", "the set-aside card"),
        (BEAR, "{3}: Put the exiled card into its owner's hand.", "the set-aside card"),
        (BEAR, "{3}: You may cast a spell from among cards exiled with it.", "by this bear"),
        (
            SPELL,
            "Exile the top four cards of your library. Draw two cards. "
            "You may play the exiled cards this turn.",
            "use the set-aside cards",
        ),
        (
            SPELL,
            "Each opponent exiles the top card of their library. "
            "You may cast a spell from among those cards.",
            "a spell set aside by this",
        ),
        (
            SPELL,
            "Look at target opponent's hand. You may cast a spell from among those cards.",
            "a spell of that foe's",
        ),
    ],
)
def test_cards_are_named_for_where_they_are(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (SPELL, "Exile target creature card from a graveyard. Its owner investigates.", "'s side"),
        (
            SPELL,
            "Put target creature card from an opponent's graveyard onto the battlefield "
            "under your control. That player loses 2 life.",
            "A foe loses 2",
        ),
        (SPELL, "Each opponent discards three cards unless they discard a card.", "that foe drops"),
        (BEAR, "Whenever a creature deals combat damage to its owner, scry 1.", "its own side"),
        (BEAR, "Whenever a creature dies, its controller loses 3 life.", "When a foe dies"),
        (BEAR, "{2}: This creature's controller loses 3 life and you scry 1.", "whoever uses this"),
        (
            SPELL,
            "Each opponent may put two +1/+1 counters on each creature they control.",
            "that foe gains two",
        ),
    ],
)
def test_a_player_is_found_on_the_right_side(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (f"{RAISE} if it's your turn. It gains flying.", "That ally can fly"),
        (
            "Create a token that's a copy of target token you control. "
            "If that token is an Elf, instead create three tokens that are copies of it.",
            "three doubles of that summoned ally",
        ),
        (
            "Target creature gets +1/+0 until end of turn. "
            "For each Elf sacrificed this way, that creature gets +0/+2 until end of turn.",
            "the same ally gets",
        ),
    ],
)
def test_a_pronoun_skips_what_is_not_in_the_fight(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Whenever another Elf you control dies, target creature gets +X/+0 until end of turn, "
            "where X is the power of the creature that died.",
            "the slain ally's",
        ),
        (
            "{1}: Reveal the top card of your library. If it's an Elf card, create a Food token. "
            "If it's a Goblin card, draw a card.",
            "If that card is a Goblin",
        ),
        (
            "Each other Elf you control enters with an additional +1/+1 counter on it if its "
            "mana value is 2 or less. Otherwise, it enters tapped.",
            "Otherwise, that ally",
        ),
    ],
)
def test_a_pronoun_reaches_past_what_cannot_be_meant(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (SPELL, "Each opponent loses 1 life. Those players each discard a card.", "Those foes"),
        (
            SPELL,
            "Reveal cards from the top of your library until you reveal a nonland card. "
            "Put the revealed cards on the bottom of your library in any order.",
            "puts that card",
        ),
        (
            SPELL,
            "Destroy target creature or enchantment. Its controller loses 2 life.",
            "That foe or that magical effect's owner",
        ),
        (
            SPELL,
            "That creature gains flying until end of turn if you control a Goblin.",
            "this spell's target",
        ),
        (
            SPELL,
            "Up to one target creature gets -1/-1 until end of turn. "
            "Up to one other target creature gets +1/+1 until end of turn.",
            "Up to one ally",
        ),
        (
            SPELL,
            "Target opponent chooses a creature they control. "
            "Other creatures they control can't attack this turn.",
            "Other foes",
        ),
        (
            BEAR,
            "{T}: This creature deals 1 damage to target creature. "
            "If an Elf is dealt damage this way, tap it.",
            "that foe is entangled",
        ),
        (
            BEAR,
            "Whenever a commander you control blocks, put a +1/+1 counter on it.",
            "the boss gains",
        ),
        (
            BEAR,
            "Whenever a creature an opponent controls dies, "
            "that creature's controller loses life equal to its power.",
            "the fallen foe's level",
        ),
    ],
)
def test_a_second_mention_fits_the_first(card, text, part):
    assert part in only(text, **card).text


def test_a_double_of_an_item_does_not_die():
    text = "Create a token that's a copy of target artifact. Sacrifice it at end of combat."
    assert "uses up that double" in only(text, **SPELL).text
