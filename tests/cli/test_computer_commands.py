import datetime
import json

import pytest

from game.cli.main import main
from game.players import deal
from game.rules import deal_row, write_record
from played_games import played


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def advised(tmp_path, run):
    def advised(game, *moves, players=1, **keys):
        path = tmp_path / "match.json"
        record = {"format": 1, "game": game, "players": [{"name": "Ada"}] * players, "moves": moves, **keys}
        path.write_text(json.dumps(record))
        return json.loads(run("advise", "--json", path)[1])

    return advised


def test_advice_before_the_first_throw_is_the_bare_roll(advised):
    assert advised("classic")["moves"] == [{"move": "roll", "value": pytest.approx(254.5953, abs=0.0005)}]
    assert advised("ziltch", players=2)["moves"] == [{"move": "roll", "value": pytest.approx(0.543051, abs=1e-6)}]


def test_advice_is_best_first(advised):
    moves = advised("classic", "roll 3 3 1 2 6")["moves"]
    assert moves[0]["move"] == "keep 3 3"
    assert [move["value"] for move in moves] == sorted((move["value"] for move in moves), reverse=True)


def test_solo_ziltch_is_advised_in_goes_fewest_first(advised):
    advice = advised("ziltch", "roll 1 1 1 2 3 4", "keep 1 1 1")
    assert (advice["measure"], advice["moves"][0]["move"]) == ("goes", "stick")
    assert 1 < advice["moves"][0]["value"] < advice["moves"][-1]["value"]


@pytest.mark.parametrize(("game", "best"), [("classic", "score large_straight"), ("yamb", " straight")])
def test_a_typed_turn_of_real_dice_has_only_boxes_to_rank(advised, game, best):
    moves = [move["move"] for move in advised(game, "dice 2 3 4 5 6 throw 1", source="real")["moves"]]
    assert moves[0].endswith(best)
    assert all(move.startswith("score") for move in moves)


def test_a_finished_or_abandoned_match_has_nothing_to_rank(advised, run, tmp_path):
    assert advised("classic", "roll 1 2 3 4 5", abandoned=True)["moves"] == []
    path = tmp_path / "over.json"
    path.write_bytes(write_record(played("classic", "easy")))
    assert run("advise", path) == (0, "The match is over, so there is no move to rank.\n", "")


def test_advise_goes_on_past_a_bad_file(run, tmp_path):
    good = tmp_path / "good.json"
    good.write_text('{"format": 1, "game": "classic", "players": [{"name": "Ada"}], "moves": []}')
    status, out, _ = run("advise", "--json", tmp_path / "missing.json", good)
    assert (status, ["error" in json.loads(line) for line in out.splitlines()]) == (1, [True, False])


def test_simulate_repeats_with_its_seed_and_reports_in_the_order_given(run):
    words = "simulate", "--game", "classic", "--players", "easy,sharp", "--games", 30, "--json", "--seed"
    assert run(*words, 1) == run(*words, 1) != run(*words, 2)
    easy, sharp = json.loads(run(*words, 1)[1])["players"]
    assert (easy["level"], sharp["level"]) == ("easy", "sharp")
    assert easy["mean"] + 3 * easy["stderr"] < sharp["mean"]
    assert easy["win_rate"] + sharp["win_rate"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate --players easy,easy,easy,easy,easy,easy,easy,easy,easy", "1 to 8 players"),
        ("simulate --game yamb --columns sideways", "columns must be"),
        ("simulate --game ziltch --dice 6", 'no option "dice"'),
        ("deal --date 2026-02-30", "YYYY-MM-DD"),
        ("deal --date 01/02/2026", "YYYY-MM-DD"),
    ],
)
def test_bad_input_gets_one_message_that_names_the_cause(run, words, cause):
    status, out, error = run(*words.split())
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


def test_the_deal_keeps_its_dice_secret_until_asked(run):
    words = "deal", "--date", "2026-03-14", "--json"
    assert list(json.loads(run(*words)[1])) == ["date", "scores"]
    revealed = json.loads(run(*words, "--reveal")[1])
    assert list(revealed["scores"]) == ["easy", "normal", "sharp"]
    assert [len(turn) for turn in revealed["rows"]] == [3] * 13
    assert revealed["rows"][12][1] == list(deal_row(datetime.date(2026, 3, 14), 13, 2))


def test_the_hundred_computers_vary_from_easy_to_sharp():
    date = datetime.date(2026, 3, 14)
    scores = list(deal.field_scores(date))
    assert (len(scores), scores[0], scores[-1]) == (
        100,
        deal.level_score(date, "easy"),
        deal.level_score(date, "sharp"),
    )
    assert len(set(scores)) > 20
