"""Asking Scryfall for cards, within its limits."""
