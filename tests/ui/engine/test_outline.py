import pytest

from game.ui.engine.scene import Scene
from game.ui.widgets import Badge, Button, Choice, Column, Faces, Label, Row, Slider, Tile, Toggle, icon_button
from screens import every_screen


def showing(drive, build):
    class Shown(Scene):
        def build(self):
            return build()

    return drive(home=Shown)


def said(driver):
    return [(control.role, control.name) for control in driver.controls()]


def test_controls_and_text_come_line_by_line_named_by_what_they_show(drive):
    def build():
        tile = Tile(print, Column(Label("Ana", 24), Label("120", 24)))
        return Column(Row(icon_button("arrow-left", print), Label("Scores", 30)), Row(tile, Button("Play", print)))

    expected = [("button", "Back"), ("text", "Scores"), ("button", "Ana, 120"), ("button", "Play")]
    assert said(showing(drive, build)) == expected


def test_a_section_is_read_whole_before_the_one_beside_it(drive):
    def side(*words):
        return Column(*(Label(word, 24) for word in words)).as_section()

    driver = showing(drive, lambda: Row(side("a", "b"), side("c", "d")))
    assert [name for _, name in said(driver)] == ["a", "b", "c", "d"]


def test_switches_choices_and_sliders_tell_their_state_and_can_be_set(drive):
    heard = []
    driver = showing(
        drive,
        lambda: Column(
            Toggle("Sound", True, heard.append),
            Choice({"slow": "Slow", "fast": "Fast"}, "slow", heard.append),
            Slider("Music", 0.4, heard.append),
        ),
    )
    switch, slow, fast, slider = driver.controls()
    assert (switch.role, switch.on, slow.on, fast.on, slider.value) == ("switch", True, True, False, "4")
    switch.use("")
    fast.use("")
    slider.use("7")
    assert heard == [False, "fast", 0.7]


def test_what_would_ignore_a_finger_is_out_of_use(drive):
    driver = showing(drive, lambda: Row(Button("Go", print), Button("Stop", None)))
    assert [bool(control.use) for control in driver.controls()] == [True, False]
    driver.app.go_home()
    assert not any(control.use for control in driver.controls())


def test_what_is_spoken_for_a_widget_is_not_repeated_by_its_parts(drive):
    def build():
        entry = Row(Faces((1,)), Label("100", 24).saying("a hundred")).saying("1 scores 100")
        return Column(entry, Badge("Mia", 0), Faces((1, 2, 5), lit=(0, 2)))

    assert said(showing(drive, build)) == [("text", "1 scores 100"), ("text", "Dice: 1, 2, 5. Marked: 1, 5")]


@pytest.mark.parametrize(
    ("screen", "in_order"),
    [
        ("practice: map", ["5 games", "Game 1", "Game 2", "Game 3", "Game 4", "Game 5"]),
        ("island: placing", ["Back", "My island.", "Empty place 2, on land", "Empty place 3, on land"]),
        ("records: high scores", ["1. Maximilianus", "2. Александрина", "3. Wilhelmina W"]),
        ("yamb: how to play: a turn", ["Back", "Previous page"]),
    ],
)
def test_what_is_drawn_out_of_line_is_read_in_its_own_order(drive, screen, in_order):
    every_screen()[screen](driver := drive())
    names = [name for _, name in said(driver)]
    assert [each for name in names for each in in_order if name.startswith(each)] == in_order
