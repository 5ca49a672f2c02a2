"""Fights between monsters and a party: how hard each is."""
