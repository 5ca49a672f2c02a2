"""How slow work tells its caller what it is doing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

Notify = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a slow task has come."""

    task: str
    percent: int


@runtime_checkable
class ProgressDisplay(Protocol):
    """A `Notify` that can also draw progress, as the command line's does."""

    def show_progress(self, progress: Progress) -> None:
        """Draw or update the task's bar."""


def report_progress(notify: Notify, progress: Progress) -> None:
    """Give the event to a display, or tell any other `notify` of it in words."""
    if isinstance(notify, ProgressDisplay):
        notify.show_progress(progress)
    else:
        notify(f"{progress.task}: {progress.percent}%")
