"""Writing an adventure's words from its plan. `writing` is the way in."""
