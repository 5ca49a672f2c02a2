"""The words that moves and things are named and described with. No table is keyed by a card.

In a string of rows, `|` parts one from the next. A row that opens with a tag, as `hands:` does, is
only for an owner that has that feature: see `bodies`.
"""
