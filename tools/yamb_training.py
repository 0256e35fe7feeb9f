"""Teaches the Yamb network by self-play. See tools/build_yamb.py for the command.

The target for a card is its own estimate plus the decaying sum of the errors that the exact turn search finds on
the turns that follow, as in TD(lambda). The search averages over all dice, so the targets carry almost no luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.players.hands import hands_of, keeps_from, throws
from game.players.yamb.cards import (
    ANY_THROW_COLUMNS,
    BASIC_COLUMN_COUNT,
    BOX_COUNT,
    CALL,
    COLUMN_COUNT,
    DOWN,
    FROM_MIDDLE,
    HAND,
    MARK_POINTS,
    MIN_BOX,
    RETHROWN_HAND,
    TO_MIDDLE,
    UP,
    Cards,
    Endings,
    Floats,
    Ints,
    write,
)
from game.players.yamb.network import (
    FEATURE_COUNT,
    LATER_LAYERS,
    POINTS_PER_UNIT,
    Network,
    describe_cards,
    layer_shapes,
)
from game.players.yamb.turn import FORBIDDEN, House, Turn, scoring
from game.rules.five_dice import THROWS

GAMES_A_ROUND = {BASIC_COLUMN_COUNT: 48, COLUMN_COUNT: 20}  # played side by side; by the width of the network
DEFAULT_CARD_SHARE = 0.5
TRACE_DECAY = {BASIC_COLUMN_COUNT: 0.6, COLUMN_COUNT: 0.75}
STRAY_WRITES = 0.03  # so that the network also knows the cards that people make
CHOICE_NOISE = 0.7  # points; lets a slightly underrated cell be tried
MEMORY = 200_000  # positions
BATCH = 256
REPLAYS = 8  # how often a position is learned from, on average


@dataclass(frozen=True)
class Round:
    """The positions of some games and what to learn from each."""

    features: Floats
    targets: Floats
    default_strength: list[float]  # for each default game, its total with the luck taken out


class SelfPlay:
    def __init__(self, dice: int, rng: np.random.Generator) -> None:
        self.house, self.rng = House(dice), rng
        hands = hands_of(dice)
        self._cumulative_odds = hands.odds.cumsum(axis=1)
        options = [[hands.keep_index[keep] for keep in keeps_from(hand)] for hand in throws(dice)]
        self._keeps = np.array([row + row[:1] * (2**dice - len(row)) for row in options])

    def play(self, network: Network) -> Round:
        cards, is_default = self._deal_basic() if network.width == BASIC_COLUMN_COUNT else self._deal_club()
        games = np.arange(len(cards))
        strength = network.value(cards).astype(float)
        turns = []
        while len(games):
            endings = Endings.of(cards)
            turn = Turn(endings, network.value_after(endings), self.house)
            features, plain = describe_cards(cards, network.width)
            estimate = network.value(cards)
            turns.append((games, features, estimate - plain.sum(axis=1), turn.value - estimate))
            strength[games] += turn.value - estimate
            self._take_turn(cards, turn)
            games, cards = games[~cards.full], cards[~cards.full]

        errors_ahead = np.zeros(len(strength), np.float32)
        targets = []
        for games, _, correction, error in reversed(turns):
            errors_ahead[games] = error + TRACE_DECAY[network.width] * errors_ahead[games]
            targets.append((correction + errors_ahead[games]) / POINTS_PER_UNIT)
        inputs = np.concatenate([features for _, features, _, _ in reversed(turns)])
        return Round(inputs.reshape(len(inputs), -1), np.concatenate(targets), strength[is_default].tolist())

    def _deal_basic(self) -> tuple[Cards, Ints]:
        games = GAMES_A_ROUND[BASIC_COLUMN_COUNT]
        column_sets = self.rng.integers(1, 1 << BASIC_COLUMN_COUNT, games)
        floored = self.rng.random(games) < 0.3
        default = np.arange(int(games * DEFAULT_CARD_SHARE))
        column_sets[default], floored[default] = (1 << HAND) - 1, False
        return Cards.empty(column_sets[:, None] >> np.arange(COLUMN_COUNT) & 1 == 1, floored), default

    def _deal_club(self) -> tuple[Cards, Ints]:
        """Here the default card has every column. Half of all cards have the rethrown Hand, if they have Hand."""
        games = GAMES_A_ROUND[COLUMN_COUNT]
        in_game = self.rng.random((games, COLUMN_COUNT)) < self.rng.uniform(0.2, 0.9, (games, 1))
        floored = self.rng.random(games) < 0.3
        default = np.arange(int(games * DEFAULT_CARD_SHARE))
        in_game[default], floored[default] = True, False
        in_game[:, RETHROWN_HAND] = in_game[:, HAND] & (np.arange(games) % 2 == 1)
        in_game[:, HAND] &= ~in_game[:, RETHROWN_HAND]
        basic = np.flatnonzero(~in_game[:, BASIC_COLUMN_COUNT:].any(axis=1))
        in_game[basic, self.rng.choice([FROM_MIDDLE, TO_MIDDLE], len(basic))] = True
        return Cards.empty(in_game, floored), default

    def _throw(self, keeps: Ints) -> Ints:
        return np.asarray((self._cumulative_odds[keeps, :-1] < self.rng.random((len(keeps), 1))).sum(axis=1))

    def _take_turn(self, cards: Cards, turn: Turn) -> None:
        """Throws, calls and keeps as the search says, then writes on the cards in place."""
        card = np.arange(len(cards))
        hand, throw = self._throw(np.zeros_like(card)), np.zeros_like(card)
        lanes = np.column_stack([card, turn.call_lane])
        choice = self._noisy_best(np.where(lanes < 0, FORBIDDEN, turn.after_first_throw[hand[:, None], lanes]))
        lane, called = lanes[card, choice], choice - 1
        all_thrown = np.ones(len(cards), bool)
        for number in range(THROWS - 1):
            keeps = self._keeps[hand]
            values = turn.keeping[number][keeps, lane[:, None]]
            in_hand = np.where(all_thrown & (called < 0), turn.writing_rethrown[hand, card], FORBIDDEN)
            again = (throw == number) & (values.max(axis=1) > np.maximum(turn.writing[number][hand, lane], in_hand))
            keep = keeps[card, values.argmax(axis=1)]
            hand = np.where(again, self._throw(keep), hand)
            all_thrown = np.where(again, keep == 0, all_thrown)
            throw += again

        allowed = np.zeros((len(cards), COLUMN_COUNT, BOX_COUNT), bool)
        allowed[:, ANY_THROW_COLUMNS] = (called < 0)[:, None, None]
        allowed[(called < 0) & all_thrown, RETHROWN_HAND] = True
        allowed[(called < 0) & (throw == 0), HAND] = True
        allowed[card, CALL, called] = called >= 0
        values = np.where(allowed, turn.cell_values(card, hand, throw), FORBIDDEN)
        column, box = np.divmod(self._noisy_best(values.reshape(len(cards), -1)), BOX_COUNT)
        points = MARK_POINTS[scoring(self.house.dice, self.house.triple_bonus).mark[box, hand]]
        cards.columns[card, column], _ = write(cards.columns[card, column], box, points, cards.floored)

    def _noisy_best(self, values: Floats) -> Ints:
        noise = np.where(self.rng.random((len(values), 1)) < STRAY_WRITES, 20.0, CHOICE_NOISE)
        return np.asarray((values + noise * self.rng.gumbel(size=values.shape)).argmax(axis=1))


def new_network(rng: np.random.Generator) -> Network:
    weights = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in layer_shapes(BASIC_COLUMN_COUNT)]
    return Network(weights, [np.zeros(size, np.float32) for size in LATER_LAYERS])


def widened(basic: Network) -> Network:
    """A start for a club network: each half of a middle column is seen like the same half of Down or Up."""
    first = np.zeros((COLUMN_COUNT, FEATURE_COUNT, LATER_LAYERS[0]), np.float32)
    first[:BASIC_COLUMN_COUNT] = basic.weights[0].reshape(BASIC_COLUMN_COUNT, FEATURE_COUNT, -1)
    first[[FROM_MIDDLE, TO_MIDDLE, RETHROWN_HAND]] = first[[UP, DOWN, HAND]]
    first[[FROM_MIDDLE, TO_MIDDLE], MIN_BOX:BOX_COUNT] = first[[DOWN, UP], MIN_BOX:BOX_COUNT]
    return Network([first.reshape(-1, LATER_LAYERS[0]), *basic.weights[1:]], basic.biases)


class Learner:
    """Adam on the Huber loss. `average` follows the weights slowly, which removes the jitter of single steps."""

    def __init__(self, start: Network) -> None:
        arrays = start.weights + start.biases
        self._shapes = [array.shape for array in arrays]
        self._parameters = np.concatenate([array.ravel() for array in arrays])
        self._averaged = self._parameters.copy()
        self._gradient, self._momentum = np.zeros_like(self._parameters), np.zeros_like(self._parameters)
        self._spread = np.full_like(self._parameters, 1e-4)
        self._live, self._slopes = self._view(self._parameters), self._view(self._gradient)
        self.average = self._view(self._averaged)

    def _view(self, flat: Floats) -> Network:
        ends = np.cumsum([np.prod(shape) for shape in self._shapes])
        arrays = [part.reshape(shape) for part, shape in zip(np.split(flat, ends[:-1]), self._shapes, strict=True)]
        return Network(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def step(self, features: Floats, targets: Floats, rate: float) -> None:
        layers = [features]
        for weights, biases in zip(self._live.weights[:-1], self._live.biases, strict=False):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        error = layers[-1] @ self._live.weights[-1] + self._live.biases[-1] - targets[:, None]
        slope = np.clip(error, -0.1, 0.1) / len(targets)
        for depth in reversed(range(len(layers))):
            np.matmul(layers[depth].T, slope, out=self._slopes.weights[depth])
            slope.sum(axis=0, out=self._slopes.biases[depth])
            if depth:
                slope = slope @ self._live.weights[depth].T * (layers[depth] > 0)
        # The tiny offset keeps idle weights away from denormal numbers, which are many times slower.
        self._gradient += 1e-12
        self._momentum += 0.1 * (self._gradient - self._momentum)
        self._spread += 0.005 * (self._gradient**2 - self._spread)
        self._parameters -= rate * self._momentum / (np.sqrt(self._spread) + 1e-7)
        self._averaged += 0.02 * (self._parameters - self._averaged)


def train(start: Network, dice: int, rates: Floats, rng: np.random.Generator) -> Iterator[tuple[Network, Round]]:
    """Plays and learns one round for each learning rate, giving the network as it stands after each."""
    learner, self_play = Learner(start), SelfPlay(dice, rng)
    features, targets = np.zeros((MEMORY, len(start.weights[0])), np.float32), np.zeros(MEMORY, np.float32)
    seen = 0
    for rate in rates:
        played = self_play.play(learner.average)
        # Early targets go stale quickly, so the memory in use grows with experience.
        places = (seen + np.arange(len(played.targets))) % MEMORY
        features[places], targets[places] = played.features, played.targets
        seen += len(places)
        recent = min(MEMORY, max(len(places), seen // 8))
        for _ in range(REPLAYS * len(places) // BATCH):
            batch = (seen - 1 - rng.integers(recent, size=BATCH)) % MEMORY
            learner.step(features[batch], targets[batch], float(rate))
        yield learner.average, played
