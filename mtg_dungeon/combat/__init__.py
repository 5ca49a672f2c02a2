"""The one fight engine, on which ratings, tuning, `simulate` and `play` all run.

Only `random()` and plain arithmetic are used, so one seed gives the same fight on any machine.
"""
