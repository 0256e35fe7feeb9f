"""A blind player has only the controls' names and what is announced."""

import re
from collections import Counter

import pytest

from driver import PHONES
from game.rules import Player
from game.ui.screens.shared import launch
from game.ui.screens.shared.launch import open_match
from playing import sit, throw_showing, wait_for_turn
from positions import record

PLAYERS = [Player("Ana"), Player("Robo", "easy")]
NOTHING = "roll 2 2 3 3 4 6"


class Listener:
    def __init__(self, driver):
        self.driver, self.heard = driver, []

    def listen(self):
        self.heard += self.driver.app.announced
        self.driver.app.announced.clear()
        return self.heard

    def names(self):
        return [control.name for control in self.driver.controls()]

    def usable(self, pattern):
        return [each for each in self.driver.controls() if each.use and re.fullmatch(pattern, each.name)]

    def use(self, pattern):
        found = self.usable(pattern)
        if found:
            found[0].use("")
            self.driver.wait(0.5, dt=0.25)
        return bool(found)

    def play(self, act):
        for _ in range(3000):
            self.listen()
            if self.usable("Play again"):
                return self.heard
            if not (self.use("I understand") or (not self.use("Hurry") and act(self))):
                self.driver.wait(1, dt=0.25)
        raise AssertionError(f"stuck at {self.names()} after {self.heard[-5:]}")


def write_the_best_box(listener):
    if listener.use(r"Write \d+"):
        return True
    if boxes := listener.usable(r".*: would score \d+"):
        return listener.use(re.escape(max((box.name for box in boxes), key=lambda name: int(name.split()[-1]))))
    return listener.use("Card" if listener.usable(r"Die showing \d") else r"Roll \d dice")


def stick_when_allowed(listener):
    return (
        listener.use("Take all")
        or listener.use(r"Stick (on \d+|to win|to lead)")
        or listener.use(r"Roll \d (die|dice)")
    )


def listener_at(drive, game, *moves, size=None, **options):
    driver = drive(reduced_motion=True)
    if size:
        driver.screen.is_handheld = True
        driver.resize(size)
    open_match(driver.app, record(game, *moves, **options))
    driver.settle()
    wait_for_turn(driver, past_warnings=False)
    return Listener(driver)


def last_totals(heard):
    said = (re.fullmatch(r"(\w+) (?:writes|sticks) .*, and has (\d+)\.", words) for words in heard)
    return {found[1]: int(found[2]) for found in said if found}


@pytest.mark.parametrize(
    ("game", "options", "size"), [("classic", {}, None), ("yamb", {"columns": ["down"]}, PHONES[0])]
)
def test_a_card_is_filled_against_a_computer_by_ear(drive, game, options, size):
    listener = listener_at(drive, game, players=PLAYERS, size=size, **options)
    heard = listener.play(write_the_best_box)
    ana, robo = listener.driver.scene.state.totals
    assert Counter(words.split()[0] for words in heard if " writes " in words) == {"Ana": 13, "Robo": 13}
    assert heard.count("Ana to play") == heard.count("Robo is playing.") == 13
    assert last_totals(heard) == {"Ana": ana, "Robo": robo}
    assert any(words.startswith("Robo keeps ") for words in heard)
    (result,) = (words for words in heard if "wins!" in words)
    assert f"Ana: {ana} points." in result and f"Robo: {robo} points." in result


def test_ziltch_is_played_against_a_computer_by_ear(drive):
    listener = listener_at(drive, "ziltch", players=PLAYERS, goal=2000)
    heard = listener.play(stick_when_allowed)
    state = listener.driver.scene.state
    winner, total = PLAYERS[state.winners[0]].name, max(state.totals)
    assert last_totals(heard)[winner] == total
    assert any(words.startswith(f"{winner} wins! {winner}: {total} points.") for words in heard)
    assert any(words.startswith("Last go! ") for words in heard)


def test_a_turn_is_told_once_and_in_order(drive):
    listener = listener_at(drive, "classic", players=["Ana", "Bo"])
    driver = listener.driver
    throw_showing(driver, 3, 3, 1, 2, 6)
    wait_for_turn(driver)
    listener.use("Die showing 6")
    throw_showing(driver, 6, 6, 1, 2)
    wait_for_turn(driver)
    listener.use("Sixes: would score 18")
    wait_for_turn(driver)
    driver.step()
    assert listener.listen() == [
        "Ana to play",
        "Throw the dice!",
        "Thrown: 1, 2, 3, 3, 6.",
        "2 throws left.",
        "Tap the dice you want to keep, or tap a box.",
        "Throw the rest, or tap a box.",
        "Ana keeps 6.",
        "Thrown: 1, 2, 6, 6.",
        "1 throw left.",
        "Ana writes 18 in Sixes, and has 18.",
        "Bo to play",
        "Throw the dice!",
    ]


