from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean

import numpy as np
import pytest

import yamb_training
from game.players import tables
from game.players.advice import StrategyError
from game.players.hands import throws
from game.players.yamb import advise, plan, sharp
from game.players.yamb.cards import BASIC_COLUMN_COUNT, COLUMN_COUNT, FREE, Endings
from game.players.yamb.directed import directed_value
from game.players.yamb.network import Network
from game.players.yamb.turn import House, scoring
from game.rules.five_dice import Turn
from game.rules.games.yamb import ALL_COLUMNS, BOXES, YambCard, YambColumn, YambOptions, YambState, points
from game.rules.moves import THROW, Call, FinalDice, Keep, Roll, Score

LEVELS = ("easy", "normal", "sharp")
BASIC = ALL_COLUMNS[:5]
COLUMN_SETS = [columns for size in range(1, 6) for columns in combinations(BASIC, size)]
CLUB_RULES = {"three_of_a_kind_bonus": 20, "rethrown_hand": True, "long_last_turn": True}
WRITTEN = dict(zip(BOXES, (4, 6, 9, 12, 15, 12, 25, 9, 46, 22, 48, 56, 0), strict=True))


def after(state, *moves):
    for move in moves:
        state, _ = state.play(move)
    return state


def nearly_full(dice=5, floor_product=False, written=WRITTEN, rules=(), last_call=None, **open_boxes):
    columns = tuple(
        YambColumn(name, floor_product, tuple(None if box in boxes else written[box] for box in BOXES))
        for name, boxes in open_boxes.items()
    )
    state = YambState.start(1, YambOptions(tuple(open_boxes), dice, floor_product, **dict(rules)))
    turns_left = sum(map(len, open_boxes.values()))
    return replace(state, cards=(YambCard(columns),), round=state.rounds - turns_left, last_call=last_call)


def cards_of(state):
    return sharp.cards_of(state.card.columns, state.options)


def self_play(levels, options, seed):
    """Each (position, move, next position) of a game."""
    rng, state = Random(seed), YambState.start(len(levels), options)
    while not state.over:
        for move in plan(state, levels[state.seat], rng):
            if move == THROW:
                move = Roll(tuple(rng.randint(1, 6) for _ in range(state.dice_to_throw)))
            before, state = state, after(state, move)
            yield before, move, state


@cache
def by_brute_force(state, move):
    """A move's expected total from the rules alone, sharing nothing with Sharp's search."""
    if move == THROW:
        outcomes = throws(state.dice_to_throw).items()
        return sum(ways * best_total(forget_keep(after(state, Roll(faces)))) for faces, ways in outcomes) / (
            6**state.dice_to_throw
        )
    if isinstance(move, Keep):
        kept = replace(state, turn=replace(state.turn, dice=move.faces, kept=move.faces))
        ways_on = [kept, *(after(kept, Call(box)) for box in kept.callable_boxes)]
        return max((by_brute_force(way, THROW) for way in ways_on if way.refusal(THROW) is None), default=-np.inf)
    return best_total(after(state, move))


def forget_keep(state):
    return replace(state, turn=replace(state.turn, kept=()))


@cache
def best_total(state):
    if state.over:
        return state.totals[0]
    return max(by_brute_force(state, move) for move in state.legal_moves() if move != THROW or not state.turn.throws)


@pytest.mark.parametrize(("column", "value"), [("down", 138.1133), ("up", 138.1324)])
def test_sharp_reaches_the_exact_value_of_a_lone_column(column, value):
    advice = advise(YambState.start(1, YambOptions((column,))))
    assert advice.exact
    assert advice.best.value == pytest.approx(value, abs=0.00005)


@pytest.mark.parametrize(
    "state",
    [
        nearly_full(call=["straight"], hand=["yamb"]),
        nearly_full(dice=6, free=["min"]),
        nearly_full(up=["ones"], written=WRITTEN | {"max": 12, "min": 20, "sixes": 18}),
        nearly_full(down=["max"], floor_product=True, written=WRITTEN | {"min": 24}),
        nearly_full(call=[], directed=["three_of_a_kind"], last_call="three_of_a_kind", rules=CLUB_RULES),
    ],
    ids=["call and hand", "six dice", "negative product", "floored product", "directed with house rules"],
)
def test_the_end_of_a_game_is_valued_as_brute_force_values_it(state):
    state = after(state, Roll((1, 2, 3, 3, 5, 6)[: state.dice_count]))
    advice = advise(state)
    assert advice.exact
    assert len(advice.choices) > 20
    for choice in advice.choices:
        assert choice.value == pytest.approx(by_brute_force(state, choice.move), abs=1e-6), choice.move


