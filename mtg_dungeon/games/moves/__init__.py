"""Putting a move's rule into each game's words."""
