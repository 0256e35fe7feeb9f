"""Lets the layers beneath the interface hold words for players, which the interface translates when it shows them."""


def N_(message: str) -> str:
    """Marks text in a constant for extraction; pass it to `_` when it is shown."""
    return message
