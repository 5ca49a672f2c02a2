"""Starts the command line."""


def main() -> None:
    """Run the `mtg-dungeon` command."""
    try:
        from mtg_dungeon.cli.main import run  # here, so that Ctrl-C while it loads is quiet
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    run()


if __name__ == "__main__":
    main()
