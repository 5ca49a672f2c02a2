"""Making a level's map: one carver, the procedures that drive it, and the finishing."""
