"""Each game's ready-made characters: a fighter, a healer, a thief and a mage, at any level."""
