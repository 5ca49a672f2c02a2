"""Typed effects to the table's words. Nothing here reads a card."""
