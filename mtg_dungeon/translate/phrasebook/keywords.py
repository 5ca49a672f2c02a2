"""Keywords, each in wording of our own. A row's name is its heading in a literal stat block.

To add a keyword, put one of these in `KEYWORDS`, and its rule in `meaning/keyword_rules.py`:

    keyword("reach", "it has a reach of 10 ft"),
    keyword("afflict <n>", "a foe who engages it in melee loses {n:hit point}"),
    priced_keyword("flashback", "it has one more use"),  # a cost follows it on the card
    inert_keyword("partner", "deck-building"),  # it does nothing at the table

The wording is a sentence about "it", without its capital or its full stop. Give variants keyed by
"creature", "spell", "item" or "any" where the kind of card matters. A keyword that other cards grant
is quoted whole, unless it has a line in `BRIEFS` below and another in `ability_names.GIFTS`.
"""

from mtg_dungeon.translate.phrasebook import Phrase, Wording

_PRICE = "(<mana>|— <mana> , <price:costs>|— <price:costs>|— <mana>)"
_PRICE_WITHOUT_MANA = "{mana:skip}{price:also}"
_RECHARGE = "{mana:recharge}{price:also}"
_ONCE = "{@once a fight}"
_UNEARTHED = {"creature": "once fallen, it returns for one turn, acting first, and is then gone for good" + _ONCE, "any": "once broken or used up, it returns for one turn, and is then gone for good" + _ONCE}
_EMPOWER = "{@once a fight}{mana:skip}"


def keyword(pattern: str, say: Wording, name: str = "") -> Phrase:
    """Return a keyword's row, named for the words before its first slot or choice unless given a name."""
    words = pattern.partition(" <")[0].partition(" (")[0].partition(" [")[0]
    return Phrase(pattern, say, name or words.capitalize())


def priced_keyword(word: str, say: Wording, name: str = "") -> Phrase:
    """Return the row of a keyword that a cost follows.

    The wording gains the part of the cost that is not mana. The mana is dropped unless the wording
    uses it, as `{mana:recharge}` does.
    """

    def add_price(words: str) -> str:
        return words + ("{price:also}" if "{mana" in words else _PRICE_WITHOUT_MANA)

    wording = add_price(say) if isinstance(say, str) else {key: add_price(words) for key, words in say.items()}
    return keyword(f"{word} {_PRICE}", wording, name)


def inert_keyword(pattern: str, reason: str, name: str = "") -> Phrase:
    """Return the row of a keyword that does nothing at the table. `reason` is a key of `reasons.INERT`."""
    return keyword(pattern, "{rest:skip}{mana:skip}", name)._replace(tag=f"inert {reason}")


def _word_extra_use(more: str = "") -> dict[str, str]:
    """Return the variants for flashback and its kin, which give one more use. `more` follows each."""
    return {
        "creature": f"once fallen, it rises at half hit points on its next turn{more}{_ONCE}",
        "spell": f"it has one more use, or a free first recharge{more}",
        "any": f"once broken or used up, it is restored on the next round{more}{_ONCE}",
    }


def _word_cheaper_cost(condition: str) -> dict[str, str]:
    """Return the variants for a cheaper cost: on the condition, a monster acts sooner and anything else takes no action."""
    return {
        "creature": f"it gets +5 to initiative {condition}",
        "any": f"it can be used without taking an action {condition}{_ONCE}",
    }


def _word_discount(each: str) -> dict[str, str]:
    """Return the variants for a discount: +1 to initiative, or to recharge rolls, for each of something."""
    return {"creature": f"it gets +1 to initiative {each}", "any": f"it gets +1 to recharge rolls {each}{{#cheaper}}"}


def _word_copy(condition: str) -> dict[str, str]:
    """Return the variants for a copy: on the condition, a spell happens twice and anything else comes with a double."""
    return {"spell": f"it happens twice, {condition}", "any": f"it comes with a double of itself, {condition}"}


