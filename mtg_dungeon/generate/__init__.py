"""From a deck to a dungeon: the deal, and what each room makes of its cards."""
