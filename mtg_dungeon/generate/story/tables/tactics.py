"""How monsters fight. Each row follows a monster's name; `{name}` is a move, spell or item.

A row has at most nine words, and no pronoun for the monster, who may be a person.
"""

# Each is how much it matters to the fight, and its rows.
MOVES = {
    "ambush": (15, ("hides ({name}), then strikes at the party's rear", "lurks ({name}) until someone comes within reach", "springs out ({name}) at the first spellcaster", "springs from hiding ({name}) once the party is busy")),
    "disguise": (15, ("stays in disguise ({name}) until a foe is close", "passes for something lesser ({name}) until attacked")),
    "crew": (3, ("does nothing until an ally climbs aboard", "needs a crew, so the weakest ally scrambles aboard")),
    "action summon": (8, ("uses {name}, and keeps behind what comes", "opens with {name}, and hangs back", "turns at once to {name}, to even the numbers")),
    "action sweep": (9, ("lets the party crowd in, then uses {name}", "opens with {name}, before the party can spread out")),
    "action harm": (8, ("opens with {name} on whoever is in front", "aims {name} at the strongest-looking character", "uses {name} on the first to cast a spell", "starts with {name} on whoever hangs back")),
    "action hinder": (7, ("opens with {name}", "tries {name} before closing", "leads with {name}")),
    "action disrupt": (6, ("readies {name} against the party's spellcaster",)),
    "action raise": (6, ("keeps near the dead, to use {name}", "hangs back, to use {name} on the fallen")),
    "action return": (4, ("fights recklessly, trusting to {name}",)),
    "action guard": (4, ("turns to {name} once the blows begin to land",)),
    "action boost": (5, ("uses {name} early", "starts with {name}, and presses the attack")),
    "action draw": (5, ("plays for time with {name}", "uses {name} whenever nobody is in reach")),
    "action heal": (2, ("falls back on {name} when blood is drawn", "uses {name} only when out of reach")),
    "action last resort": (4, ("keeps {name}, which is fatal, for the last",)),
    "reaction disrupt": (7, ("keeps {name} ready for the party's best effort",)),
    "reaction sweep": (8, ("stays amid the party, for {name}",)),
    "reaction harm": (7, ("stays close, to answer with {name}", "uses {name} at the first chance")),
    "reaction hinder": (6, ("springs {name} at the first chance",)),
    "reaction summon": (7, ("uses {name} at the first chance",)),
    "reaction raise": (5, ("keeps {name} for the first to fall",)),
    "reaction guard": (5, ("saves {name} for a heavy blow",)),
    "reaction boost": (5, ("uses {name} at the first chance",)),
    "reaction draw": (4, ("uses {name} at the first chance",)),
    "reaction heal": (3, ("keeps {name} until badly hurt",)),
    "first turn": (6, ("leads off with {name}", "begins with {name}")),
    "on attack": (6, ("attacks every round, to set off {name}",)),
    "on hit": (6, ("goes for the worst armour, to land {name}", "picks the easiest target, to land {name}")),
    "on death": (5, ("takes risks, since dying sets off {name}", "courts death in the front rank, for {name}")),
    "on loss": (5, ("lets the others die first, for {name}",)),
    "on charge": (5, ("urges every ally to attack, to set off {name}",)),
    "on wound": (5, ("invites blows, to answer them with {name}", "stands in front, where a blow brings {name}")),
    "on half": (4, ("unleashes {name} at half hit points", "grows more dangerous when badly hurt ({name})")),
    "finale": (7, ("plays for time, since {name} is building", "hangs back until {name} is ready")),
    "on foe": (4, ("waits for the party, and answers with {name}",)),
    "on cue": (2, ("watches for a chance to set off {name}", "fights so as to bring {name} into play")),
    "on spell": (4, ("stays near the spellcasting, which sets off {name}",)),
    "each turn": (5, ("plays for time, to make the most of {name}", "fights warily and lets {name} do the work")),
    "leader": (7, ("keeps to the rear, strengthening the others",)),
    "weapon": (6, ("wades in with {name}", "turns {name} on the best-armed character")),
    "gear": (3, ("trusts to {name} and takes the front", "fights boldly on the strength of {name}")),
    "feature": (4, ("keeps close beside {name}", "tries to reach {name} before the party does")),
    "defender": (6, ("stands in the way, and invites blows ({name})", "makes no attack, but blocks the way on ({name})")),
    "flying": (5, ("stays aloft ({name}), picking on anyone without a bow", "attacks from overhead ({name}), archers first", "keeps out of sword's reach ({name})", "flies over the front rank ({name}) to the rear")),
    "deathtouch": (6, ("poisons one foe after another ({name})", "changes target after each hit, spreading poison ({name})")),
    "double strike": (6, ("puts both attacks ({name}) into one foe",)),
    "first strike": (4, ("strikes first ({name}) at whoever is most hurt", "meets the first through the door ({name})")),
    "haste": (4, ("charges before anyone can form a line ({name})", "rushes the rear rank at once ({name})")),
    "lifelink": (4, ("feeds on the worst-armoured foe ({name})", "attacks all the harder when hurt, to heal ({name})")),
    "menace": (4, ("gets between two foes and attacks both ({name})", "wades into the thick of the party ({name})")),
    "trample": (4, ("runs down the weakest foe first ({name})", "charges where the party stands closest ({name})")),
    "reach": (3, ("strikes from 10 ft ({name}) and gives ground",)),
    "hexproof": (3, ("goes straight for the spellcasters ({name})",)),
    "indestructible": (5, ("ignores the fighters' weapons ({name}) and hunts the spellcasters",)),
    "vigilance": (2, ("holds the front ({name})", "stands firm and lets the party come ({name})")),
    "shooter": (2, ("hangs back and shoots ({name})", "shoots from cover ({name})")),
    "idle": (1, ("makes no attacks, and only gets in the way",)),
    "plain": (1, ("goes for the nearest foe ({name})", "hounds one foe ({name})", "makes a stand ({name})", "turns on whoever struck last ({name})", "tries to cut off a straggler ({name})")),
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
