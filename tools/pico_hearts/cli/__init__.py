"""The `pico-hearts` command. Nothing is imported at the top of this file, where Ctrl-C cannot be caught."""

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        from pico_hearts.cli.running import run

        return run(argv)
    except KeyboardInterrupt:
        from pico_hearts import terminal

        terminal.say("Interrupted.", is_error=True)
        return INTERRUPTED
