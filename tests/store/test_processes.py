"""Real processes, killed or running side by side. Run as a script, this file is those processes."""

import itertools
import os
import signal
import subprocess
import sys
from pathlib import Path

from game.store.files import move
from game.store.store import Store
from tests.store.matches import posix_only, sprint

ROOT = Path(__file__).parents[2]
FINISHED = sprint(players=[{"name": "Red", "profile": "p"}])


def start(*arguments):
    command = [sys.executable, "-m", "tests.store.test_processes", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def kill_at_each_step(folder):
    """Record a match in folder/N, killed at the Nth call on the disk or the database, until one gets through."""
    for step in itertools.count():
        store = Store(Path(folder, str(step)), inline=True)
        store.saves.write(FINISHED)
        if os.fork() == 0:
            calls = itertools.count()

            def watch(frame, event, called, step=step, calls=calls):
                wanted = ("execute", "executemany", "write", "fsync", "replace", "unlink", "close")
                if event == "c_call" and called.__name__ in wanted and next(calls) == step:
                    os.kill(os.getpid(), signal.SIGKILL)

            sys.setprofile(watch)
            store.finalise(FINISHED)
            os._exit(0)
        if os.wait()[1] == 0:
            return


def play_many(folder, name):
    store = Store(Path(folder))
    print("ready", flush=True)
    input()
    for number in range(15):
        for match_id in (f"{name}{number}", f"both{number}"):
            store.finalise(sprint(players=[{"name": "Red", "profile": "p"}], id=match_id))
        store.profiles.create(f"{name}{number}")
        store.change_settings(music_volume=number / 20)
    store.close()
    print(store.take_notices())


def hold(folder):
    store = Store(Path(folder))
    print(store.saves.claim(FINISHED), flush=True)
    input()


@posix_only
def test_a_match_counts_exactly_once_wherever_its_recording_is_killed(tmp_path):
    with start("kill_at_each_step", tmp_path) as killer:
        assert killer.wait() == 0
    fates = set()
    for folder in tmp_path.iterdir():
        fates.add((any(folder.glob("games/*.json")), any(folder.glob("recording/*.json"))))
        store = Store(folder, inline=True)
        for record in store.saves.unfinished():
            assert (record, store.history.count()) == (FINISHED, 0)
            store.finalise(record)
        counted = (store.history.count(), store.history.tallies("p")[0].played, sum(store.history.faces().people))
        assert (counted, store.take_notices(), list(folder.rglob("*.json"))) == ((1, 1, 12), [], [])
    assert fates == {(True, False), (False, True), (False, False)}


def test_two_copies_on_one_new_folder_lose_nothing_and_count_nothing_twice(tmp_path):
    with start("play_many", tmp_path, "a") as one, start("play_many", tmp_path, "b") as other:
        assert [copy.stdout.readline() for copy in (one, other)] == ["ready\n"] * 2
        for copy in (one, other):
            print(file=copy.stdin, flush=True)
        assert [copy.stdout.read() for copy in (one, other)] == ["[]\n"] * 2
    store = Store(tmp_path)
    assert (store.history.count(), store.history.tallies("p")[0].played, len(store.profiles.all())) == (45, 45, 30)
    assert (store.settings.music_volume, store.saves.unfinished(), store.take_notices()) == (0.7, [], [])


def test_a_match_that_another_copy_records_first_is_no_failure_to_save(tmp_path, monkeypatch):
    one, other = Store(tmp_path, inline=True), Store(tmp_path, inline=True)

    def move_second(source, target):
        monkeypatch.undo()
        other.finalise(FINISHED)
        return move(source, target)

    monkeypatch.setattr("game.store.saves.move", move_second)
    one.finalise(FINISHED)
    assert (one.history.count(), one.take_notices(), list(tmp_path.rglob("*.json"))) == (1, [], [])


def test_a_killed_copy_gives_up_its_match(tmp_path):
    store = Store(tmp_path)
    with start("hold", tmp_path) as holder:
        assert holder.stdout.readline() == "True\n"
        assert not store.saves.claim(FINISHED)
        holder.kill()
    assert store.saves.claim(FINISHED)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
