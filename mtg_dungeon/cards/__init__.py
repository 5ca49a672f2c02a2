"""Cards: their model, the cache, Scryfall, and the matching of names to them."""
