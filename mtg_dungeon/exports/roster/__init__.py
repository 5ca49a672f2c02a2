"""An adventure's monsters in 5e's terms, worked out once so that every export agrees."""
