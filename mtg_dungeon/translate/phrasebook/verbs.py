"""The verbs whose past is not made with -ed, so that any event can be asked about afterwards."""

# On cards: each past form, and the form that the rows of events use.
PRESENT = {
    "became": "become", "become": "become", "been": "is", "cast": "cast", "dealt": "deal",
    "drawn": "draw", "drew": "draw", "fought": "fight", "gave": "give", "got": "get",
    "left": "leave", "lost": "lose", "paid": "pay", "put": "put", "was": "is", "were": "are",
    "won": "win",
}

# At the table: each verb, and its past.
PAST = {
    "become": "became", "break": "broke", "bring": "brought", "come": "came", "deal": "dealt",
    "draw": "drew", "drop": "dropped", "fall": "fell", "find": "found", "flip": "flipped",
    "give": "gave", "go": "went", "grow": "grew", "hit": "hit", "leave": "left", "lose": "lost",
    "make": "made", "pay": "paid", "put": "put", "ride": "rode", "rise": "rose", "slay": "slew",
    "spend": "spent", "spread": "spread", "swap": "swapped", "take": "took", "win": "won",
}
