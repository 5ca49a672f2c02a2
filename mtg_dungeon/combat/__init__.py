"""How hard a fight is for a party."""
