"""Standard error: warnings, remarks and progress bars."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from mtg_dungeon.cli.streams import flush_or_discard
from mtg_dungeon.model.progress import Progress
from mtg_dungeon.printable import printable

if TYPE_CHECKING:
    import rich.progress

LOG_STEP_PERCENT = 25


class Messenger:
    """The command line's `notify`. A terminal gets a live bar, and a log a line each quarter."""

    def __init__(self) -> None:
        self._bar: rich.progress.Progress | None = None

    def __call__(self, message: str) -> None:
        """Print a message, with nothing in it that the terminal would obey."""
        self.close_bar()
        with suppress(OSError):  # a log that cannot be written must not cost the result
            try:
                print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)
            finally:
                flush_or_discard(sys.stderr)

    def show_progress(self, progress: Progress) -> None:
        """Draw or update the task's bar."""
        if not sys.stderr.isatty():
            if progress.percent % LOG_STEP_PERCENT == 0:
                self(f"{progress.task}: {progress.percent}%")
            return
        bar = self._bar = self._bar or _start_bar()
        bar.update(bar.task_ids[0], description=progress.task, completed=progress.percent)
        if progress.percent == 100:
            self.close_bar()

    def close_bar(self) -> None:
        """Finish the bar's line, if one is being drawn, and give the cursor back."""
        if self._bar:
            self._bar.stop()
        self._bar = None


def _start_bar() -> "rich.progress.Progress":
    """Start drawing an empty bar on standard error."""
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    bar = rich.progress.Progress(console=console, redirect_stdout=False, redirect_stderr=False)
    bar.add_task("", total=100)
    bar.start()
    return bar


say = Messenger()
