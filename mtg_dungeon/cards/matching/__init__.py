"""Matching the names of a decklist to cards."""
