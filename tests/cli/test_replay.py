import json
import subprocess
import sys
from dataclasses import replace

import pytest

from game.cli.main import main
from game.rules import write_record
from positions import record

WON = record("ziltch", "hand 2000", "ziltch", players=["Zoë", "Red\x1b[2J"], goal=2000, source="real")


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return str(folder / name)


def test_the_card_names_the_winner_and_keeps_escapes_off_the_terminal(tmp_path, capsys):
    assert main(["replay", saved(tmp_path, "won.json", write_record(WON))]) == 0
    printed = capsys.readouterr().out
    assert "Zoë wins." in printed and "2000" in printed and "\x1b" not in printed


def test_replay_goes_on_past_bad_files_in_order(tmp_path, capsys):
    files = [saved(tmp_path, "bad.json", b"{"), str(tmp_path / "missing.json"), str(tmp_path)]
    assert main(["replay", "--json", *files, saved(tmp_path, "won.json", write_record(WON))]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ["error" in line for line in lines] == [True, True, True, False]
    assert lines[3]["winners"] == [0]


def test_an_abandoned_match_is_not_over(tmp_path, capsys):
    main(["replay", "--json", saved(tmp_path, "left.json", write_record(replace(WON, abandoned=True)))])
    result = json.loads(capsys.readouterr().out)
    assert (result["over"], result["winners"]) == (False, [])


@pytest.mark.parametrize("words", [["dance"], ["replay"], ["--size", "big"], ["play", "poker"]])
def test_bad_usage_is_status_2(words):
    with pytest.raises(SystemExit) as ended:
        main(words)
    assert ended.value.code == 2


def test_replay_loads_no_graphics_or_physics(tmp_path):
    script = (
        "import sys; from game.cli.main import main; main(sys.argv[1:]); print({'pygame', 'pymunk'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, "replay", "--json", saved(tmp_path, "won.json", write_record(WON))]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.endswith("set()\n")


def test_a_name_typed_with_a_separate_accent_is_printed_like_any_other(tmp_path, capsys):
    printed = []
    for name in ("Zoë", "Zoe\u0308"):
        main(["replay", saved(tmp_path, "one.json", write_record(record("classic", players=[name])))])
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
