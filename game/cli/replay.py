"""`dice-tray replay`: checks records and prints their cards."""

import argparse
import unicodedata

from game.cli.common import Report, add_record_arguments, printable, report_on_records
from game.rules import Record, replay

add_arguments = add_record_arguments


def run(args: argparse.Namespace) -> int:
    return report_on_records(args, report)


def report(record: Record) -> Report:
    state = replay(record)
    over = state.over and not record.abandoned
    winners = state.winners if over else ()
    # A separate accent has no width, and would pull its column out of line.
    names = [printable(unicodedata.normalize("NFC", player.name)) for player in record.players]

    rows = [("", names)]
    for label, entries in (*state.sheet(), ("total", state.totals)):
        rows.append((label.replace("_", " ").capitalize(), ["." if entry is None else str(entry) for entry in entries]))
    label_width = max(len(label) for label, _ in rows)
    width = max(len(cell) for _, cells in rows for cell in cells) + 2
    lines = [label.ljust(label_width) + "".join(cell.rjust(width) for cell in cells) for label, cells in rows]

    if record.abandoned:
        ending = "Ended early."
    elif not over:
        ending = f"{names[state.seat]} to play."
    elif len(names) == 1 or not winners:
        ending = "Finished."
    else:
        ending = " and ".join(names[seat] for seat in winners) + (" wins." if len(winners) == 1 else " share the win.")
    result = {"game": record.game, "totals": list(state.totals), "over": over, "winners": list(winners)}
    return result, "\n".join([record.game.capitalize(), *lines, ending])
