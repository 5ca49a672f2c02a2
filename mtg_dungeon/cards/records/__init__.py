"""Cards from outside, in Scryfall's shape: reading, checking and converting them."""
