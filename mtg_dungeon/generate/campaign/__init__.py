"""A deck as linked levels, with a villain, a cast and factions."""
