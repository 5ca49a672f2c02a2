"""Playing an adventure at a prompt, a door at a time.

`commands` turns a typed line into a move, which changes a `GameState` and reports `Event`s.
`event_text` puts those into words, and `session` ties them together and saves after each move.
"""
