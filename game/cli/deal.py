"""`dice-tray deal`: how the computers score on a day's deal."""

import argparse
import datetime
from typing import Any

from game.cli.common import BadInput, add_json_flag, print_json
from game.players import StrategyError
from game.players.deal import level_score
from game.rules import deal_row
from game.rules.errors import quote
from game.rules.five_dice import THROWS
from game.rules.games.classic import BOXES
from game.rules.record import LEVELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="default: today on this device")
    parser.add_argument("--reveal", action="store_true", help="also print the dice, which spoils the deal")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    date = datetime.date.today() if args.date is None else _date(args.date)
    try:
        scores = {level: level_score(date, level) for level in LEVELS}
    except StrategyError as error:
        raise BadInput(str(error)) from None
    result: dict[str, Any] = {"date": date.isoformat(), "scores": scores}
    lines = [f"The deal of {date}", *(f"{level.capitalize():8}{score:4}" for level, score in scores.items())]
    if args.reveal:
        rows = [[deal_row(date, turn + 1, throw + 1) for throw in range(THROWS)] for turn in range(len(BOXES))]
        result["rows"] = rows
        lines += ["", "Turn   " + "     ".join(f"Throw {throw + 1}" for throw in range(THROWS))]
        for turn, throws in enumerate(rows, 1):
            lines.append(f"{turn:4}   " + "   ".join(" ".join(map(str, row)) for row in throws))
    if args.json:
        print_json(result)
    else:
        print("\n".join(lines))
    return 0


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quote(text)} is not a date; write it as YYYY-MM-DD, such as 2030-01-31") from None
