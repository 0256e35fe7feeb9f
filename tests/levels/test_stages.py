import hashlib
import json
import random
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from game.cli.main import main
from game.levels.library import load_library
from game.levels.pools import FIRST_RUN, POOLS
from game.levels.stage import PAD
from game.rules import read_record, replay
from game.tray.kinds import TRAITS
from game.tray.launch import Launch
from game.tray.own_bumper import free_places, with_bumpers
from game.tray.throw import Throw
from game.tray.trials import Report, states, varied_launches

MANUAL = (Path(__file__).parents[2] / "docs" / "arcade.md").read_text("utf-8")
WRITING = (Path(__file__).parents[2] / "docs" / "stages.md").read_text("utf-8")
STAGES = load_library().stages


def example(language):
    return re.search(f"```{language}\n(.*?)```", WRITING, re.DOTALL)[1]


def problems(tmp_path, old, new):
    assert old in example("toml")
    file = tmp_path / "moat.toml"
    file.write_text(example("toml").replace(old, new), "utf-8")
    return [f"{problem.key}: {problem.cause}" for problem in load_library([file]).problems]


def test_the_format_1_samples_open_whole():
    samples = Path(__file__).parents[1] / "samples"
    stage = load_library([samples / "stage-1.toml"]).stages["moat"]
    assert (stage.title, stage.target, len(stage.tray.furniture)) == ("The Moat", 2000, 5)
    # 800 for the triple with one die doubled, 50 for the hits, 100 for the star and 1,000 for two spare goes.
    assert replay(read_record((samples / "record-arcade-1.json").read_bytes())).totals == (1950,)


def test_there_are_fourteen_different_stages_in_each_of_three_worlds():
    assert Counter(stage.world for stage in STAGES.values()) == {"neon": 14, "frost": 14, "space": 14}
    assert len({stage.tray for stage in STAGES.values()}) == 42


def test_the_format_2_sample_opens_whole():
    tray = load_library([Path(__file__).parents[1] / "samples/stage-2.toml"]).stages["moat"].tray
    assert (len(tray.furniture), tray.furniture[1].path, tray.furniture[2].when) == (6, ((12, 6),), "unlocked")


def test_every_stage_is_in_one_pool_of_its_own_world():
    pooled = [(name, world) for world, tiers in POOLS.items() for pool in tiers.values() for name in pool]
    assert sorted(pooled) == sorted((stage.id, stage.world) for stage in STAGES.values())


def test_the_first_stages_never_change_since_saved_runs_take_their_furniture():
    text = "".join(STAGES[name].file.read_text("utf-8") for name in FIRST_RUN)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "57c728703abbf486"


@pytest.mark.parametrize("stage", STAGES)
def test_every_kind_of_die_rests_flat_and_apart_and_the_same_when_resumed(stage):
    rng, report, tray = random.Random(1), Report(), STAGES[stage].tray
    trays = [*states(tray), with_bumpers(tray, [rng.choice(free_places(tray))])]
    for kinds in (["plain"], *([kind, "plain"] for kind in TRAITS if kind != "plain"), list(TRAITS)):
        throw = Throw(next(varied_launches(rng, [rng.choice(trays)], PAD, kinds=kinds))).finish()
        report.add(throw)
    again = Throw(Launch.from_json(json.loads(json.dumps(throw.launch.to_json())))).finish()
    assert (again.poses(), again.outcome()) == (throw.poses(), throw.outcome())
    assert (report.escaped, report.tilted, report.overlapping) == (0, 0, 0)
    assert report.settled_by(1) <= 3


def test_the_manuals_stage_passes_the_manuals_commands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("moat.toml").write_text(example("toml"), "utf-8")
    check, fairness, play = ([*shlex.split(line)[1:], "--json"] for line in example("sh").splitlines())
    assert play[:4] == ["play", "arcade", "--stage", "moat.toml"]
    assert main(check) == 0
    assert "moat" in [stage["id"] for stage in json.loads(capsys.readouterr().out)["stages"]]
    assert main([*fairness, "--seed", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["escaped"] == report["tilted"] == report["overlapping"] == 0


def test_the_manuals_records_replay():
    new, old = (replay(read_record(text)).totals for text in re.findall("```json\n(.*?)```", MANUAL, re.DOTALL))
    assert new == (800 + 2 * 25 + 200 + 100 * 2 * 3 + 100,)
    assert old == (800 + 2 * 25 + 100 + 2 * 500,)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[10, 7.4]", "[10, 7.5]", "furniture[4]: this bumper is outside the tray"),
        ("[10, 7.4]", "[3.9, 4]", "furniture[4]: this bumper blocks the release"),
        ("at = [10, 4], size = [3, 3], times", "at = [4, 4], size = [3, 3], times", "furniture[3]: this zone blocks"),
        ('"star", at = [6, 4]', '"wall", start = [2, 0], end = [9, 8]', "furniture[5]: this wall blocks the release"),
        ('"star", at = [6, 4]', '"wall", start = [9, 1], end = [9, 1]', "furniture[5]: this wall starts where it ends"),
        ('"star", at = [6, 4]', '"portal", at = [6, 4], to = [10, 7]', "furniture[5]: this portal comes out inside"),
        ('"star", at = [6, 4]', '"portal", at = [6, 4], to = [14, 4]', "furniture[5]: this portal is outside"),
        ("times = 3", "times = 3, colour = 1", "furniture[3].colour: unknown key"),
        ("goes = 3", "gose = 3", "gose: unknown key"),
        ("[10, 7.4]", "[nan, 4]", "furniture[4].at[1]: nan does not fit"),
        ('"The Moat"', '"  "', "title: blank"),
        ("[[12, 6]]", "[[12, 6], [12, 7]]", "furniture[2].path[2]: this pit is outside the tray"),
        ("[[12, 6]]", "[12]", "furniture[2].path[1]: 12 does not fit"),
        ('"unlocked"', '"open"', 'furniture[3].when: "open" is not a choice'),
        ('"target", at', '"peg", at', "furniture[3].when: nothing unlocks this stage"),
        ("at = [8, 2]", 'at = [8, 2], when = "unlocked"', "furniture[6].when: the stage cannot unlock"),
        ("times = 3", "times = 6", "furniture[3].times: 6 does not fit"),
        ("format = 2", "format = 3", "format: format 3 is newer"),
    ],
)
def test_a_faulty_stage_is_refused_with_its_cause(tmp_path, old, new, problem):
    (found,) = problems(tmp_path, old, new)
    assert found.startswith(problem)
