"""Translates a card into its entry: numbers by the dice chain, and abilities in tabletop words."""
