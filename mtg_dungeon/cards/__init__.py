"""Finding cards: their records, the cache, Scryfall, and the matching of names to them."""
