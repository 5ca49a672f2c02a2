"""The tags that a row can give an ability, and the fates that it can give to what it acts on."""

from mtg_dungeon.translate.wording.markup import DescribedName

INERT_PREFIX = "inert "  # a keyword row's tag, followed by one of the reasons in `INERT`


class Tag(DescribedName):
    """A fact about a row that code acts on, written `tag="draws"` or `{#draws}`."""

    ALLIED = "allied", "A qualifier that puts its noun on the allies' side."
    BODILY = "bodily", "A qualifier that only a creature can meet, such as flying."
    BORROWED = "borrowed", "A qualifier for what one side has taken from the other."
    CHARMS = "charms", "It takes control of its target, which must therefore be a foe."
    CHEAPER = "cheaper", "It lowers the card's own cost, and is inert on a card with no recharge."
    CONDITIONAL = "conditional", "It has a condition. A frame with a `cond` role gets this unasked."
    COPIES = "copies", "It makes a copy, which later text can call “the copy”."
    COUNTED_IN = "counted in", "A keyword whose effect is already in the monster's numbers."
    DAMAGE = "damage", "It deals damage, and the ability is named for the damage type."
    DEFECTS = "defects", "It hands something to the foes. Untranslated if that is a foe already."
    DEFINES = "defines", "It says what X is. A label only."
    DELAY = "delay", "A modifier that puts the effect off, and so is said first."
    DIED = "died", "A trigger that is set off by a death."
    DRAWS = "draws", "It draws from the reserve, so the room needs one."
    DURATION = "duration", "A modifier that says how long the effect lasts."
    ENGAGED = "engaged", "A qualifier for what fights something: a foe, if that is the card."
    FALLEN = "fallen", "A qualifier that puts its noun among the allies' fallen."
    FROM_BEYOND = "from beyond", "It is used by a card that has already fallen."
    HARMS = "harms", "It harms a foe. A save field adds this unasked."
    HEALS = "heals", "It restores hit points. A label only."
    HOSTILE = "hostile", "A qualifier that puts its noun on the foes' side."
    INSTEAD = "instead", "A price that is paid by giving up the card before it is used."
    LAST_USE = "last use", "Its price uses the card up, so it has no recharge."
    LASTING = "lasting", "A state that goes on, and can share a duration with the next."
    MANA = "mana", "It stands for making mana, which is limited when the card is loot."
    MARKS = "marks", "It puts buffs, wounds or marks on something."
    MAY = "may", "It is optional. A clause with “may” gets this unasked."
    MILLS = "mills", "It turns up cards of the reserve, which later text can call “that card”."
    MONSTERS = "monsters", "It brings in monsters, which is limited when the card is loot."
    PICKS = "picks", "It chooses one of a foe's items, which later text can call “it”."
    REACTION = "reaction", "It answers something, so an ability with a cost is a reaction."
    REQUIRES = "requires", "A price that is worded as a condition, without “As the price”."
    SEVERAL = "several", "A holder that is named only when several things are held."
    SPENDS = "spends", "It gives something up, and a later “its” keeps its earlier meaning."
    STARTS = "starts", "It gives starting buffs, which are counted into the monster's numbers."
    STRICKEN = "stricken", "A qualifier for what this ability destroyed or exiled, on either side."
    SUMMONS = "summons", "It makes a token, which later text can call “it”."
    TRIES = "tries", "It needs a roll, so `{so}` and `{not}` speak of success and failure."


class Fate(DescribedName):
    """What an earlier phrase did to something, written `{+dead}`. Later rows can vary by it."""

    BROUGHT = "brought", "It was found in the reserve and brought into the fight."
    CHARMED = "charmed", "It was charmed into changing sides."
    DEAD = "dead", "It died, was maimed, or was broken or ended."
    ENTANGLED = "entangled", "It is a foe that was entangled."
    FOILED = "foiled", "It is a spell that was made to fail."
    GROUND = "ground", "It turned out to be a land, or is a patch of ground that was summoned."
    PHASED = "phased", "It was phased out or set aside."
    RAISED = "raised", "It was taken back from among the fallen."
    RISEN = "risen", "It rose again after it fell."
    SPENT = "spent", "It is a land that was searched for, and has already been turned into healing."
