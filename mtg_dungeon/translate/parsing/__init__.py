"""Parses rules text into a tree of what it means in Magic, with its pronouns resolved.

The tree holds phrasebook rows as the card uses them, noun phrases and amounts (see `tree`). It is
not a typed effect: `wording` walks it to decide what happens at the table.
"""
