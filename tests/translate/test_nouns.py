"""Noun phrases: whose a thing is, how many, and what narrows it."""

import pytest

from tests.makers import entry
from tests.translate.test_wording import SPELL, only

HITS = "Whenever Test deals combat damage to a player, "
SEARCH = "Search your library for {}, reveal them, put them into your hand, then shuffle."


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (SEARCH.format("an Ox card and/or an Elf card"), "Ox card and"),
        (SEARCH.format("up to two Ox cards with mana value 4"), "two (or fewer) Ox cards"),
        ("Artifact creatures and Elves you control get +3/+3.", "Construct allies and Elf allies"),
        ("Destroy up to four target artifacts and/or creatures.", "(or a mix)"),
        ("Destroy all artifacts target player controls.", "held by one chosen foe"),
        ("You gain 2 life for each other attacking Ox.", "each other attacking Ox ally"),
        ("You gain 2 life for each card in target player's hand.", "item held by a foe"),
        ("You gain 2 life for each tapped artifact or creature you control.", "each spent ally"),
        ("Untap each creature you control that's an artifact or Ox.", "a construct or an Ox"),
        (
            "Each opponent discards two cards. Each opponent who can't loses 7 life.",
            "nothing to drop",
        ),
        ("Tap three Elves you control. Scry 1 for each Elf tapped this way.", "Elf spent by this"),
        (
            "Destroy target artifact or non-Aura enchantment with mana value 2 or less.",
            "item of level 2 or less",
        ),
    ],
)
def test_a_noun_phrase_keeps_its_meaning(text, part):
    assert part in only(text, **SPELL).text


def test_a_players_item_is_one_that_it_holds():
    assert "held by that foe" in only(f"{HITS}exile target artifact that player controls.").text


@pytest.mark.parametrize(
    "text",
    [
        "Each opponent sacrifices two creatures. Each opponent who can't loses 7 life.",
        "Destroy all Elves. Draw a card for each Elf you controlled that was destroyed this way.",
    ],
)
def test_what_no_character_could_meet_is_left_to_the_game_master(text):
    assert only(text, **SPELL).status == "untranslated"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("When Test dies, destroy all Ox tokens.", "Ox allies die"),
        ("{T}: Draw a card for each creature attacking you.", "each foe attacking"),
        ("Spells you cast from exile cost {3} less to cast.", "Allied spells"),
        ("{T}: Tap target creature with the greatest power.", "a foe of the highest level"),
    ],
)
def test_a_side_that_goes_without_saying_is_found(text, part):
    assert part in only(text).text.replace("A foe", "a foe")


def test_he_is_always_the_legend():
    text = "{T}: Tap target Ox. Prevent all damage that would be dealt to him this turn."
    assert "Test takes no damage" in only(text, types="Legendary Creature — Bear").text


def test_a_name_in_a_granted_ability_is_not_whoever_has_it():
    assert "itself" not in only('Other Elves have "{T}: This creature fights Test."').text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("When Test dies, seek an Ox card from among the top four cards of your library.", "four"),
        ("When Test dies, return up to four lands you control to their owner's hand.", "up to 4"),
        ("Whenever you cast an outlaw spell, scry 1.", "outlaw"),
        ("When Test dies, destroy all nonenchantment permanents.", "all enemy items ("),
    ],
)
def test_what_narrows_a_noun_is_kept(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever you cast a legendary spell, scry 1.", "into the fight"),
        ("Whenever you cast a spell that shares a creature type with Test, scry 1.", "joins the"),
        ("The first Ox spell you cast each turn costs {3} less to cast.", "to join the fight"),
        ("{T}: Counter target activated ability.", "special action"),
        ("Whenever Test attacks, you gain 3 life for each attacking Ox.", "attacking Ox ally"),
    ],
)
def test_what_a_noun_implies_is_said(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Tap target nonred creature with mana value 5.", "fire and of level 5"),
        ("{T}: Each opponent sacrifices an Ox and an Elf.", "chosen by the foes"),
        ("{T}: Seek a card with mana value less than Test's power.", "this bear's attack bonus"),
    ],
)
def test_a_qualifier_is_said_of_the_right_thing(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Return target permanent card from your graveyard to your hand.", "or broken thing"),
        ("{T}: You may cast an artifact or Ox spell from your graveyard.", "may raise"),
        (
            "{T}: Return target instant card from your graveyard and target Ox card from your"
            " graveyard to your hand.",
            "spell is regained",
        ),
        ("{T}, Sacrifice another permanent: Scry 1.", "or uses up"),
        ("{T}: Tap target Ox you control and target Elf you don't control.", "becomes spent"),
        ("{T}: Tap target Ox of an opponent's choice they control.", "foe of the foes' choosing"),
        ("{T}: Test deals 2 damage to target creature and target player.", "another foe"),
        ("{T}: Copy target triggered ability you control.", "set off by something"),
        ("{T}: You may cast an artifact spell from your hand.", "unused item card"),
        ("{T}: If you control two or more Elves you don't own, scry 1.", "taken from the foes"),
        (
            "{T}: Each opponent sacrifices an Ox. Scry 1 for each Ox sacrificed this way.",
            "maimed by",
        ),
        (
            "{T}: Exile two cards from your graveyard. Scry 1 for each card exiled this way.",
            "card set aside by this",
        ),
        ("Test gets +2/+0 for each card in the chosen player's hand.", "the chosen foe"),
        (
            "{T}: Each player may choose an artifact. Destroy each permanent chosen this way.",
            "Those items break",
        ),
    ],
)
def test_a_noun_keeps_every_sort_and_side_that_it_names(text, part):
    assert part in only(text).text


