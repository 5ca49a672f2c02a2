"""Starts the command line."""

import gc


def main() -> None:
    # Imports make many objects and no garbage: not searching them saves a tenth of a run.
    gc.set_threshold(100_000)
    try:
        from mtg_dungeon.cli.main import run
    except KeyboardInterrupt:
        raise SystemExit(130) from None

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
