"""The starter set and the word tables."""
