import pygame

from game.ui.engine.input import Key
from game.ui.widgets.keypad import Typing, as_number


def typed(*keys, limit=5, tidy=str):
    typing = Typing(limit, lambda: None, tidy)
    for key in keys:
        typing.add(key)
    return typing


def test_a_key_that_does_not_fit_whole_types_nothing():
    assert typed("1234", "50").text == "1234"


def test_a_number_has_no_leading_zeros():
    assert typed("0", "0", "7", "0", tidy=as_number).text == "70"


def test_backspace_erases_and_enter_is_taken_only_where_it_does_something():
    typing, entered = typed("12"), []
    assert typing.on_key(Key(pygame.K_BACKSPACE), None) and typing.text == "1"
    assert not typing.on_key(Key(pygame.K_RETURN), None)
    assert typing.on_key(Key(pygame.K_KP_ENTER), lambda: entered.append(typing.text)) and entered == ["1"]
