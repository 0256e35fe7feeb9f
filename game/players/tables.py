"""The strategy tables in assets/tables: compressed numpy archives, read on first use."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.paths import ASSETS
from game.players.advice import StrategyError

FORMAT = 1
TABLES = ASSETS / "tables"

Shape = tuple[int, ...]


def table_path(name: str) -> Path:
    return TABLES / f"{name}.npz"


@cache
def load_array(name: str, key: str, shape: Shape | None = None) -> NDArray[Any]:
    """One read-only array of a table. Raises StrategyError if it is missing, damaged, newer or of another shape."""
    path = table_path(name)
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            is_ours = archive["format"].item() == FORMAT
            if is_ours:
                array: NDArray[Any] = archive[key]
                sound = shape in (None, array.shape) and np.isfinite(array).all()
    except FileNotFoundError:
        raise StrategyError(path, "missing") from None
    # A changed byte can name any decompressor that this Python has, and each has errors of its own.
    except Exception as error:
        raise StrategyError(path, "damaged") from error
    if not is_ours:
        raise StrategyError(path, "from another version of Dice Tray")
    if not sound:
        raise StrategyError(path, "damaged")
    array.flags.writeable = False
    return array


def save_table(name: str, arrays: Mapping[str, NDArray[Any]]) -> Path:
    """Writes a table whole or not at all, so that an interrupted build leaves the old one in place."""
    path = table_path(name)
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, format=np.array(FORMAT), **arrays)
    draft.replace(path)
    load_array.cache_clear()
    return path
