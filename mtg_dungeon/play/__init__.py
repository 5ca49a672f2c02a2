"""A dungeon explored a door at a time.

Moves change a `State` and report `Event`s; `telling` words them, and `session` is the loop.
"""
