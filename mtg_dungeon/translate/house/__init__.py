"""Reads a house rules file, and applies a game master's overrides and rulings to cards."""