def test_undo_says_the_dice_and_the_throws_that_come_back(drive):
    listener = listener_at(drive, "classic")
    throw_showing(listener.driver, 3, 3, 1, 2, 6)
    wait_for_turn(listener.driver)
    listener.use("Sixes: would score 6")
    wait_for_turn(listener.driver)
    listener.use("Undo")
    heard = " ".join(listener.listen())
    assert "2 throws left." in heard[heard.index("Taken back.") :].partition("On the table:")[2]


def test_a_refusal_is_said_every_time(drive):
    listener = listener_at(drive, "classic")
    listener.use("Ones: empty")
    listener.use("Twos: empty")
    assert listener.listen()[-2:] == ["Throw the dice first."] * 2


def test_yamb_boxes_say_their_column_and_what_they_hold_or_offer(drive):
    moves = "roll 1 1 2 3 4", "score down ones", "roll 4 4 4 2 2"
    listener = listener_at(drive, "yamb", *moves, columns=["down", "call"], players=["Ana"])
    assert {"Ones (Down): holds 2", "Twos (Down): would score 4", "Threes (Down): empty"} <= set(listener.names())
    assert listener.use(r"Call Fours \(Call\): would score 12")
    assert listener.listen()[-2:] == ["Ana calls Fours.", "You called Fours. Throw on, or tap it."]
    assert listener.usable(r"Fours \(Call\): would score 12, called")


def test_a_ziltch_says_what_was_lost_and_the_warning_is_read_out(drive):
    driver = drive()
    sit(
        driver,
        record("ziltch", "roll 1 1 1 2 3 4", "keep 1 1 1", "stick", NOTHING, "roll 1 2 3 3 4 6", players=["Ana"]),
    )
    listener = Listener(driver)
    listener.use("Die showing 1")
    assert "Hand: 100." in listener.listen()
    throw_showing(driver, 2, 2, 3, 4, 6)
    driver.until(lambda: listener.usable("I understand"))
    assert listener.listen()[-3:] == [
        "Nothing scores.",
        "Ziltch! Ana loses a hand of 100.",
        "Ana: two ziltches in a row! One more, and your 1000 points go back to 0.",
    ]


def test_real_dice_are_entered_by_name(drive):
    listener = listener_at(drive, "classic", source="real")
    assert listener.use("Full house: empty") and listener.use(r"(Write )?25.*")
    assert "Red writes 25 in Full house, and has 25." in listener.listen()


def test_a_die_keeps_its_place_in_the_reading_order_when_it_is_kept(drive):
    driver = drive()
    launch.play(driver.app, "classic")
    driver.settle()
    driver.tap("roll")
    driver.until(lambda: driver.scene.match.record.moves and not driver.scene.source.busy)

    def dice():
        return [control for control in driver.controls() if control.name.startswith("Die showing")]

    before = dice()
    before[0].use("")
    driver.wait(1)
    assert [(die.key, die.on) for die in dice()] == [(die.key, die is before[0]) for die in before]


def test_a_turn_taken_up_in_the_middle_says_its_dice_and_which_score(drive):
    heard = listener_at(drive, "ziltch", "roll 1 5 2 3 3 6").listen()
    assert "On the table: 1, 2, 3, 3, 5, 6." in heard and "Scoring dice: 1, 5." in heard


def test_a_slow_hint_shows_and_says_that_it_is_coming(drive, monkeypatch):
    listener, held, warmed = listener_at(drive, "classic", "roll 1 5 2 3 3"), [], []
    driver, think = listener.driver, listener.driver.app.workers.think
    monkeypatch.setattr(driver.app.workers, "think", lambda *job: held.append(job))
    monkeypatch.setattr(driver.app.workers, "expect_thinking", lambda: warmed.append(True))
    assert listener.use("Hint") and warmed
    driver.settle()
    listener.use("Show hint")
    driver.wait(0.4)
    assert driver.sees("Thinking…") and listener.listen()[-1] == "Thinking…"
    think(*held.pop())
    driver.settle()
    assert not driver.sees("Thinking…") and listener.listen()[-1] == driver.scene.hint.text


def test_menu_and_hurry_work_while_a_computers_dice_roll(drive):
    driver = drive()
    open_match(driver.app, record("classic", players=PLAYERS[::-1]))
    driver.settle()
    table = driver.scene
    driver.until(lambda: table.rolling)
    assert [control.name for control in driver.controls() if control.use] == ["Menu", "Hurry"]
    driver.tap("Hurry")
    assert table.controller.hurried and table.rolling
    driver.tap("menu")
    assert driver.sees("Paused")
