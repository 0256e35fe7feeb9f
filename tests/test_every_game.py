"""What every registered game owes, on each screen and command that it has. Pip, a toy, proves the recipe."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.cli.main import main
from game.kiosk.config import read_config
from game.players.selfplay import Showing
from game.rules import Player, replay, write_record
from game.rules.games import GAMES as RULES
from game.rules.games import table_games
from game.rules.options import OneOf, Switch
from game.rules.record import game_options, steps
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.house_rules import reminders, tags
from kiosk_driver import start_kiosk_on, wake
from played_games import played
from playing import play_by_touch, sit, wait_for_turn
from positions import played_on, record
from toy.recipe import pip_added

with pip_added():
    EVERY_GAME = table_games()
    HOUSE_RULES = [(game, key) for game in EVERY_GAME for key in RULES[game].options_type.house_rules()]


@pytest.fixture(autouse=True, scope="module")
def _pip():
    with pip_added():
        yield


@pytest.fixture(params=EVERY_GAME)
def game(request):
    return GAMES[request.param]


def visit(driver, key, scene):
    """Taps, and expects that scene with nothing amiss in its layout."""
    driver.tap(key)
    driver.catch_up()
    assert (type(driver.scene).__name__, driver.audit()) == (scene, [])


def nearly_over(game):
    """Ada against a computer, at the start of her last turn."""
    begun = record(game.name, players=["Ada", Player("Normal", "normal")])
    whole = played_on(begun, Random(1))
    state, cut = replay(begun), 0
    for count, move in enumerate(whole.moves, 1):
        seat, (state, _) = state.seat, state.play(move)
        if (seat, state.seat) == (1, 0) and not state.over:
            cut = count
    return replace(whole, moves=whole.moves[:cut])


def other_value(game, key):
    """The rule, and a value of it that is not its default."""
    rule, usual = RULES[game].options_type.house_rules()[key], getattr(RULES[game].options_type(), key)
    if isinstance(rule, Switch):
        return rule, not usual
    return rule, next(each for each in rule.choices if each != usual) if isinstance(rule, OneOf) else usual[1:]


def run(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_rules_and_the_screens_know_the_same_games():
    assert set(GAMES) == set(table_games())
    assert "pip" in GAMES


def test_every_option_is_a_declared_house_rule(game):
    options = RULES[game.name].options_type
    assert tuple(options.house_rules()) == options.__struct_fields__


def test_a_match_is_set_up_played_left_and_continued(drive, game):
    driver = drive()
    assert driver.sees(game.tagline) and driver.audit() == []
    visit(driver, game.name, "SetupScene")
    visit(driver, "How to play", "HowToScene")
    for page in game.how_to():
        assert driver.sees(f"{game.title}: {page.title}")
        driver.tap("onward")
    driver.tap("Add computer")
    driver.tap("Start")
    wait_for_turn(driver)
    match = driver.scene.match
    play_by_touch(driver, lambda: any(before.seat for before, *_ in steps(match.record)))
    assert driver.audit() == []
    visit(driver, "menu", "PauseScene")
    visit(driver, "All scores", "CardsScene")
    assert driver.sees(f"{game.title} scores")
    driver.tap("back")
    visit(driver, "Leave for later", "HomeScene")
    visit(driver, "unfinished", "UnfinishedScene")
    assert driver.sees(game.title)
    driver.tap("back")
    driver.tap(f"Continue {game.title}")
    assert driver.scene.match.record.moves == match.record.moves


def test_a_finished_match_has_results_a_review_and_a_place_in_the_records(drive, game):
    driver = drive()
    match = sit(driver, nearly_over(game)).match
    wait_for_turn(driver)
    play_by_touch(driver)
    driver.wait(3, dt=0.25)
    total = match.state.totals[0]
    assert type(driver.scene).__name__ == "MatchResultsScene" and str(total) in driver.texts()
    visit(driver, "Review", "ReviewScene")
    assert driver.sees("The best move in")
    driver.tap("back")
    driver.tap("Home")
    visit(driver, "Records", "RecordsScene")
    assert {game.title, "Ada", f"{total:,}"} <= set(driver.texts())
    visit(driver, "History", "RecordsScene")
    visit(driver, match.record.id, "PastMatchScene")
    visit(driver, "Score card", "CardsScene")


def test_the_review_words_the_slips_of_a_weak_player(drive, game):
    driver = drive()
    driver.open(driver.app.routes.review(played(game.name, "easy", "easy", seed=2)))
    assert driver.sees("Better") and driver.audit() == []


def test_the_coach_says_what_to_do_with_a_throw_of_sixes(drive, game):
    driver, sixes = drive(), " 6" * RULES[game.name].start(1).dice_to_throw
    table = sit(driver, record(game.name, f"roll{sixes}"))
    driver.tap("Hint")
    driver.tap("Show hint")
    driver.until(lambda: table.hint)
    assert driver.sees(table.hint.text) and table.hint.text != "Throw the dice!"


def test_real_dice_can_be_entered(drive, game):
    driver = drive()
    sit(driver, record(game.name, source="real"))
    assert driver.sees("Real dice") and driver.audit() == []


def test_a_kiosk_offers_it_by_name_and_opens_its_table(drive, game, tmp_path):
    (tmp_path / "kiosk.toml").write_text(f'games = ["{game.name}"]')
    driver = drive()
    start_kiosk_on(driver, read_config(tmp_path / "kiosk.toml", tmp_path))
    wake(driver)
    assert driver.scene.match.record.game == game.name
    driver.app.go_home()
    driver.settle()
    assert [name for name in GAMES if driver.can_tap(name)] == [game.name]
    visit(driver, "High scores", "ScoresScene")
    assert driver.sees(game.title)
    driver.tap("back")
    driver.tap(game.name)
    assert driver.scene.match.record.game == game.name


def test_the_commands_replay_advise_and_simulate_it(game, tmp_path, capsys):
    file, begun = tmp_path / "match.json", nearly_over(game)
    file.write_bytes(write_record(begun))
    assert run(capsys, "replay", file)["totals"] == list(replay(begun).totals)
    assert [each["move"] for each in run(capsys, "advise", file)["moves"]] == ["roll"]
    assert run(capsys, "simulate", "--game", game.name, "--players", "easy", "--games", 1)["players"][0]["mean"] > 0


@pytest.mark.parametrize(("name", "key"), HOUSE_RULES)
def test_a_house_rule_is_chosen_in_set_up_and_shown_in_play(drive, name, key):
    driver, (rule, value) = drive(), other_value(name, key)
    driver.tap(name)
    if has_own_page := driver.can_tap("own card"):
        driver.tap("own card")
    if isinstance(rule, Switch):
        driver.tap(rule.name)
    else:
        [choice] = [value] if isinstance(rule, OneOf) else set(getattr(RULES[name].options_type(), key)) - set(value)
        driver.tap(("column", choice) if key == "columns" else rule.choices[choice])
    if has_own_page:
        driver.tap("Done")
    driver.tap("Start")
    match = driver.scene.match
    assert game_options(match.record) == RULES[name].options_type(**{key: value})
    assert [driver.sees(words) for words in reminders(match.state)] == ([True] if rule.shown_in_play else [])


@pytest.mark.parametrize(("name", "key"), HOUSE_RULES)
def test_a_house_rule_has_its_leaderboard_and_its_flag(drive, capsys, monkeypatch, name, key):
    driver, (rule, value) = drive(), other_value(name, key)
    finished = replace(played(name, "easy", **{key: value}), id="one")
    driver.store.finalise(finished)
    driver.tap("Records")
    [tag] = tags(game_options(finished))
    assert driver.sees(f"{GAMES[name].title} · {tag}") == rule.splits_leaderboards

    openings, flag = [], key.replace("_", "-")
    monkeypatch.setattr("game.cli.simulate.tournament", lambda start, *_: openings.append(start) or [Showing()])
    if isinstance(rule, Switch):
        flags = [f"--{flag}" if value else f"--no-{flag}"]
    else:
        flags = [f"--{flag}", value if isinstance(rule, OneOf) else ",".join(value)]
    run(capsys, "simulate", "--game", name, *flags)
    assert [start.options for start in openings] == [game_options(finished)]
