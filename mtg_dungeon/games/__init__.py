"""What each game adds to a block: its numbers, its difficulty scale and its words."""
