import itertools
import json
import math
import random
from collections import Counter
from pathlib import Path

import pytest

from game.tray.cube import REACH, ROTATIONS, UNTURNED, Pose, about, inverse, multiply, showing, side_up
from game.tray.impacts import Surface
from game.tray.launch import MAX_SPEED, BadLaunch, Launch, Tray, casual_velocity, release, scattering
from game.tray.placing import gather, lay, resting
from game.tray.throw import STEP, Throw, steer
from game.tray.trials import TRAYS, Report, deepest_overlap, inspect, outside, shaken, varied_launches

TRAY = Tray(12, 8)
SAMPLES = Path(__file__).parents[1] / "samples"


def launch(seed=0, velocity=(25, 4), count=6):
    rng = random.Random(seed)
    return release(TRAY, shaken(gather(TRAY, count, (2, 4)), rng), velocity, rng)


def run(slices):
    try:
        while True:
            next(slices)
    except StopIteration as done:
        return done.value


def angle_between(a, b):
    return 2 * math.acos(min(1, abs(multiply(a, inverse(b))[0])))


@pytest.mark.parametrize("velocity", [(0, 0), (40, 9)])
def test_the_24_rotations_give_each_face_four_times_and_never_change_the_motion(velocity):
    start = scattering(release(TRAY, {0: Pose(6, 4, 1.7, UNTURNED)}, velocity, random.Random(1)), velocity)
    throws = [Throw(start.with_rotations([rotation])).finish() for rotation in range(24)]
    assert Counter(throw.values()[0] for throw in throws) == dict.fromkeys(range(1, 7), 4)
    assert len({(throw.steps, throw.poses()[0][:3]) for throw in throws}) == 1


def test_a_release_draws_all_24_rotations_evenly():
    rng = random.Random(2)
    drawn = Counter(release(TRAY, {0: Pose(6, 4, 1.7, UNTURNED)}, (0, 0), rng).dice[0].rotation for _ in range(4800))
    assert sum((drawn[rotation] - 200) ** 2 / 200 for rotation in range(len(ROTATIONS))) < 41.6


def test_no_die_escapes_tilts_overlaps_or_rolls_for_long():
    report = inspect(itertools.islice(varied_launches(random.Random(3)), 140))
    assert (report.escaped, report.tilted, report.overlapping) == (0, 0, 0)
    assert report.settled_by(1) < 2


def test_eight_dice_released_from_one_spot_in_the_smallest_tray_come_apart():
    rng = random.Random(4)
    report = inspect(release(Tray(7, 7), shaken([(0, 0)] * 8, rng), (-900, -900), rng) for _ in range(8))
    assert (report.escaped, report.tilted, report.overlapping) == (0, 0, 0)
    assert report.settled_by(1) < 3


def test_the_inspection_sees_an_overlap_an_escape_and_a_tilt():
    assert deepest_overlap(TRAY, [resting((3, 3), 1), resting((3.9, 3.2), 2)]) == pytest.approx(0.1)
    assert deepest_overlap(TRAY, [resting((3, 3), 1), resting((4.01, 3.2), 2)]) == 0
    assert outside(TRAY, resting((0.4, 3), 1))
    assert not outside(TRAY, resting((0.5, 3), 1))
    in_the_air, report = Throw(launch()), Report()
    report.add(in_the_air)
    assert report.tilted == 1


def test_a_saved_launch_repeats_exactly_whatever_the_frame_rate():
    start = launch()
    again = Throw(Launch.from_json(json.loads(json.dumps(start.to_json()))))
    for seconds in (0.016, 0.02, 0.52, 0.6, 9):
        again.advance_to(seconds)
    assert again.launch == start
    assert again.poses() == Throw(start).finish().poses()


@pytest.mark.parametrize(
    "change",
    [
        {"velocity": [1e9, 0, 0]},
        {"spin": [math.nan, 0, 0]},
        {"position": [13, 4, 1]},
        {"orientation": [0, 0, 0, 0]},
        {"rotation": 24},
        {"id": 1},
        {"colour": "red"},
    ],
)
def test_an_absurd_saved_die_is_refused(change):
    saved = launch().to_json()
    saved["dice"][0].update(change)
    with pytest.raises(BadLaunch):
        Launch.from_json(saved)


@pytest.mark.parametrize(
    "change", [{"version": 4}, {"elasticity": 1.5}, {"dice": []}, {"tray": {"width": 1e6, "depth": 8}}, {"tray": 3}]
)
def test_an_absurd_or_newer_saved_throw_is_refused(change):
    with pytest.raises(BadLaunch):
        Launch.from_json(launch().to_json() | change)


def test_the_hardest_flick_is_capped_and_keeps_its_direction():
    for die in launch(velocity=(0, -5000)).dice:
        assert math.hypot(*die.velocity[:2]) <= MAX_SPEED
        assert die.velocity[1] < -40


