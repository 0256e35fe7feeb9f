"""`dice-tray simulate`: computer matches without the tray."""

import argparse
from random import Random

from game.cli.common import BadInput, add_json_flag, positive, print_json, progress
from game.players import StrategyError
from game.players.selfplay import Tally, strategy, tournament
from game.rules import Player, Record, RecordError
from game.rules.errors import quote
from game.rules.games import GAMES, table_games
from game.rules.options import HouseRule, OneOf, SomeOf
from game.rules.record import LEVELS, opening

MAX_GAMES = 1_000_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=table_games(), default="classic", help="default: classic")
    parser.add_argument(
        "--players", type=_levels, default=["sharp"], metavar="LEVELS", help="such as sharp,easy; default: sharp"
    )
    parser.add_argument("--games", type=positive, default=100, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same dice")
    for key, rules in _house_rules().items():
        _add_house_rule(parser, key, rules)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.games > MAX_GAMES:
        raise BadInput(f"--games must be from 1 to {MAX_GAMES:,}, not {quote(args.games)}")
    options = {key: value for key in _house_rules() if (value := getattr(args, key)) is not None}
    # Separate streams, so that what the computers draw cannot shift the dice.
    dice, whims = Random(f"dice {args.seed}"), Random(f"players {args.seed}")
    try:
        start = opening(Record(args.game, tuple(Player(level, level) for level in args.players), options=options))
        players = [strategy(level, whims) for level in args.players]
        showings = tournament(start, players, progress(range(args.games), "game"), dice)
    except (RecordError, StrategyError) as error:
        raise BadInput(str(error)) from None

    results = list(zip(args.players, showings, strict=True))
    if args.json:
        rows = [
            {
                "level": level,
                "mean": showing.total.mean,
                "stderr": showing.total.stderr,
                "win_rate": showing.wins.mean,
                "win_rate_stderr": showing.wins.stderr,
            }
            for level, showing in results
        ]
        print_json({"game": args.game, "games": args.games, "seed": args.seed, "players": rows})
        return 0
    print(f"{args.game.capitalize()}, {args.games} {'games' if args.games > 1 else 'game'}, seed {args.seed}")
    for level, showing in results:
        wins = f"   wins {_with_error(showing.wins, 100)} %" if len(results) > 1 else ""
        print(f"{level.capitalize():8}mean {_with_error(showing.total)}{wins}")
    return 0


def _house_rules() -> dict[str, dict[str, HouseRule]]:
    """By key and then by game, since games that use the same key share its flag."""
    found: dict[str, dict[str, HouseRule]] = {}
    for game in table_games():
        for key, rule in GAMES[game].options_type.house_rules().items():
            found.setdefault(key, {})[game] = rule
    return found


def _add_house_rule(parser: argparse.ArgumentParser, key: str, rules: dict[str, HouseRule]) -> None:
    flag, about = "--" + key.replace("_", "-"), ". ".join(_help(game, key, rule) for game, rule in rules.items())
    if any(isinstance(rule, SomeOf) for rule in rules.values()):
        parser.add_argument(flag, type=_names, help=about)
    elif choices := [choice for rule in rules.values() if isinstance(rule, OneOf) for choice in rule.choices]:
        kind = int if isinstance(choices[0], int) else str.lower
        parser.add_argument(flag, type=kind, choices=list(dict.fromkeys(choices)), help=about)
    else:
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=about)


def _help(game: str, key: str, rule: HouseRule) -> str:
    usual = getattr(GAMES[game].options_type(), key)
    if isinstance(rule, SomeOf):
        return f"{game.capitalize()}: some of {','.join(rule.choices)}; default: {','.join(usual)}"
    if isinstance(usual, bool):
        usual = "on" if usual else "off"
    return f"{game.capitalize()}: {rule.name.lower()}; default: {usual}"


def _with_error(tally: Tally, scale: int = 1) -> str:
    return f"{tally.mean * scale:6.1f}" + ("" if tally.stderr is None else f" ± {tally.stderr * scale:.1f}")


def _names(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _levels(text: str) -> list[str]:
    levels = _names(text)
    for level in levels or [text]:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(f"there is no level {quote(level)}; the levels are {', '.join(LEVELS)}")
    return levels
