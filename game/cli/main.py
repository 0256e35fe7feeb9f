"""The program's entry. It loads nothing until Ctrl+C is in hand, so that one during start-up is quiet too."""

import signal

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    before = signal.getsignal(signal.SIGINT)
    try:
        if before is signal.default_int_handler:  # a background job ignores it, and should go on doing so
            signal.signal(signal.SIGINT, interrupt)
        from game.cli.commands import run

        return run(argv)
    except BaseException as error:
        # A library that is interrupted as it loads may raise anything in its place.
        if interrupted or isinstance(error, KeyboardInterrupt):
            return _INTERRUPTED
        raise
    finally:
        signal.signal(signal.SIGINT, before)
