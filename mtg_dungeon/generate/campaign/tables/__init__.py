"""The word tables of a campaign's cast and factions."""
