"""Where cards are kept and found by name: the cache, and the stores in front of it."""
