"""Follows the steps of docs/install.md, from the source to the screen."""

import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

import game.ui.widgets
from game.hosts.headless import Headless
from game.store.store import Store
from game.ui.engine import i18n
from game.ui.widgets.keyboard import KeyboardScene


def pybabel(*arguments):
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", "-q", *arguments], check=True)


@pytest.fixture
def serbian(tmp_path):
    template, locale = tmp_path / "dice-tray.pot", tmp_path / "locale"
    pybabel("extract", "-o", template, Path(game.ui.widgets.__file__).parent)
    pybabel("init", "-D", i18n.DOMAIN, "-d", locale, "-i", template, "-l", "sr")
    file = locale / "sr" / "LC_MESSAGES" / f"{i18n.DOMAIN}.po"
    with file.open("rb") as stream:
        catalogue = read_po(stream)
    catalogue["Done"].string = "Готово"
    catalogue["{count} of {limit} letters"].string = "Слова: {count} од {limit}"
    with file.open("wb") as stream:
        write_po(stream, catalogue)
    pybabel("compile", "-D", i18n.DOMAIN, "-d", locale)
    yield locale
    i18n.use_catalogue()


def test_a_compiled_catalogue_changes_the_text_shown(serbian, tmp_path):
    def shown():
        headless = Headless(Store(tmp_path, inline=True), home=lambda app: KeyboardScene(app, "Name", print))
        headless.step()
        return {sprite.caption.text for sprite in headless.app.sprites() if sprite.caption}

    english = shown()
    i18n.use_catalogue(serbian, ["sr"])
    assert english - shown() == {"Done", "0 of 12 letters"}
    assert shown() - english == {"Готово", "Слова: 0 од 12"}
