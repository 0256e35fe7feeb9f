"""A stage that its author is working on. It is read by itself, so its id may be any other stage's."""

from pathlib import Path

from game.levels.reading import BadFile, check_format, read_toml
from game.levels.stage import FORMAT, Stage, read_stage


def read_draft(file: Path) -> Stage | BadFile:
    """Waits for the disk."""
    try:
        table = read_toml(file)
        check_format(table, file, FORMAT)
        return read_stage(table, file)
    except BadFile as error:
        return error
