"""Many decks into many campaigns, each in a folder of its own."""
