"""How monsters fight. Each row follows a monster's name; `{name}` is a move, spell or item."""

# The keywords that keep a monster from being seen for what it is, each with its key in `MOVES`.
HIDING = {
    **dict.fromkeys(("flash", "ninjutsu", "commander ninjutsu", "sneak"), "ambush"),
    **dict.fromkeys(("morph", "megamorph", "disguise"), "disguise"),
}

# Each is how much it matters to the fight, and its rows.
MOVES = {
    "ambush": (15, ("stays hidden ({name}) until the party is past, then strikes at the rear", "lurks {at} ({name}) until someone comes within reach", "waits unseen ({name}) for a spellcaster to stand alone", "springs from hiding ({name}) once the party is busy")),
    "disguise": (15, ("starts in disguise ({name}), and drops it once a foe is close", "passes for something lesser ({name}) until the party has picked its targets")),
    "crew": (3, ("does nothing until an ally gives up its action to crew it", "needs a crew, so the weakest ally scrambles aboard")),
    "action summon": (8, ("uses {name}, and keeps behind what comes", "opens with {name}, and lets what comes do the fighting", "turns at once to {name}, to even the numbers")),
    "action sweep": (9, ("waits until the whole party is inside, then uses {name}", "opens with {name}, before the party can spread out")),
    "action harm": (8, ("opens with {name} on whoever is in front", "aims {name} at the strongest-looking character", "uses {name} on the first to cast a spell", "starts with {name} on whoever hangs back")),
    "action hinder": (7, ("opens with {name}", "tries {name} before closing", "leads with {name}")),
    "action disrupt": (6, ("readies {name} against the party's spellcaster",)),
    "action raise": (6, ("keeps near the dead, to use {name}", "stays out of reach, to use {name} on the fallen")),
    "action return": (4, ("fights recklessly, since it can come back with {name}",)),
    "action guard": (4, ("turns to {name} once the blows begin to land",)),
    "action boost": (5, ("uses {name} before closing", "starts with {name}, and presses the attack")),
    "action draw": (5, ("plays for time with {name}", "uses {name} whenever nobody is in reach")),
    "action heal": (2, ("falls back on {name} when blood is drawn", "uses {name} only when out of reach of a foe")),
    "action last resort": (4, ("waits until it is nearly dead to use {name}, which kills it",)),
    "reaction disrupt": (7, ("holds {name} for the party's first spell", "saves {name} for the party's strongest spell")),
    "reaction sweep": (8, ("holds {name} until the party has crowded in",)),
    "reaction harm": (7, ("answers the first hit with {name}", "saves {name} for whoever looks like winning", "keeps {name} for anyone who breaks through")),
    "reaction hinder": (6, ("holds {name} until the party commits itself", "springs {name} when first wounded")),
    "reaction summon": (7, ("uses {name} as soon as it is outnumbered",)),
    "reaction raise": (5, ("keeps {name} for the first to fall",)),
    "reaction guard": (5, ("saves {name} for when it is hard pressed",)),
    "reaction boost": (5, ("saves {name} for the moment that blows are traded", "springs {name} on the first foe to close")),
    "reaction draw": (4, ("uses {name} as soon as the fight turns", "keeps {name} until first blood")),
    "reaction heal": (3, ("keeps {name} until badly hurt",)),
    "first turn": (6, ("leads off with {name}", "sets off {name} on its first turn", "begins with {name}")),
    "on attack": (6, ("attacks every round, to set off {name}", "never passes up an attack, since each brings {name}")),
    "on hit": (6, ("goes for the worst armour, since a hit brings {name}", "picks the easiest target, to land {name}")),
    "on death": (5, ("takes risks, since its death sets off {name}", "pushes to the front, counting on {name} when it dies")),
    "on loss": (5, ("lets the others die first, for the sake of {name}",)),
    "on charge": (5, ("urges every ally to attack, to set off {name}",)),
    "on wound": (5, ("invites blows, to answer them with {name}", "stands in the front, where a blow brings {name}")),
    "on half": (4, ("saves {name} until it is down to half its hit points", "grows more dangerous when badly hurt ({name})")),
    "finale": (7, ("plays for time, since {name} is building", "keeps its distance until {name} is ready")),
    "on foe": (4, ("lets the party move first, and answers with {name}",)),
    "on cue": (2, ("watches for a chance to set off {name}", "fights so as to bring {name} into play")),
    "on spell": (4, ("stays near the spellcasting, which sets off {name}",)),
    "each turn": (5, ("drags the fight out, since {name} comes every round", "fights warily and lets {name} do the work")),
    "leader": (7, ("keeps to the rear, since the others are weaker once it falls", "stays behind the allies that it strengthens")),
    "weapon": (6, ("wades in with {name}", "brings {name} to bear on the best-armed character")),
    "gear": (3, ("trusts to {name} and takes the front", "fights boldly on the strength of {name}")),
    "feature": (4, ("keeps beside {name}, to use it", "tries to reach {name} before the party does")),
    "defender": (6, ("plants itself in the way and lets the party hurt itself ({name})", "makes no attack, but blocks the way on ({name})")),
    "flying": (5, ("stays aloft ({name}) and picks on anyone without a bow", "attacks from overhead ({name}), archers first", "keeps out of sword's reach ({name})", "flies over the front rank ({name}) to get at the rear")),
    "deathtouch": (6, ("poisons one foe after another ({name})", "changes target after each hit, to spread its poison ({name})")),
    "double strike": (6, ("puts both attacks ({name}) into one foe",)),
    "first strike": (4, ("strikes first ({name}) at whoever is most hurt", "meets the first through the door ({name})")),
    "haste": (4, ("charges before anyone can form a line ({name})", "is on the party before it is ready ({name})", "rushes the rear rank at once ({name})")),
    "lifelink": (4, ("feeds on the worst-armoured foe ({name})", "attacks all the harder when hurt, to heal ({name})")),
    "menace": (4, ("gets between two foes and attacks both ({name})", "wades into the thick of the party ({name})")),
    "trample": (4, ("runs down the weakest foe, to carry on into the next ({name})", "charges where the party stands closest ({name})")),
    "reach": (3, ("strikes from 10 ft ({name}) and gives ground", "keeps foes at the end of its reach ({name})")),
    "hexproof": (3, ("goes straight for the spellcasters ({name})",)),
    "indestructible": (5, ("ignores the fighters' weapons ({name}) and hunts the spellcasters",)),
    "vigilance": (2, ("holds the front, trusting to its guard ({name})", "stands firm and lets the party come ({name})")),
    "shooter": (2, ("keeps its distance and shoots ({name})", "shoots from cover {at} ({name})")),
    "idle": (1, ("makes no attacks, and only gets in the way",)),
    "plain": (1, ("goes for the nearest foe ({name})", "picks one foe and stays on it ({name})", "makes a stand {at} ({name})", "turns on whoever hit it last ({name})", "tries to cut off a straggler ({name})")),
}
# The key in `MOVES` for what sets a move off: when it happens to its owner, and to anyone else.
OWN_TRIGGERS = {
    "enters": "first turn", "attacks": "on attack", "hits": "on hit", "dies": "on death", "attacked": "on wound", "hurt": "on wound",
    "bloodied": "on half", "round": "finale", "turn starts": "each turn", "turn ends": "each turn", "casts": "on spell",
}
OTHERS_TRIGGERS = {"dies": "on loss", "attacks": "on charge", "hits": "on charge", "casts": "on spell"}
# These make no sense for a monster that is alone, or before anyone is hurt.
TEAMWORK = ("on loss", "on charge")
WASTED = (("first turn", "heal"), ("first turn", "raise"))
PROVOKED = ("if it comes to blows, ", "if provoked, ", "once roused, ")