@pytest.mark.parametrize("seed", range(6))
def test_the_pips_never_jump_and_finish_turning_before_a_die_lands(seed):
    rng = random.Random(seed)
    lying = lay(TRAY, dict(enumerate(range(1, 7))), rng)
    throw = Throw(release(TRAY, lying, casual_velocity(TRAY, lying, rng), rng))
    before = lying
    while not throw.at_rest:
        landed = any(impact.surface is Surface.FELT for impact in throw.step())
        assert not landed or throw.seconds > 0.25
        now = throw.poses()
        assert max(angle_between(now[die].orientation, before[die].orientation) for die in now) < 100 * STEP
        before = now


def test_a_die_does_not_twist_as_it_stops():
    throw = Throw(launch(count=1))
    turns = [throw.poses()[0].orientation for _ in iter(lambda: throw.step() is None or throw.at_rest, True)]
    assert angle_between(turns[-4], throw.poses()[0].orientation) < math.radians(2)


def test_a_throw_reports_felt_wood_and_dice_and_is_louder_when_harder():
    gentle, hard = (Throw(launch(velocity=(speed, 0))).advance_to(9) for speed in (24, 50))
    assert {impact.surface for impact in hard} == {Surface.FELT, Surface.WOOD, Surface.DIE}
    loudest = [max(each.strength for each in heard if each.surface is Surface.WOOD) for heard in (gentle, hard)]
    assert 0 < loudest[0] < loudest[1] <= 1


@pytest.mark.parametrize("faces", [(1, 2, 3, 4, 5, 6), (4, 5, 6, 7, 8, 9), (0, 0, 1, 1, 2, 2)])
def test_steering_lands_the_wanted_faces_with_the_same_motion(faces):
    start, wanted = launch(5), dict(enumerate(faces[:5]))
    plain, steered = Throw(start).finish(), Throw(run(steer(start, wanted, random.Random(0), faces))).finish()
    assert steered.values(faces) == wanted | {5: plain.values(faces)[5]}
    assert [pose[:3] for pose in steered.poses().values()] == [pose[:3] for pose in plain.poses().values()]


@pytest.mark.parametrize("count", range(1, 9))
def test_gathered_and_laid_dice_are_apart_and_inside_any_tray(count):
    rng = random.Random(count)
    values = {die: die % 6 + 1 for die in range(count)}
    for tray in (tray for tray in TRAYS if count <= 6 or tray.depth >= 3 * 2 * REACH):  # seven dice take three rows
        places = gather(tray, count, (-5, 99))
        assert len(places) == count
        assert all(math.dist(a, b) >= 2 * REACH - 1e-9 for a, b in itertools.combinations(places, 2))
        laid = lay(tray, values, rng)
        assert {die: side_up(pose.orientation) + 1 for die, pose in laid.items()} == values
        for poses in (list(laid.values()), list(shaken(places, rng).values())):
            assert deepest_overlap(tray, poses) == 0
            assert not any(outside(tray, pose) for pose in poses)


def test_opposite_sides_add_up_to_seven():
    for side in range(6):
        assert side_up(multiply(about((1, 0, 0), math.pi), showing(side))) + 1 == 7 - (side + 1)


def thirds(speed, scatters, throws=40):
    """The shares of dice that end in the near, middle and far third, after flicks let go about the middle."""
    rng, tray, ends = random.Random(1), Tray(9.5, 5.5), Counter()
    for _ in range(throws):
        at = rng.uniform(0.3, 0.75) * tray.width, rng.uniform(0.3, 0.7) * tray.depth
        velocity = speed, speed * rng.uniform(-0.25, 0.25)
        start = release(tray, shaken(gather(tray, 5, at), rng), velocity, rng)
        throw = Throw(scattering(start, velocity) if scatters else start).finish()
        ends.update(int(3 * pose.x / tray.width) for pose in throw.poses().values())
    return [ends[third] / ends.total() for third in range(3)]


def test_a_hard_flick_scatters_over_the_whole_tray():
    assert thirds(25, scatters=False)[2] > 0.55
    assert all(0.15 < share < 0.5 for speed in (25, 50) for share in thirds(speed, scatters=True))


def test_a_gentle_throw_is_left_as_it_is():
    assert scattering(launch(velocity=(8, 0)), (8, 0)) == launch(velocity=(8, 0))


@pytest.mark.parametrize(("version", "faces"), [(1, [2, 6]), (3, [4, 5])])
def test_a_saved_throw_of_each_version_ends_on_the_faces_that_it_always_did(version, faces):
    saved = json.loads((SAMPLES / f"launch-{version}.json").read_text("utf-8"))
    start = Launch.from_json(saved)
    assert start.to_json() == saved
    assert list(Throw(start).finish().values().values()) == faces
