import json
from dataclasses import replace

import calibrate_arcade
from balance import charms, runs
from balance.picking import WORTH_FILE
from game.levels.library import load_library
from game.players.thrower.player import skilled
from game.rules.run.charms import CHARMS
from game.rules.run.terms import ITEMS
from game.tray.launch import Tray


def bare_stages():
    """One tray for all, so that a few real throws fill the bank."""
    return {name: replace(stage, tray=Tray(13, 8)) for name, stage in load_library().stages.items()}


def test_it_gives_each_players_share_of_wins(monkeypatch, capsys):
    library = replace(load_library(), stages=bare_stages())
    monkeypatch.setattr(calibrate_arcade, "load_library", lambda: library)
    assert calibrate_arcade.main(["--runs", "1", "--seed", "1", "--json"]) == 0
    wins = json.loads(capsys.readouterr().out)["wins"]
    assert {way: set(shares) for way, shares in wins.items()} == {
        "full": {"skilled", "careless", "unaimed"},
        "short": {"novice"},
    }


def test_a_paired_comparison_finds_that_a_charm_with_nothing_to_act_on_is_a_dud():
    comparison = charms.Comparison(skilled(1), bare_stages(), runs=1, seed=1)
    assert comparison.worth("wrecker").times < charms.DUD_BELOW < comparison.worth("crown").times


def test_missed_bands_duds_and_musts_are_named():
    wins = {"full": {"skilled": 0.4, "careless": 0.3, "unaimed": 0.1, "flicking": 0.25}, "short": {"novice": 0.2}}
    assert runs.misses(wins) == [
        "random picks win at most 0.6 of that",
        "blind flicks at full power win at most 0.6 of that",
    ]
    worths = {name: charms.Worth({"wolf": 1.1, "crown": 3}.get(name, 1.6), 0) for name in CHARMS}
    assert charms.misses(worths) == ["wolf is a dud", "crown is a must"]


def test_the_skilled_player_knows_the_worth_of_everything():
    assert set(json.loads(WORTH_FILE.read_text())) == set(ITEMS)
