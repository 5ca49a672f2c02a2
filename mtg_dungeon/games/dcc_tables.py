"""Dungeon Crawl Classics' critical table and die, by kind of monster, from 0 Hit Dice up."""

CRITS = {
    "humanoid": "III/d4 III/d6 III/d8 III/d8 III/d10 III/d10 IV/d12"
    " IV/d12 IV/d14 IV/d14 IV/d16 V/d16 V/d20",
    "dragon": "DR/d4 DR/d6 DR/d8 DR/d10 DR/d12 DR/d14 DR/d16"
    " DR/d20 DR/d20 DR/d24 DR/d24 DR/2d14 DR/2d14",
    "fiend": "DN/d3 DN/d4 DN/d4 DN/d4 DN/d4 DN/d6 DN/d6 DN/d8 DN/d8 DN/d10 DN/d10 DN/d12 DN/d12",
    "giant": "G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d4 G/d6",
    "undead": "U/d4 U/d6 U/d6 U/d8 U/d8 U/d10 U/d10 U/d12 U/d12 U/d14 U/d14 U/d16 U/d16",
    "other": "M/d4 M/d6 M/d8 M/d8 M/d10 M/d10 M/d12 M/d12 M/d14 M/d14 M/d16 M/d16 M/d20",
}
