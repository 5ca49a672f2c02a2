"""What adventures are made of. `rows` has the shapes, and docs/writing.md the markup and slots."""
