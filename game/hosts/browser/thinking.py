"""Runs in the second Python, where long sums cannot hold up a frame."""

import base64
import pickle

from game.players import StrategyError


def packed(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> object:
    """Only ever what the other Python of this page has packed."""
    return pickle.loads(base64.b64decode(text))


def answer(question: str, may_ask: bool) -> str:
    """The packed job's result and its exception, one of which is None; or "?GAME" to ask for that game's tables."""
    try:
        job = unpacked(question)
        assert callable(job)
        return packed((job(), None))
    except Exception as error:
        if may_ask and isinstance(error, StrategyError) and error.fault == "missing":
            return "?" + error.path.stem.partition("_")[0]
        return packed((None, error))
