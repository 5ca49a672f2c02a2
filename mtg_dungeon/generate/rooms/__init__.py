"""What goes in a room: monsters, furnishings, traps and treasure."""
