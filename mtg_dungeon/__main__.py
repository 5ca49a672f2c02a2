"""Starts the command line."""

import gc

from mtg_dungeon.collector import collect_seldom


def main() -> None:
    """Run the `mtg-dungeon` command."""
    # The tables live as long as the program, so the collector need never walk them.
    gc.disable()
    try:
        from mtg_dungeon.cli.main import run  # here, so that Ctrl-C while it loads is quiet
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    collect_seldom()
    try:
        run()
    finally:
        gc.freeze()  # or Python would walk every object on its way out


if __name__ == "__main__":
    main()