def _build_landwalk(land: str, looks: str) -> Phrase:
    """Return the row of one land's landwalk, which works in a room that looks as `looks` says."""
    return keyword(f"[snow] {land}walk", f"it slips past foes freely if the room is {looks}", f"{land.capitalize()} stride")


_SWAP = "before it is used, it may be swapped for"
_EMPOWERED = "it may be empowered, for what its other abilities then add"
_SWAPS_IN = "it lies in ambush, and may take the place of an attacking ally, who withdraws"
_DISGUISED = "it may start the fight disguised (AC 12, +2 to hit, 1d6, no abilities)"
_DISGUISE = _DISGUISED + ", and drop the disguise by rolling {mana:roll} at the start of its turn"
_ACTS_FIRST = "it acts before everyone else, every round"

KEYWORDS = (
    keyword("deathtouch", "whoever it hits is poisoned, taking 1d4 damage each turn until healed"),
    keyword("defender", "it makes no attacks. Whoever attacks it takes {die} damage"),
    keyword("double strike", "it makes two attacks a turn"),
    keyword("first strike", _ACTS_FIRST),
    keyword("haste", _ACTS_FIRST),
    keyword("flash", {"creature": "it lies in ambush, unseen until it matters", "any": "it stays hidden until it matters, and can be brought in as a reaction"}),
    keyword("flying", "it flies, and attacks at range"),
    keyword("hexproof", "spells attack it at disadvantage"),
    keyword("hexproof from <color>", "{color}-aligned spells attack it at disadvantage", "Hexproof from a kind"),
    keyword("hexproof from multicolored", "spells of more than one alignment attack it at disadvantage", "Hexproof from a kind"),
    keyword("hexproof from <what>", "{what} attack it at disadvantage", "Hexproof from a kind"),
    keyword("indestructible", "weapons attack it at disadvantage"),
    keyword("intimidate", "a foe who first faces it is frightened (DC {dc} Mind negates)"),
    keyword("lifelink", "its attacks heal it by the damage that they deal"),
    keyword("menace", "it attacks two different foes each turn"),
    keyword("protection from <shield>", "it takes half damage from {shield}", "Protection"),
    keyword("prowess", "it gets +1 to hit and +1 AC for a round each time an ally uses a spell"),
    keyword("reach", "it has a reach of 10 ft"),
    keyword("trample", "when its hit drops a foe, the damage left over hits the next foe"),
    keyword("vigilance", "it is always on guard, which doubles the part of its AC above {base_ac}")._replace(tag="counted in"),
    # Ways of fighting
    keyword("ward {x} , where x is <measure>", "a foe who aims a spell or special ability at it does so at disadvantage, unless that foe pays hit points equal to {measure}", "Ward"),
    keyword("ward <mana>", "a foe who aims a spell or special ability at it does so at disadvantage, unless that foe pays {mana:hit point}"),
    keyword("ward — <toll:act>", "a foe who aims a spell or special ability at it does so at disadvantage, unless {toll}", "Ward"),
    keyword("shroud", "spells attack it at disadvantage, and its allies cannot aim theirs at it"),
    keyword("fear", "a foe who first faces it is frightened (DC {dc} Mind negates)"),
    keyword("shadow", "it slips past foes freely, but cannot stop anyone passing"),
    keyword("skulk", "it slips freely past foes whose level is above its attack bonus"),
    keyword("horsemanship", "it is mounted, and slips freely past foes on foot"),
    _build_landwalk("plains", "open or brightly lit"),
    _build_landwalk("island", "wet or flooded"),
    _build_landwalk("swamp", "foul or boggy"),
    _build_landwalk("mountain", "rocky or hot"),
    _build_landwalk("forest", "overgrown"),
    _build_landwalk("desert", "dry or sandy"),
    keyword("(nonbasic|legendary|snow) landwalk", "it slips past foes freely if the room is built, not natural{~terrain}", "Stride"),
    keyword("flanking", "a foe in melee with it gets -1 to hit, -1 damage step and -1 AC"),
    keyword("bushido <n>", "while engaged in melee, it gets +{n} to hit, damage steps and AC"),
    keyword("rampage <n>", "it gets +{n} to hit, damage steps and AC for each foe in melee with it after the first"),
    keyword("afflict <n>", "a foe who engages it in melee loses {n:hit point} (DC {dc} Body halves)"),
    keyword("banding", "it may share out the damage that it takes among the allies beside it"),
    keyword("exalted", "when only one ally attacks in a round, that ally gets +1 to hit, +1 damage step and +1 AC for a round"),
    keyword("battle cry", "when it attacks, each other ally gets +1 to hit and +1 damage step for a round"),
    keyword("melee", "when it attacks, for a round, it gets +1 to hit, +1 damage step and +1 AC for each foe that its side has attacked this round"),
    keyword("mentor", "when it attacks, an attacking ally with a lower attack bonus gains a buff"),
    keyword("training", "it gains a buff when it attacks in the same round as an ally with a higher attack bonus"),
    keyword("dethrone", "it gains a buff when it attacks the foe with the most hit points"),
    keyword("provoke", "the foe that it attacks must fight it in melee for a round (DC {dc} Mind negates)"),
    keyword("enlist", "when it attacks, an ally may give up its action to add its attack bonus to this attack"),
    keyword("myriad", "when it attacks, it may send a double of itself to attack each other foe. The doubles then vanish"),
    keyword("mobilize <n>", "when it attacks, it summons {n:summon 1/1 Warrior} to attack at once. Whatever is so summoned vanishes at the end of the turn"),
    keyword("annihilator <n>", "when it attacks, the foes choose {n:count} of their number. Whoever is chosen is {maimed} (DC {dc} Body negates)"),
    keyword("infect", "each of its hits also gives a wound and a venom mark"),
    keyword("wither", "each time it deals damage, its victim also gains a wound"),
    keyword("(toxic|poisonous) <n>", "each of its hits also gives {n:venom mark}", "Toxic"),
    keyword("ingest", "a foe that it hits is dazed for its next roll (DC {dc} Mind negates)"),
    keyword("renown <n>", "the first time that it hits a foe, it grows, gaining {n:buff}"),
    keyword("firebending <n>", "when it attacks, an ally heals {n:hit point}"),
    keyword("extort", "when an ally uses a spell, {you} may try for 2+ on a d10. On a success, each foe loses 1 hit point (DC {dc} Body negates), and {you} heal{s} as many as were lost"),
    keyword("decayed", "it cannot stop anyone passing, and falls apart after its first attack"),
    keyword("phasing", "it is phased out every second round"),
    keyword("changeling", "it counts as every kind of creature"),
    keyword("soulbond", "it may pair itself with one ally, until either falls"),
    keyword("living metal", "on its own turn, it acts without a crew"),
    keyword("split second", "no reaction can answer it"),
    # Growing
    keyword("evolve", "it gains a buff when an ally with a higher attack bonus or AC joins the fight"),
    keyword("increment", "it gains a buff when an ally uses a spell whose level is above its attack bonus"),
    keyword("modular <n>", "it starts with {n:buff}, already counted in. When it dies, a construct ally gains its buffs")._replace(tag="starts"),
    keyword("graft <n>", "it starts with {n:buff}, already counted in, and may hand one to each ally that joins the fight")._replace(tag="starts"),
    keyword("bloodthirst x", "on its first turn, it gains a buff for each point of damage that foes have taken this round", "Bloodthirst"),
    keyword("bloodthirst <n>", "it gains {n:buff} on its first turn, if a foe has been hurt this round"),
    keyword("devour <n>", "on its first turn it may slay any allies, and gains {n:buff} for each"),
    keyword("fabricate <n>", "on its first turn, it gains {n:buff} or summons {n:summon 1/1 artifact Servo}"),
    keyword("backup <n>", "on its first turn, an ally gains {n:buff}. Another ally so helped also shares its other abilities for a round"),
    keyword("riot", "it either starts with a buff, or acts before everyone else"),
    keyword("unleash", "it may start with a buff. While it has one, it cannot stop anyone passing"),
    keyword("tribute <n>", "on its first turn, a foe chooses whether to let it gain {n:buff}, or to refuse"),
    keyword("sunburst", "it starts with a buff for each alignment among its allies{~variety}"),
    keyword("ravenous", "it starts with {x} buffs, already counted in. With 5 or more, it also draws a card from the reserve")._replace(tag="starts"),
    keyword("exploit", "on its first turn, it may slay an ally to exploit it"),
    priced_keyword("outlast", "it gains a buff{@action}{mana:recharge}"),
    priced_keyword("level up", "it gains a level mark{@action}{mana:recharge}"),
    priced_keyword("mutate", "it may mutate: it merges with an ally, and the one monster has the better numbers and all the abilities of both{@action}" + _ONCE),
    priced_keyword("specialize", "it takes on another alignment, and gains a buff{@action}{mana:recharge}{~form}"),
    keyword("prototype <mana> — <body>", "it may be met as a lesser model, with {body}{mana:skip}", "Prototype"),
    keyword("augment <mana>", "it may graft itself onto an ally, who adds its numbers and abilities{@action}{mana:skip}"),
    keyword("starting intensity <n>", "it starts with {n:intensity mark}"),
    # Dying and returning
    keyword("undying", "when it dies with no buff, it rises at half hit points, with a buff"),
    keyword("persist", "when it dies with no wound, it rises at half hit points, with a wound"),
    keyword("afterlife <n>", "when it dies, it leaves {n:summon 1/1 Spirit flying} behind"),
    keyword("soulshift <n>", "when it dies, a fallen Spirit ally of level {n} or less rises at half hit points"),
    keyword("umbra armor", "when the bearer would drop to 0 hit points, it stays at 1 and this charm ends", "Shielding spirit"),
    keyword("haunt", "when it is gone, it haunts a foe; when that foe falls, its effect happens again"),
    keyword("dredge <n>", "when an ally would draw a card, this may be raised or regained instead, for the price of swapping {n:unused card} with the top of the reserve"),
    priced_keyword("flashback", _word_extra_use()),
    priced_keyword("harmonize", _word_extra_use()),
    priced_keyword("escape", _word_extra_use()),
    priced_keyword("buyback", _word_extra_use()),
    priced_keyword("recover", _word_extra_use()),
    priced_keyword("disturb", "once fallen, it returns in its second form on its next turn" + _ONCE),
    priced_keyword("unearth", _UNEARTHED),
    priced_keyword("encore", "once fallen, a double of it attacks each foe once, and then it is gone for good" + _ONCE),
    priced_keyword("embalm", "once fallen, it rises as a Zombie on its next turn, at half hit points" + _ONCE),
    priced_keyword("eternalize", "once fallen, it rises as a Zombie on its next turn, at half hit points, with AC 14, +4 to hit and {die:4} damage" + _ONCE),
    priced_keyword("scavenge", "once it has fallen, an ally may spend an action to gain buffs equal to its attack bonus" + _ONCE),
    keyword("retrace", _word_extra_use(", for the price of an unused card")),
    keyword("jump-start", _word_extra_use(", for the price of an unused card")),
    keyword("rebound", "it is repeated, free, at the start of the caster's next turn"),
    keyword("aftermath", "this half can be used only after the other, and only once"),
    keyword("cipher", "an ally takes up the spell, and repeats it free whenever it hits a foe"),
    # Empowered uses
    priced_keyword("kicker", _EMPOWERED + _ONCE),
    keyword("kicker <mana> and/or <mana2:mana>", "it may be empowered for either or both of the things that its other abilities then add" + _EMPOWER + "{mana2:skip}"),
    priced_keyword("multikicker", "it may be empowered up to twice over, for what its other abilities then add" + _ONCE),
    keyword("bargain", "it may be empowered, for the price of an allied item, magical effect or summoned ally"),
    keyword("teamwork <n>", "it may be empowered, if allies with a total attack bonus of {n} or more become spent"),
    keyword("gift <rest>", "it may be empowered, if a foe is given advantage on one roll{rest:skip}{~gift}"),
    priced_keyword("entwine", "it may be empowered to do all of its choices" + _ONCE),
    priced_keyword("escalate", "it may be empowered to do more than one of its choices" + _ONCE),
    priced_keyword("overload", "it may be empowered to affect everyone that it could be aimed at" + _ONCE),
    priced_keyword("cleave", "it may be empowered to ignore its own restrictions{~cleave}" + _ONCE),
    priced_keyword("replicate", "it may be empowered to happen twice" + _ONCE),
    priced_keyword("squad", "it may be empowered to bring a double of itself" + _ONCE),
    priced_keyword("offspring", "it may be empowered to bring a small double of itself (AC 11, 3 hp, +1 to hit, 1d4)" + _ONCE),
    keyword("casualty <n>", _word_copy("if its user slays an ally with an attack bonus of {n} or more")),
    keyword("conspire", _word_copy("if two allies who share an alignment with it become spent")),
    keyword("demonstrate", {"spell": "it may happen twice, if a foe is allowed to use it once too", "any": "it may come with a double of itself, if the foes are given one too"}),
    keyword("awaken <n> — <mana>", "it may be empowered also to summon a {summon:0/0 Living Stone haste} with {n:buff}" + _EMPOWER),
    keyword("fuse", "both halves may be used in one action" + _ONCE),
    keyword("storm", {"spell": "it is repeated for each other spell already used this round", "any": "it comes with a double of itself for each spell already used this round"}),
    keyword("cascade", {"creature": "as it joins the fight, the first card of lower level in the reserve is used too, at once and free", "any": "when it is first used, so is the first card of lower level in the reserve, at once and free"})._replace(tag="draws"),
    keyword("splice onto (arcane|instant or sorcery) " + _PRICE, "its effect may be added to another spell, without using it up" + _ONCE + _PRICE_WITHOUT_MANA, "Splice"),
    keyword("double team", "the first time that it attacks, it summons a double of itself"),
    # Cheaper ways in
    keyword("convoke", _word_discount("for each ally who spends an action to help")),
    keyword("assist", _word_discount("for each ally who spends an action to help")),
    keyword("improvise", _word_discount("for each allied item")),
    keyword("delve", _word_discount("for each fallen card that is banished for good")),
    keyword("affinity for <by>", {"creature": "it gets +1 to initiative {by:allied}", "any": "it gets +1 to recharge rolls {by:allied}{#cheaper}"}, "Affinity"),
    priced_keyword("madness", "if it is discarded, it is used at once instead"),
    priced_keyword("mayhem", "if it is discarded, it may still be used that round"),
    priced_keyword("miracle", "if it is drawn from the reserve, it is used at once, free"),
    priced_keyword("surge", _word_cheaper_cost("if an ally has used a spell this round")),
    priced_keyword("spectacle", _word_cheaper_cost("if a foe has been hurt this round")),
    priced_keyword("prowl", _word_cheaper_cost("if an ally has hit a foe this round")),
    priced_keyword("freerunning", _word_cheaper_cost("if an Assassin ally or the boss has hit a foe this round")),
    priced_keyword("emerge", "it may burst from an ally, which dies, and then acts at once"),
    priced_keyword("web-slinging", "it may take the place of a spent ally, who withdraws, and then acts at once"),
    priced_keyword("[commander] ninjutsu", _SWAPS_IN, "Ninjutsu"),
    priced_keyword("sneak", {"creature": _SWAPS_IN, "any": "it can be used as a reaction, if an attacking ally withdraws"}),
    priced_keyword("dash", "it may act before everyone else, and then withdraw from the room until the next round"),
    priced_keyword("blitz", "it may act before everyone else, and then die; its side then draws a card from the reserve"),
    priced_keyword("evoke", "it may appear just long enough for its first-turn ability, and then die"),
    priced_keyword("warp", "it may act before everyone else on its first turn, and is then phased out for a round"),
    priced_keyword("foretell", "if it is held back for a round, it is empowered, and takes no action to bring in" + _ONCE),
    priced_keyword("plot", "if it is held back for a round, it takes no action to bring in" + _ONCE),
    keyword("suspend <n> — <mana>", "it may be held back for {n:round}, and then comes in free, before everyone else{mana:skip}"),
    keyword("impending <n> — <mana>", "it may spend its first {n:round} as a mere presence, which cannot attack or be attacked{mana:skip}"),
    priced_keyword("more than meets the eye", "it may start the fight in its second form"),
    keyword("(morph|disguise) — <price:costs>", f"{_DISGUISED}, and drop the disguise at the start of its turn{{price:also}}", "Morph"),
    priced_keyword("morph", _DISGUISE),
    priced_keyword("disguise", _DISGUISE),
    priced_keyword("megamorph", _DISGUISE + ", gaining a buff"),
    priced_keyword("bestow", "it may become a charm on an ally, who is then its bearer, until that ally falls{@action}"),
    # Swapping
    priced_keyword("cycling", f"{_SWAP} the next card of the reserve"),
    priced_keyword("([basic] landcycling|plainscycling|islandcycling|swampcycling|mountaincycling|forestcycling)", "before it is used, it may be given up to heal an ally 1 hit point", "Cycling"),
    priced_keyword("(slivercycling|wizardcycling|artifact landcycling)", f"{_SWAP} the first card of its kind in the reserve", "Cycling"),
    priced_keyword("transmute", f"{_SWAP} the first card of its level in the reserve"),
    keyword("reinforce <n> — <mana>", "before it is used, it may be given up to give an ally {n:buff}{mana:skip}"),
    keyword("hideaway <n>", "as a fight begins, it sets aside one of the next {n:card} of the reserve"),
    keyword("champion <what>", "on its first turn, {what:other} is phased out until this one falls. With no such ally, it dies"),
    # Upkeep
    keyword("echo — <price:costs>", "at the start of its second turn, it is gone unless {price}", "Echo"),
    priced_keyword("echo", "at the start of its second turn, it must roll {mana:roll} or be gone"),
    keyword("cumulative upkeep <mana>", "at the start of each of its turns, it must roll over {mana} × the round number on a d10, or be gone", "Fleeting"),
    keyword("cumulative upkeep — <price:costs>", "at the start of each of its turns, it must meet this price once for each round so far, or be gone: {price}", "Fleeting"),
    keyword("(vanishing|fading) <n>", "it starts with {n:time mark}, loses one at the start of each of its turns, and is gone when none is left", "Fading"),
    # Gear, mounts and machines
    keyword("equip {0}", "the bearer passes it to an ally{@free}", "Hand over"),
    keyword("equip [<what:kind>] " + _PRICE, "the bearer passes it to an ally{what:only}{@action}" + _RECHARGE, "Hand over"),
    priced_keyword("reconfigure", "it becomes gear on an ally, who is then its bearer, or a monster again{@action}{mana:recharge}"),
    keyword("living weapon", "with no other bearer, it fights by itself as a {summon:0/0 Germ}"),
    keyword("for mirrodin !", "it comes with a {summon:2/2 Rebel} to bear it", "Rallying cry"),
    keyword("job select", "it comes with a {summon:1/1 Hero} to bear it"),
    keyword("crew <n>", "to act, it needs a crew with a total attack bonus of {n} or more, who give up their own actions"),
    keyword("saddle <n>", "it is ridden for a round if allies with a total attack bonus of {n} or more give up their actions"),
    keyword("station", "an ally may spend an action to give it charge marks equal to that ally's attack bonus"),
    keyword("craft with <rest>", "its holder uses up another item or a fallen card, and it takes its second form{@action}{rest:skip}{~craft}", "Craft"),
    keyword("daybound", "it takes its second form after a round in which its side uses no spell"),
    keyword("nightbound", "it returns to its first form after a round in which two or more spells are used"),
    keyword("read ahead", "it may start at any round of its tale"),
    keyword("start your engines !", "its speed is the round number, up to 4", "Gathering speed"),
    keyword("ascend", "it is stronger from round 4 on, as its other abilities say{~blessing}"),
    inert_keyword("devoid", "colour"),
    inert_keyword("(partner|friends forever|choose a background|doctor 's companion)", "deck-building", "Partner"),
    inert_keyword("partner (with|—) <rest>", "deck-building", "Partner"),
    inert_keyword("[double] (hidden agenda|agenda)", "deck-building", "Hidden agenda"),
    inert_keyword("(spree|tiered)", "reminder", "Spree"),
    inert_keyword("compleated", "payment"),
    keyword("undaunted", _word_discount("for each foe")),
    keyword("gravestorm", "it is repeated for each creature that has died this round"),
    keyword("flashback", _word_extra_use()),
    keyword("amplify <n>", "it starts with {n:buff} for each other ally of its kind"),
    keyword("frenzy <n>", "it gets +{n} to hit and damage steps against a foe who has not attacked it this round"),
    keyword("ripple <n>", "when it is used, its user may also use, for free, any card of its name among the next {n:card} of the reserve"),
    keyword("epic", "it is repeated, free, at the start of each of the caster's turns, and the caster can use no other spell"),
    keyword("cumulative upkeep <mana> or <mana2:mana>", "at the start of each of its turns, it must roll over {mana} × the round number on a d10, or be gone{mana2:skip}", "Fleeting"),
    keyword("(artifact|fox|goblin|moonfolk|rat|snake) offering", "it may burst from an ally of its own kind, which dies, and then acts at once", "Offering"),
    keyword("escape", _word_extra_use()),
    keyword("unearth", _UNEARTHED),
    keyword("replicate", "it may be empowered to happen twice" + _ONCE),
    keyword("encore", "once fallen, a double of it attacks each foe once, and then it is gone for good" + _ONCE),
    keyword("scavenge", "once it has fallen, an ally may spend an action to gain buffs equal to its attack bonus" + _ONCE),
    keyword("ward — <mana> , <toll:act>", "a foe who aims a spell or special ability at it does so at disadvantage, unless {toll}, and {mana:hit point} more", "Ward"),
    keyword("devour (food|artifact) <n>", "on its first turn it may use up any allied items, and gains {n:buff} for each{~craft}", "Devour"),
    keyword("vanishing", "it loses a time mark at the start of each of its turns, and is gone when none is left", "Fading"),
    keyword("storied", "it is stronger from round 4 on, as its other abilities say{~blessing}"),
    keyword("madness", "if it is discarded, it is used at once instead"),
    keyword("miracle", "if it is drawn from the reserve, it is used at once, free"),
    keyword("equip <mana> or <mana2:mana>", "the bearer passes it to an ally{@action}{mana:recharge}{mana2:skip}", "Hand over"),
    keyword("ward — <toll:act> or pay <mana>", "a foe who aims a spell or special ability at it does so at disadvantage, unless {toll}, or pays {mana:hit point}", "Ward"),
    keyword("ward — you get <n> poison counters", "a foe who aims a spell or special ability at it does so at disadvantage, unless that foe takes {n:venom mark}", "Ward"),
    keyword("absorb <n>", "each hit on it deals {n} less damage"),
    keyword("triple strike", "it makes three attacks a turn"),
    keyword("landwalk (of the chosen type|of that type|of your choice)", "it slips past foes freely if the room has the chosen look{~terrain}", "Stride"),
    keyword("(devour land) <n>", "on its first turn it may pay up to 3 hit points, and gains {n:buff} for each{~land}", "Devour"),
    keyword("emerge from artifact <mana>", "it may burst from an allied item, which is used up, and then acts at once{mana:skip}", "Emerge"),
    priced_keyword("transfigure", "it may die to bring the first monster of its level in the reserve into the fight{@action}{mana:recharge}"),
    priced_keyword("(aura|equipment) swap", "it may be swapped for an unused card of its own sort{@action}{mana:recharge}", "Swap"),
    keyword("paradigm", "it is repeated, free, at the start of each of the caster's turns"),
    *(keyword(word, _word_extra_use()) for word in ("embalm", "eternalize", "harmonize")),
    keyword("mayhem", "if it is discarded, it may still be used that round"),
    keyword("foretell", "if it is held back for a round, it is empowered, and takes no action to bring in" + _ONCE),
    keyword("blitz", "it may act before everyone else, and then die; its side then draws a card from the reserve"),
    keyword("(disguise|morph)", f"{_DISGUISED}, and drop the disguise as an action", "Disguise"),
)