def test_what_is_released_later_is_held_until_then():
    text = (
        "{T}: Exile target Ox.\n"
        "When Test leaves the battlefield, return all cards exiled with it to the battlefield."
    )
    holds, releases = entry(text=text).abilities
    assert "is gone" in holds.text
    assert "banished" in releases.text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Sacrifice two permanents.", "two allied items (or a mix)"),
        ("Other red creatures and Elves you control get +1/+1.", "fire-aligned allies and"),
        ("{T}: Tap target Ox with flying that's attacking you.", "can fly and is attacking"),
        ("{T}: Scry 1 for each card you've cycled or discarded this turn.", "swapped by an ally"),
        ("Elves you control but don't own get +1/+1.", "charmed away from the foes"),
        (
            "{T}: Choose two target Elves controlled by the same player."
            " That player sacrifices one of them.",
            "chosen by the foes",
        ),
    ],
)
def test_who_picks_and_what_counts_are_said(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Counter target artifact or creature spell.", "joining the fight"),
        ("Each spell you cast that's an Ox or Elf costs {2} less to cast.", "to initiative"),
    ],
)
def test_a_spell_that_may_be_a_monster_joins_the_fight(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever you cast a Vehicle spell, scry 2.", "allied vehicle"),
        (
            "{T}: Exile all graveyards. Scry 1 for each creature card exiled this way.",
            "each fallen",
        ),
        ("{T}: Destroy two target noncreature permanents.", "(or a mix) end"),
        ("Test costs {2} less to cast for each attacking Ox.", "each attacking Ox."),
        ("{T}: You gain 2 life for each tapped artifact you control.", "spent construct ally"),
        ("{T}: You gain 2 life for each snow permanent you control.", "allied creature or thing"),
        ("{T}: Discard three cards unless you discard a land card.", "a d6 shows 1 or 2"),
        ("{T}: You gain 2 life for each opponent who controls an artifact.", "foe with an item"),
        ("{T}: Each unblocked creature gets +3/+3 until end of turn.", "attacking ally"),
        ("{T}: Destroy all artifacts target player controls.", "All items held by"),
        ("{T}: You may cast a spell from among other cards exiled with Test.", "another spell"),
        ("{T}: You gain 2 life for each creature it devoured.", "slain by Devour"),
        (
            "Whenever another red creature or creature with flying you control dies, scry 2.",
            "d ally",
        ),
        ("All Bears have defender.", "Bear allies"),
        ("{T}: Tap each Ox dealt damage this turn.", "hurt this round"),
        ("Each creature that's an Ox, an Elf, or a Rat gets +3/+3.", "an Ox, an Elf or a Rat"),
        ("{T}: Exile target Ox you control or Ox card in your graveyard.", "phased out"),
    ],
)
def test_a_noun_is_no_wider_or_narrower_than_the_cards(text, part):
    assert part in only(text).text
