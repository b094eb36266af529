"""Where the command starts. Ctrl-C ends it quietly even while it is still being imported."""


def main() -> None:
    try:
        import gc

        # Imports and runs build many objects and free few, so frequent collections find nothing.
        gc.set_threshold(200_000, 50, 100)
        from scholarkg import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
