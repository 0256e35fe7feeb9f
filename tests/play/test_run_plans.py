import datetime
from dataclasses import replace
from itertools import pairwise

import pytest

from game.levels.bosses import BOSSES
from game.levels.pars import PARS
from game.levels.run_plan import draw_stages
from game.play.campaign import Campaign, unfinished_run
from game.play.chase import Chase, best_runs, board_of_way, chase_on
from game.play.match import Match
from game.play.run_picks import best_pick, toggled
from game.play.run_plans import new_run, new_stage
from game.play.unlocks import locked, newly_unlocked, unlocked
from game.rules import Player, replay
from game.rules.moves import Stick
from game.rules.run.moves import RunRoll, Take
from game.rules.run.terms import TOP_LEVEL, TWISTS
from game.store.kiosk import MIGRATIONS, Ledger
from game.store.outcome import Leaderboard, board_of
from game.store.store import Store
from tests.run_positions import after, run

RED, NOW = Player("Red"), datetime.datetime(2026, 3, 14, 18, tzinfo=datetime.UTC)
BANK_100 = RunRoll((1, 2, 3, 3, 6, 6)), Take((0,)), Stick()


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path, inline=True)


@pytest.fixture
def campaign(store):
    return Campaign(store)


def stages(campaign, way, seed="", now=NOW):
    return replay(new_run(campaign, way, [RED] * (2 if way == "party" else 1), now, seed)).options.stages


@pytest.mark.parametrize(("way", "each"), [("full", 4), ("daily", 4), ("short", 2), ("party", 2)])
def test_a_run_crosses_three_worlds_that_end_in_bosses_with_three_offers_between_stages(campaign, way, each):
    for seed in range(20):
        drawn = stages(campaign, way, str(seed), NOW + datetime.timedelta(seed))
        worlds = [campaign.shipped[terms.id].world for terms in drawn]
        assert worlds == ["neon"] * each + ["frost"] * each + ["space"] * each
        assert [terms.id in BOSSES and bool(terms.twist) for terms in drawn] == ([False] * (each - 1) + [True]) * 3
        assert [len(set(terms.offers)) for terms in drawn] == [3] * (3 * each - 1) + [0]
        charms = [charm for terms in drawn for charm in terms.offers[:2]]
        assert len(set(charms)) == len(charms)


@pytest.mark.parametrize("way", ["full", "short"])
def test_targets_always_rise_and_no_twist_comes_twice(campaign, way):
    met = set()
    for seed in range(200):
        drawn = draw_stages(way, str(seed), campaign.shipped, level=1 + seed % TOP_LEVEL)
        assert all(one.target < other.target for one, other in pairwise(drawn))
        twists = [terms.twist for terms in drawn if terms.twist]
        assert len(set(twists)) == 3
        met.update(twists)
    assert met == set(TWISTS)


def test_a_level_steepens_the_climb_but_starts_as_gently(campaign):
    first, third = (draw_stages("short", "1", campaign.shipped, level=level) for level in (1, 3))
    assert third[0] == first[0]
    assert third[-1].target == pytest.approx(first[-1].target * 2.25, rel=0.1)


def test_the_next_short_run_has_other_stages_and_charms_but_the_daily_run_stays(campaign):
    def names(drawn):
        return {name for terms in drawn for name in (terms.id, *terms.offers[:2])}

    campaign.progress.note_clear("first-light", 1, 900)
    daily = stages(campaign, "daily")
    for seed in range(10):
        before = campaign.last_met = stages(campaign, "short", str(seed))
        assert not names(before) & names(stages(campaign, "short", f"after {seed}"))
    assert stages(campaign, "daily") == daily


def test_the_highest_level_won_is_kept_for_each_way(store, campaign):
    for level in (2, 1):
        campaign.progress.note_win("short", level)
    assert [Campaign(store).progress.level_won(way) for way in ("short", "full")] == [2, 0]


def test_runs_differ_and_every_stage_comes_up(campaign):
    campaign.progress.note_clear("first-light", 1, 900)
    runs = [stages(campaign, "full", str(seed)) for seed in range(60)]
    assert len(set(runs)) == 60
    assert {terms.id for drawn in runs for terms in drawn} == {stage.id for stage in campaign.on_map} == set(PARS)


