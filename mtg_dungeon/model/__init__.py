"""The values that pass between stages. Nothing here reads or writes a file."""
