import pytest

from game.cli import commands
from game.play.campaign import Campaign
from game.play.stage_file import read_draft
from game.store.arcade import Progress
from game.ui.screens.arcade import workshop
from game.ui.screens.arcade.run import RunScene
from kiosk_driver import play_arcade

STAGE = 'kind = "stage"\nid = "first-light"\ntitle = "Draft"\ntarget = {}\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "draft.toml").write_text(STAGE.format(50))
    return tmp_path / "draft.toml"


@pytest.fixture
def author(drive, file, monkeypatch):
    monkeypatch.setattr(workshop, "suggest_target", lambda stage: 2 * stage.target)
    driver = drive()
    driver.reports = []
    workshop.Workshop(driver.app, Campaign(driver.store), read_draft(file), driver.reports.append).open(saves=False)
    driver.settle()
    return driver


def save(driver, file, text):
    file.write_text(text)
    driver.wait(1.5, dt=0.25)


def test_saving_the_file_starts_the_stage_afresh_with_a_new_suggestion(author, file):
    assert author.sees("Draft")
    save(author, file, STAGE.format(700) + 'furniture = [{ kind = "peg", at = [7, 4] }]')
    assert (author.scene.state.terms.target, len(author.scene.tray.tray.furniture)) == (700, 1)
    assert "Suggested target: 1,400" in author.texts()
    assert author.reports == ["Suggested target: 100", "Suggested target: 1,400"]


def test_a_mistake_is_shown_once_and_the_last_good_version_plays_on(author, file):
    run = author.scene
    save(author, file, STAGE.format(700) + "gose = 2")
    assert author.sees("gose")
    author.tap("Play the last good version")
    author.wait(2, dt=0.25)
    assert author.scene is run
    file.unlink()
    author.wait(1.5, dt=0.25)
    assert author.sees("cannot be read")
    save(author, file, STAGE.format(900))
    assert isinstance(author.scene, RunScene)
    assert author.scene.state.terms.target == 900


def test_a_file_keeps_nothing_and_can_be_played_again(author, file):
    assert play_arcade(author).completed
    author.wait(2.5, dt=0.25)
    author.tap("Again")
    assert author.scene.tray.stage.title == "Draft"
    assert (Progress(author.store).cleared(), author.store.history.count()) == ({}, 0)
    author.app.go_home()
    save(author, file, STAGE.format(900))
    assert (len(author.app.scenes), author.app.watchers) == (1, [])


@pytest.mark.parametrize(("stage", "words"), [("first-ligth", "first-light"), ("gone.toml", "cannot be read")])
def test_the_command_names_what_is_wrong_before_any_window_opens(stage, words, tmp_path, capsys):
    assert commands.run(["play", "arcade", "--stage", stage, "--data-dir", str(tmp_path)]) == 1
    assert words in capsys.readouterr().err


def test_only_arcade_has_stages():
    with pytest.raises(SystemExit) as stopped:
        commands.run(["play", "yamb", "--stage", "first-light"])
    assert stopped.value.code == 2


def test_a_stage_named_by_its_id_earns_stars_each_time_it_is_played(drive, tmp_path, monkeypatch):
    monkeypatch.setattr(workshop, "suggest_target", lambda stage: 100)
    (tmp_path / "data/levels").mkdir(parents=True)
    (tmp_path / "data/levels/mine.toml").write_text(STAGE.format(50).replace("first-light", "mine"))
    driver = drive(folder=tmp_path / "data")
    campaign = Campaign(driver.store)
    workshop.Workshop(driver.app, campaign, campaign.own[0], print).open(saves=True)
    for button in ("Again", "Done"):
        driver.settle()
        play_arcade(driver)
        driver.wait(2.5, dt=0.25)
        driver.tap(button)
    assert (list(Progress(driver.store).cleared()), driver.store.history.count()) == (["mine"], 2)