# How it ends. A lone monster has no side to lose, so its own wounds decide.
BREAKS = {"one": ("at half hit points", "once badly hurt", "when the fight turns"), "many": ("if morale fails", "when their nerve goes", "on a failed morale check")}
ENDINGS = {
    "speaking": ("{when}, <it/they> run<s> for {exit}", "{when}, <it/they> offer<s> [a way past the next danger|news of {boss}|a day's service] for mercy", "{when}, <it/they> back<s> out by {exit}, still fighting", "{when}, <it/they> flee<s> to warn {boss}", "{when}, <it/they> surrender<s>, and lie<s> about everything", "{when}, <it/they> call<s> for a truce", "{when}, <it/they> slip<s> away by {secret}"),
    "proud": ("{when}, <it/they> offer<s> terms as if granting a favour", "{when}, <it/they> withdraw<s> by {exit}, promising to remember", "{when}, <it/they> stand<s> aside with bad grace"),
    "ghost": ("{when}, <it/they> fade<s> until the next night", "{when}, <it/they> sink<s> wailing into the floor"),
    "beast": ("{when}, <it/they> bolt<s> for {exit}", "{when}, <it/they> back<s> into a corner and fight<s> only if followed", "{when}, <it/they> snatch<es/> any dropped food and flee<s>", "{when}, <it/they> cower<s>, and can be driven off"),
    "mindless": ("<it does/they do> not follow anyone out of the room", "{when}, <it/they> stop<s> dead until touched", "{when}, <it/they> draw<s> back and go<es/> still"),
    "boss": ("there is no retreat from here", "the boss fights to the end, and does not pursue", "the boss gives no ground, but lets those who flee go", "nothing will make the boss abandon {work}"),
}
ENDING_OF_NATURES = {"folk": "speaking", "mighty": "proud", "ghost": "ghost", "beast": "beast"}
# One monster makes only one move of each stance, or it would open twice, or stand in two places.
STANCES = {
    **dict.fromkeys(("action summon", "action sweep", "action harm", "action hinder", "action boost", "action draw", "first turn", "haste", "first strike", "ambush", "disguise"), "opening"),
    **dict.fromkeys(("on hit", "on death", "on wound", "finale", "each turn", "leader", "weapon", "gear", "feature", "defender", "flying", "deathtouch", "double strike", "lifelink", "menace", "trample", "reach", "hexproof", "indestructible", "vigilance", "shooter"), "target"),
}