# What protection is from.
SHIELDS = (
    Phrase("<color>", "{color:halves}"),
    Phrase("<color> [,] [and] from <shield>", "{color:halves}, and from {shield}"),
    Phrase("(all colors|each color)", "every element"),
    Phrase("everything", "everything"),
    Phrase("the color of your choice", "one chosen element"),
    Phrase("(the chosen color|the last chosen color)", "the element of the chosen alignment"),
    Phrase("multicolored", "anything of two or more alignments"),
    Phrase("monocolored", "anything of just one alignment"),
    Phrase("<what> [and from <shield>]", "{what}{shield:and}"),
    Phrase("mana value <n:count>", "anything of level {n}"),
    Phrase("(that color|colorless or from the color of your choice)", "one chosen element"),
    Phrase("(the chosen player|that player)", "one chosen foe"),
    Phrase("(the chosen card type|the card type of your choice)", "one chosen kind of card"),
    Phrase("colorless", "force"),
    Phrase("<what> , [and] from <shield>", "{what}{shield:and}"),
    Phrase("(any color|a color of your choice|the color of its controller 's choice)", "one chosen element"),
    Phrase("(its colors|each of its colors)", "its own elements"),
    Phrase("each of ~ 's colors", "{self's} elements"),
    Phrase("each color that 's not in your commander 's color identity", "each element that the boss is not aligned with{~boss}"),
    Phrase("snow", "cold"),
    Phrase("<what:kind>", "any {what:kind}"),
)

