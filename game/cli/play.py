"""`dice-tray play`: straight to the table."""

import argparse

from game.cli.window import add_window_arguments, open_app
from game.rules.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", type=str.lower, choices=GAMES, help="resumes its newest unfinished match, or starts one"
    )
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from game.hosts import desktop
    from game.ui.screens.shared import launch

    app = open_app(args)
    app.go_home()
    launch.play(app, args.game)
    desktop.run(app)
    return 0
