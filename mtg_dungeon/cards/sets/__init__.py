"""Readers of other programs' card files, which give unchecked cards in Scryfall's shape."""
