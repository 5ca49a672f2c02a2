"""The rows that join a campaign's levels. Their markup is that of the story's tables.

`{boss}` is the villain, who is also `{schemer}` if it has wits and `{brute}` if not. `{site}` is
a level's name and `{below}` the next one's. `{chief}` is a level's mini-boss, who is also
`{talker}` if able to speak. `{lever}` (a thing to sabotage), `{puzzle}`, `{bargain}` and `{secret}`
are bare nouns, and `{person}` a name. Each of those has its room, as `{puzzle_room}`, and there is
`{first_room}`. With `upper_` or `lower_` before it, a slot is of the level above or below.

A row with a slot that is empty is passed over. No row has a pronoun for any of the cast.
"""
