"""Starts the command line."""

import gc


def collect_seldom() -> None:
    """Imports and entries make many objects and little garbage: this saves a tenth of a run."""
    gc.set_threshold(1_000_000)


def main() -> None:
    collect_seldom()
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
