import json

import pytest

from game.cli.fairness import CHI_SQUARE_99
from game.cli.main import main
from game.paths import LEVELS
from game.tray import throw


def fairness(capsys, *args):
    status = main(["fairness", "--throws", "5", "--seed", "1", *args])
    return status, *capsys.readouterr()


def test_the_same_seed_gives_the_same_report(capsys):
    first, second = (json.loads(fairness(capsys, "--json")[1]) for _ in range(2))
    assert first == second
    assert sum(first["counts"]) == 30
    assert first["chi_square"] == pytest.approx(sum((count - 5) ** 2 / 5 for count in first["counts"]))
    assert 0.5 < first["settle_median_s"] <= first["settle_p99_s"] <= first["settle_max_s"] < 3
    assert first["escaped"] == first["tilted"] == first["overlapping"] == 0


def test_the_default_number_of_throws_catches_dice_whose_pips_are_not_turned(capsys, monkeypatch):
    def chi_square(*args):
        main(["fairness", "--seed", "1", "--json", *args])
        return json.loads(capsys.readouterr().out)["chi_square"]

    assert chi_square("--throws", "100") < CHI_SQUARE_99
    monkeypatch.setattr(throw, "_pip_turn", lambda start: ((0, 0, 1), 0))
    assert chi_square() > 3 * CHI_SQUARE_99


def test_a_stage_is_named_by_its_id_or_its_file(capsys):
    by_id = fairness(capsys, "--stage", "Bumper-Alley")
    assert by_id == fairness(capsys, "--stage", str(LEVELS / "arcade" / "04-bumper-alley.toml"))
    assert by_id != fairness(capsys)
    assert "Escaped: 0" in by_id[1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--stage", "bumper-ally"), "bumper-alley"),
        (("--stage", "no.toml"), "no.toml"),
        (("--throws", "9999999"), "1,000,000"),
    ],
)
def test_bad_input_gets_one_message(capsys, args, cause):
    status, out, err = fairness(capsys, *args)
    assert (status, out) == (1, "")
    assert cause in err
