"""The fixed words of a book."""
