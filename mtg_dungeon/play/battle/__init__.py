"""The fight engine at the table.

Nothing of a fight is held between moves but the game's state. Each move builds the engine's fight
from that, runs a part of it, and writes it back, so undo and resume need nothing more.
"""
