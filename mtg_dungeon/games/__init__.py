"""The games that an adventure can be written for: their numbers, their scales and their words.

Each game has a module (d20, fifth, ose, dcc, shadowdark) that ends in its `GameProfile`, which
`lookup.game_of` finds by `System`. The other modules hold what the games share. docs/games.md says
where the figures come from.
"""
