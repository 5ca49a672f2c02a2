"""Each game's figures. docs/games.md says where they come from."""
