"""The command that runs the app."""

import threading
from typing import Annotated

from typer import Option

from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.messages import say

# A browser keeps adventures by address, so the port is the same on each visit.
USUAL_PORT = 8642


def app(
    *,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port, or 0 for any that is free.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    offline: o.Offline = False,
    cache_dir: o.CacheDir = None,
) -> None:
    """Build, edit and print adventures in your browser.

    Example: mtg-dungeon app
    """
    # Imported here, since other commands can do without them.
    import webbrowser

    from mtg_dungeon.app.server import serve

    def announce(address: str) -> None:
        print(address, flush=True)
        say("The app is running, for this computer only. Press Ctrl-C to stop it.")
        if not no_browser:
            # Some browsers hold their caller until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(port, announce, cache_dir=cache_dir, offline=offline)
