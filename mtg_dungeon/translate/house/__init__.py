"""House rules: reading their file, and applying a game master's overrides to cards."""
