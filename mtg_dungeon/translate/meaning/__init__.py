"""Gives each ability its `Rule`, from the rows that were worded for it.

Wording settles who is an ally, how much X is and who may save, so the rule is built from the record
that it leaves (`wording/trace.py`), and not from the parse tree again. Each row says what it means
in its `does`: one or more names, each with an optional colon and whom it falls on, such as
"destroy", "silenced:foes" or "draw, grow:who". The names are the keys of these tables:

    acts, states, clauses and counters     deeds.DEEDS
    sentences, tails and modifiers         frames.FRAMES, or a deed
    qualifiers                             "with" or "without" a keyword
    triggers and events                    model.rule.Event
    conditions and facts                   frames.TESTS
    measures                               values.TALLIES

`rules.build_rule` is the way in. A keyword has its rule from `keywords`, and text that could not be
read gets a guess from `guess`, unless `translate.abridging` can read its main effect.
"""
