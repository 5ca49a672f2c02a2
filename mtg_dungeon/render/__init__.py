"""Pages and files. Nothing here decides a rule."""
