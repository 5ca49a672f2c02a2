"""Rules text to typed effects. Nothing here chooses a word for the table."""
