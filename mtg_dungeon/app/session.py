"""What one request works with: where cards come from, and whom to tell of progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from mtg_dungeon.app.replies import Step
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.model.progress import Progress

_WARNING = "Warning: "  # how the library marks a message that is more than progress


@dataclass
class Session:
    """One request's settings. It is also the library's `notify`, and keeps warnings as `notes`."""

    report: Callable[[Step], None]
    cache_dir: Path | None = None
    offline: bool = False
    notes: list[str] = field(default_factory=list)

    def __call__(self, message: str) -> None:
        """Keep a warning for the reply, or report any other message as a step."""
        if message.startswith(_WARNING):
            note = message.removeprefix(_WARNING)
            self.notes.append(note[:1].upper() + note[1:])
        else:
            self.report(Step(message=message))

    def show_progress(self, progress: Progress) -> None:
        """Report how far a task has come."""
        self.report(Step(message=progress.task, percent=progress.percent))

    def open_cards(self) -> CardSource:
        """Return a source of cards, to use in a `with`."""
        return CardSource(cache_dir=self.cache_dir, offline=self.offline, notify=self)
