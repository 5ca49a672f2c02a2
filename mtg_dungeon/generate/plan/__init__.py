"""Planning an adventure over a level's hands and its map."""
