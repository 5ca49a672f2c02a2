"""The garbage collector's pace in a process that is the program's own, never in a library's."""

import gc

# A build makes many small values and few cycles, so one dungeon ends before the first collection.
_NEW_OBJECTS_A_COLLECTION = 300_000


def collect_seldom() -> None:
    """Have the collector run seldom, and never walk what exists now, such as the tables."""
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION)
    gc.enable()
