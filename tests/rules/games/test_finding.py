import subprocess
import sys
import zipfile
from pathlib import Path

import game.rules.games


def test_the_games_are_found_in_a_zip_of_compiled_files_with_nothing_above_the_rules(tmp_path):
    with zipfile.PyZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writepy(
            Path(game.__file__).parent,
            filterfunc=lambda path: (
                Path(path).stem in ("game", "nesting", "text", "words") or "rules" in Path(path).parts
            ),
        )
    script = (
        "import sys; sys.path.insert(0, 'game.zip'); from game.rules import games; print(games.__file__, *games.GAMES)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    file, *names = done.stdout.split()
    assert file.startswith("game.zip") and file.endswith(".pyc")
    assert names == list(game.rules.games.GAMES)
