"""The map: its model, one carver, and the procedures that drive it."""
