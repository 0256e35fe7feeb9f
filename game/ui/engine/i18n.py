"""All text shown to players passes through here. A catalogue is assets/locale/<language>/LC_MESSAGES/dice-tray.mo."""

import gettext
from collections.abc import Iterable
from pathlib import Path

from game.paths import ASSETS
from game.words import N_

__all__ = ["DOMAIN", "N_", "_", "ngettext", "use_catalogue"]

DOMAIN = "dice-tray"
_catalogue = gettext.translation(DOMAIN, ASSETS / "locale", fallback=True)


def use_catalogue(folder: Path = ASSETS / "locale", languages: Iterable[str] | None = None) -> None:
    """Switches language. By default it follows the environment, as at start."""
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, folder, languages, fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
