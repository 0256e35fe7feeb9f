"""A player's own file may be older than a built-in one with its id."""

from pathlib import Path

from game.levels import library
from game.levels.library import load_library
from game.play.campaign import Campaign
from game.store.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"


def write(file, sample, old, new):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text((SAMPLES / sample).read_text("utf-8").replace(old, new), "utf-8")
    return file


def test_a_players_stage_keeps_its_id_and_runs_still_get_the_built_in_one(tmp_path):
    write(tmp_path / "levels/mine.toml", "stage-1.toml", '"moat"', '"Comet"')
    campaign = Campaign(Store(tmp_path, inline=True))
    assert [(stage.id, stage.title) for stage in campaign.own] == [("comet", "The Moat")]
    assert (campaign.shipped["comet"].id, campaign.shipped["comet"].title) == ("comet (built in)", "Comet")
    assert load_library().built_in["comet (built in)"].id == "comet"


def test_a_players_level_keeps_its_id_and_built_in_ones_still_wait_for_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "LEVELS", tmp_path / "shipped")
    write(tmp_path / "shipped/1.toml", "level-1.toml", "Make twelve", "New")
    later = write(tmp_path / "shipped/2.toml", "level-1.toml", '"make-twelve"', '"later"')
    lines = [line for line in later.read_text("utf-8").splitlines() if not line.startswith("prerequisites")]
    later.write_text("\n".join(['prerequisites = ["make-twelve"]', *lines]), "utf-8")
    levels = load_library([SAMPLES / "level-1.toml"]).levels
    assert (levels["make-twelve"].title, levels["make-twelve (built in)"].title) == ("Make twelve", "New")
    assert levels["later"].prerequisites == ("make-twelve (built in)",)


def test_a_players_level_and_a_new_stage_can_share_an_id(tmp_path):
    read = load_library([write(tmp_path / "mine.toml", "level-1.toml", '"make-twelve"', '"comet"')])
    assert (read.levels["comet"].title, read.stages["comet"].title, read.problems) == ("Make twelve", "Comet", [])


def test_an_id_that_was_always_built_in_is_still_refused(tmp_path):
    read = load_library([write(tmp_path / "mine.toml", "stage-1.toml", '"moat"', '"jackpot"')])
    assert read.stages["jackpot"].title == "Jackpot"
    assert ["duplicate" in problem.cause for problem in read.problems] == [True]
