"""`dice-tray` with no command: opens the home screen."""

import argparse

from game.cli.window import add_window_arguments, open_app

add_arguments = add_window_arguments


def run(args: argparse.Namespace) -> int:
    from game.hosts import desktop

    desktop.run(open_app(args))
    return 0
