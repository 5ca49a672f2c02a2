"""Readers that turn a deck file into names and counts. They know no cards and no network."""
