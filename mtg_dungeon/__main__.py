"""Starts the command line."""

import gc


def main() -> None:
    """Run the `mtg-dungeon` command."""
    # The tables live as long as the program, so the collector need never walk them.
    gc.disable()
    try:
        from mtg_dungeon.cli.main import run  # here, so that Ctrl-C while it loads is quiet
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    gc.freeze()
    gc.set_threshold(20_000)  # a build makes many small values, and few cycles
    gc.enable()
    run()


if __name__ == "__main__":
    main()
