"""`dice-tray advise`: ranks the moves at the end of each record."""

import argparse

from game.cli.common import BadInput, Report, add_record_arguments, printable, report_on_records
from game.players import Measure, StrategyError, advise
from game.rules import Record, replay
from game.rules.games import table_games

add_arguments = add_record_arguments

_HEADINGS = {
    Measure.POINTS: ("Expected final total", "{:.3f}"),
    Measure.WIN_CHANCE: ("Chance to win", "{:.3%}"),
    Measure.GOES: ("Expected goes in all", "{:.3f}"),
}
_DIGITS = 7


def run(args: argparse.Namespace) -> int:
    return report_on_records(args, report)


def report(record: Record) -> Report:
    state = replay(record)
    if not state.at_table:
        *others, last = table_games()
        raise BadInput(f"there is advice for {', '.join(others)} and {last}, but not for {record.game}")
    if state.over or record.abandoned:
        why = "The match was ended early" if record.abandoned else "The match is over"
        return {"moves": [], "note": why}, f"{why}, so there is no move to rank."
    try:
        advice = advise(state)
    except StrategyError as error:
        raise BadInput(str(error)) from None

    # People count goes upwards. Adding 0 turns a rounded -0.0 into 0.0.
    sign = -1 if advice.measure is Measure.GOES else 1
    values = {str(choice.move): round(sign * choice.value, _DIGITS) + 0.0 for choice in advice.choices}
    heading, form = _HEADINGS[advice.measure]
    width = max(map(len, values))
    lines = [
        f"{printable(record.players[state.seat].name)} to play. {heading}{'' if advice.exact else ', estimated'}:",
        *(f"  {move:{width}}  {form.format(value):>9}" for move, value in values.items()),
    ]
    moves = [{"move": move, "value": value} for move, value in values.items()]
    return {"seat": state.seat, "measure": advice.measure, "exact": advice.exact, "moves": moves}, "\n".join(lines)