@pytest.mark.parametrize("dice", [5, 6])
@pytest.mark.parametrize("columns", COLUMN_SETS, ids="+".join)
def test_every_level_finishes_every_card_with_legal_moves(columns, dice):
    options = YambOptions(columns, dice, floor_product=COLUMN_SETS.index(columns) % 2 == 0)
    *_, (_, _, end) = self_play(LEVELS, options, seed=dice)
    assert end.over


@pytest.mark.parametrize("seed", range(12))
def test_every_level_finishes_club_cards_with_legal_moves(seed):
    rng = Random(seed)
    chosen = {ALL_COLUMNS[4 + seed % 4], *rng.sample(ALL_COLUMNS[3:], seed % 3)}
    columns = tuple(name for name in ALL_COLUMNS if name in chosen or (name == "call" and "directed" in chosen))
    rules = {key: value for key, value in CLUB_RULES.items() if rng.random() < 0.7}
    levels = LEVELS if seed < 9 else [LEVELS[seed % 3]]
    *_, (_, _, end) = self_play(levels, YambOptions(columns, 5 + seed // 4 % 2, **rules), seed)
    assert end.over


def test_a_rethrown_hand_has_five_tries_at_66_on_a_long_last_turn():
    state = nearly_full(hand=["straight"], rules=CLUB_RULES)
    assert advise(state).best.value - state.card.total == pytest.approx(66 * (1 - (1 - 240 / 6**5) ** 5))


def test_a_directed_turn_is_short_and_leaves_the_long_turn_to_the_last_box():
    def to_come(state):
        assert advise(state).exact
        return advise(state).best.value - state.card.total

    both = nearly_full(call=[], to_middle=["straight"], directed=["yamb"], last_call="yamb", rules=CLUB_RULES)
    apart = nearly_full(free=["yamb"]), nearly_full(free=["straight"], rules=CLUB_RULES)
    assert to_come(both) == pytest.approx(sum(map(to_come, apart)))


def test_the_search_reaches_the_boxes_that_the_rules_allow():
    for _, move, state in self_play(["easy"], YambOptions(("down", "up", "from_middle", "to_middle")), seed=1):
        if isinstance(move, Score):
            reachable = cards_of(state).reachable_boxes()[0]
            for column in state.card.columns:
                boxes = np.flatnonzero(reachable[sharp.place_of(column.name, state.options)])
                assert tuple(BOXES[box] for box in boxes) == column.next_boxes


@pytest.mark.parametrize(
    ("state", "exact"),
    [
        (YambState.start(1, YambOptions(("down",), rethrown_hand=True)), True),
        (YambState.start(1, YambOptions(("down",), three_of_a_kind_bonus=20)), False),
        (YambState.start(1, YambOptions(("up",), long_last_turn=True)), False),
        (nearly_full(up=BOXES[:9], rules={"three_of_a_kind_bonus": 20}), True),
        (nearly_full(call=["yamb"], directed=["yamb"]), False),
        (nearly_full(call=[], directed=["ones", "yamb"], last_call="yamb"), False),
        (nearly_full(call=[], directed=["yamb"]), True),
    ],
)
def test_values_are_called_exact_only_where_no_rule_upsets_them(state, exact):
    assert advise(state).exact == exact


@pytest.mark.parametrize("dice", [5, 6])
def test_the_estimate_of_directed_is_close_to_the_exact_value_of_a_fixed_order(dice):
    empty = cards_of(YambState.start(1, YambOptions(("free",)))).columns[:, FREE]
    exact = advise(YambState.start(1, YambOptions(("down",), dice))).best.value
    assert directed_value(empty, False, House(dice))[0] == pytest.approx(exact, abs=1)


@pytest.mark.parametrize("level", LEVELS)
def test_everybody_uses_a_long_last_turn_and_a_rethrown_hand(level):
    fourth = Turn((1, 2, 3, 5, 5), throws=4)
    state = replace(nearly_full(free=["yamb"], rules=CLUB_RULES), turn=fourth)
    assert plan(state, level, Random(0)) == [Keep((5, 5)), THROW]
    state = replace(nearly_full(hand=["straight"], rules=CLUB_RULES), turn=replace(fourth, kept=(5,)))
    assert plan(state, level, Random(0)) == [Keep(()), THROW]


@pytest.mark.parametrize("floor_product", [False, True])
def test_the_search_sees_a_written_box_as_the_rules_do(floor_product):
    for before, move, state in self_play(["easy"], YambOptions(ALL_COLUMNS[:7], 6, floor_product), seed=1):
        if isinstance(move, Score):
            endings = Endings.of(cards_of(before))
            same = (endings.cards_after().columns == cards_of(state).columns).all(axis=(1, 2))
            banked = 0 if move.box in ("max", "min") else before.previews()[move]
            assert state.card.total - before.card.total - banked in endings.extra[same]


def test_the_search_scores_every_hand_of_six_dice_as_the_rules_do():
    assert scoring(6, 20).won.tolist() == [
        [[points(box, hand, throw, 20) for hand in throws(6)] for box in BOXES] for throw in (1, 2, 3)
    ]


def test_updating_the_network_for_one_ending_equals_running_it_afresh():
    network = Network.load(5, COLUMN_COUNT)
    for before, move, _ in self_play(["normal"], YambOptions(ALL_COLUMNS[:7]), seed=2):
        if isinstance(move, Score):
            endings = Endings.of(cards_of(before))
            assert network.value_after(endings) == pytest.approx(network.value(endings.cards_after()), abs=0.01)


def test_each_level_beats_the_one_below_and_sharp_averages_over_1100():
    def average(level, games):
        return mean(list(self_play([level], YambOptions(), seed))[-1][2].totals[0] for seed in range(games))

    easy, normal, best = average("easy", 20), average("normal", 20), average("sharp", 16)
    assert easy + 80 < normal < best - 80
    assert best > 1100


def test_the_levels_keep_their_order_on_the_full_card():
    easy, normal, best = (
        mean(list(self_play([level], YambOptions(ALL_COLUMNS, 6), seed))[-1][2].totals[0] for seed in range(3))
        for level in LEVELS
    )
    assert easy < normal < best
    assert best > 2900


def test_advice_lists_every_move_that_leads_somewhere():
    state = after(YambState.start(1), Roll((4, 4, 1, 4, 6)), Keep((4, 4)))
    pointless = {Keep((4, 4)), Keep((1, 4, 4, 4, 6))}
    assert {choice.move for choice in advise(state).choices} == set(state.legal_moves()) - pointless
    assert not advise(state).exact


def test_with_real_dice_any_open_call_cell_is_weighed():
    state = after(YambState.start(1, YambOptions(("call",))), FinalDice((2, 2, 2, 2, 2), 3))
    assert advise(state).best.move == Score("yamb", "call")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("dice", "box"), [((2, 3, 4, 5, 6), "straight"), ((6, 6, 6, 6, 6), "yamb")])
def test_nobody_throws_away_a_finished_pattern(level, dice, box):
    moves = plan(after(YambState.start(1), Roll(dice)), level, Random(0))
    assert THROW not in moves
    assert moves[-1].box == box


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_writes_a_zero_while_a_throw_could_still_fill_the_last_box(level):
    state = replace(nearly_full(free=["yamb"]), turn=Turn((1, 2, 3, 5, 5), throws=2))
    assert plan(state, level, Random(0)) == [Keep((5, 5)), THROW]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_four_equal_dice_are_not_broken_up_while_a_box_wants_them(level):
    state = after(nearly_full(down=["sixes"], call=["yamb"]), Roll((3, 3, 3, 3, 5)))
    assert plan(state, level, Random(0)) == [Call("yamb"), Keep((3, 3, 3, 3)), THROW]


def test_without_its_tables_only_sharp_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "TABLES", tmp_path)
    tables.load_array.cache_clear()
    sharp._search.cache_clear()
    sharp._search_others.cache_clear()
    state = after(YambState.start(1), Roll((1, 2, 3, 4, 5)))
    with pytest.raises(StrategyError, match=r"yamb_five_dice\.npz is missing"):
        plan(state, "sharp", Random(0))
    assert plan(state, "normal", Random(0))[-1].box == "straight"


def test_self_play_teaches_a_new_network(monkeypatch):
    monkeypatch.setitem(yamb_training.GAMES_A_ROUND, BASIC_COLUMN_COUNT, 8)
    rng = np.random.default_rng(0)
    rounds = yamb_training.train(yamb_training.new_network(rng), 5, np.full(24, 2e-3), rng)
    strength = [mean(played.default_strength) for _, played in rounds]
    assert mean(strength[-3:]) > mean(strength[:3]) + 30


def test_a_widened_network_starts_with_the_basic_ones_values_and_can_be_trained(monkeypatch):
    monkeypatch.setitem(yamb_training.GAMES_A_ROUND, COLUMN_COUNT, 4)
    basic, cards = Network.load(5, BASIC_COLUMN_COUNT), cards_of(YambState.start(1))
    wide = yamb_training.widened(basic)
    assert wide.value(cards) == pytest.approx(basic.value(cards), abs=0.01)
    ((_, played),) = yamb_training.train(wide, 5, np.full(1, 1e-3), np.random.default_rng(0))
    assert min(played.default_strength) > 1900
