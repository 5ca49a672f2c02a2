"""The tables that rooms are filled from."""