# A keyword that is granted, by its row's name, as something that its owner does.
BRIEFS = {
    "Deathtouch": "poison{s} whoever {it} hit{s}",
    "Defender": "make{s} no attacks",
    "Double strike": "make{s} two attacks a turn",
    "Fear": "frighten{s} an enemy who first faces {them} (DC {dc} Mind negates)",
    "First strike": "act{s} before everyone else",
    "Flash": "can lie in ambush",
    "Flying": "can fly",
    "Haste": "act{s} before everyone else",
    "Hexproof": "{is} warded against spells (which are at disadvantage)",
    "Indestructible": "{is} warded against weapons (which attack at disadvantage)",
    "Intimidate": "frighten{s} an enemy who first faces {them} (DC {dc} Mind negates)",
    "Lifelink": "heal{s} by the damage that {it} deal{s}",
    "Menace": "attack{s} two different targets a turn",
    "Protection": "take{s} half damage from {shield}",
    "Reach": "{has} a reach of 10 ft",
    "Shroud": "{is} warded against all spells, even allies' (which are at disadvantage)",
    "Trample": "carr{ies} spare damage from a kill to the next target",
    "Vigilance": "double{s} the part of {its} AC above {base_ac}",
}
# These replace those of `BRIEFS` in an ability that works only on its owner's turn, where acting first would be nothing.
OWN_TURN_BRIEFS = {"First strike": "strike{s} before anyone can react"}
