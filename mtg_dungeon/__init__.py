"""Turn a Magic: The Gathering decklist into a tabletop RPG adventure."""