def test_stars_unlock_charms_but_leave_the_daily_run_as_it_is(campaign):
    def offered():
        return {item for seed in range(10) for terms in stages(campaign, "full", str(seed)) for item in terms.offers}

    daily, hidden = stages(campaign, "daily"), {charm.id for charm in locked(0)}
    assert not hidden & offered()
    for stage in campaign.on_map[:32]:
        campaign.progress.note_clear(stage.id, 3, 1000)
    assert hidden <= offered() & set(unlocked(campaign.progress.stars))
    assert stages(campaign, "daily") == daily != stages(campaign, "daily", now=NOW + datetime.timedelta(1))
    assert [charm.id for charm in newly_unlocked(6, 18)] == ["volcano", "meadow"]


def test_a_late_stage_cleared_in_a_run_opens_only_itself_and_the_next(campaign):
    assert [stage.id for stage in campaign.open_on_map({"mothership"})] == ["first-light", "mothership", "sun-eater"]


def test_a_newcomer_meets_the_plainest_boss_first(campaign):
    assert {stages(campaign, "short", str(seed))[1].id for seed in range(8)} == {"the-vault"}


def test_stars_and_stages_reached_under_the_first_rules_stay(store, campaign):
    for stage in campaign.built_in[:8]:
        campaign.progress.note_clear(stage.id, 2, 1000)
    later = Campaign(store)
    opened = later.open_on_map(later.progress.cleared())
    assert later.progress.stars == 16
    assert all(stage in opened for stage in later.built_in[:9])
    assert later.on_map[-1] not in opened


def test_a_players_own_stage_keeps_its_id_and_never_enters_a_run(tmp_path, store):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/mine.toml").write_text('kind = "stage"\nid = "the-vault"\ntitle = "Mine"\ntarget = 500\n')
    campaign = Campaign(store)
    alone = replay(new_stage(campaign, campaign.own[0], RED, NOW))
    in_a_run = replace(alone, options=type(alone.options)("full", alone.options.stages))
    assert [campaign.stage_of(state).title for state in (alone, in_a_run)] == ["Mine", "The Vault"]


def test_banked_points_count_on_the_ways_own_table_when_a_run_is_ended_early(store, campaign):
    match = Match(new_run(campaign, "full", [RED], NOW), store)
    match.play(*BANK_100, *BANK_100[:2])
    match.leave()
    assert unfinished_run(store).id == match.record.id
    match.abandon()
    board = board_of_way("full")
    assert (board_of(match.record), store.history.boards()) == (board, [board])
    assert chase_on(store, board, NOW.date()).to_beat(0) == (1, "Red", 100)
    assert store.history.high_scores(Leaderboard("arcade")) == []
    (entered,) = Ledger(store.database("kiosk", MIGRATIONS)).enter(match.record, NOW.date())
    assert (entered.board, entered.points) == (board, 100)


def test_only_daily_runs_of_the_day_compete(store, campaign):
    tomorrow = NOW + datetime.timedelta(1)
    for began, ended, goes in ((NOW, NOW, 1), (NOW, tomorrow, 2), (tomorrow, tomorrow, 3)):
        record = replace(new_run(campaign, "daily", [RED], began), moves=BANK_100 * goes, abandoned=True)
        store.history.add(record, ended)
    assert [score.value for score in best_runs(store, board_of_way("daily"), tomorrow.date())] == [300]


def test_the_chase_names_the_next_score_up_and_the_rank_or_the_shortfall():
    chase = Chase([("Ana", 900), ("Bo", 500)], places=2)
    assert [chase.to_beat(total) for total in (0, 500, 501, 901)] == [*[(2, "Bo", 500)] * 2, (1, "Ana", 900), None]
    assert [chase.rank(total) for total in (500, 501, 901)] == [None, 2, 1]
    assert (chase.shortfall(400), Chase().rank(50), Chase().rank(0)) == (100, 1, None)


def test_a_tap_moves_a_triple_whole_and_leaves_something_that_scores():
    state = after(run(), "roll 4 4 4 1 2 3")
    assert best_pick(state).dice == (0, 1, 2, 3)
    assert toggled(state, (0, 1, 2, 3), 1).dice == (3,)
    assert toggled(state, (3,), 2).dice == (0, 1, 2, 3)
    assert (toggled(state, (3,), 3), toggled(state, (3,), 4)) == (None, None)
