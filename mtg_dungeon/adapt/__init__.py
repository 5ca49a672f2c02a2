"""From a card's typed rules to its moves: what a designer would make of it for one room.

`ideas` finds what is worth keeping in each rule. `timing` makes an idea into a move for the
monsters' side, `loot` into one for a character and `traps` into a trap. `entry` picks the best few,
`amounts` gives them dice, and `room` does all this for each card of a room.
"""
