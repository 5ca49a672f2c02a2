"""Decks that no list names: drawn from a search, or at random."""
