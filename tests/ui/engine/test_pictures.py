import pygame

from game.ui.engine.fonts import PICTURES, picture, picture_file
from make_emoji import emoji_in, wanted


def test_every_emoji_in_the_game_has_its_image_and_no_image_is_spare():
    assert {file.name for file in wanted()} == {file.name for file in PICTURES.glob("*.png")}, "run tools/make_emoji.py"


def test_emoji_are_found_whole_and_signs_of_the_text_font_are_not():
    assert emoji_in('"🥇🥈"[rank] ★ → ⚠️ 🇷🇸 👩‍🏫 👍🏽 1️⃣ 2') == {"🥇", "🥈", "⚠️", "🇷🇸", "👩‍🏫", "👍🏽", "1️⃣"}
    assert picture_file("⚠️") == picture_file("⚠")


def test_every_picture_is_drawn_at_the_size_asked_for_on_a_clear_ground():
    for emoji in wanted().values():
        image = picture(emoji, 48)
        assert max(image.size) == 48, emoji
        assert 0 < pygame.mask.from_surface(image).count() < image.width * image.height, emoji


def test_a_picture_keeps_its_colours():
    red, green, blue, alpha = picture("🍎", 48).get_at((24, 28))
    assert red > 200 and max(green, blue) < 100 and alpha > 250


def test_a_lost_picture_is_left_blank(caplog):
    assert not picture("x", 48).get_bounding_rect()
    assert "Cannot load the picture" in caplog.text


def test_the_pictures_stay_small():
    assert sum(file.stat().st_size for file in PICTURES.iterdir()) < 1_000_000
