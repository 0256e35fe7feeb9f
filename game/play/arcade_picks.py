"""In Arcade the pick is always legal: the best is made for the player, and a tap moves to the nearest other."""

from game.play.nearest_pick import nearest_pick
from game.rules.games.arcade import ArcadeState
from game.rules.moves import Faces


def best_pick(state: ArcadeState) -> Faces:
    return max(state.picks(), key=lambda pick: pick[1])[0]


def toggled(state: ArcadeState, pick: Faces, face: int, adding: bool) -> Faces | None:
    return nearest_pick(state.picks(), pick, face, adding)
