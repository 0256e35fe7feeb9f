"""The stage under the dice. While nothing moves it is one opaque picture, on which dice are quickest to draw."""

from collections.abc import Collection, Hashable, Sequence

from pygame import Rect, Surface

from game.levels.stage import World
from game.tray.cube import Point
from game.tray.furniture import Area, Piece
from game.tray.launch import Tray
from game.ui.engine import images
from game.ui.engine.compositor import paint
from game.ui.engine.motion import ease_in_out, lerp
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE, mix
from game.ui.screens.shared.stage import changing_art, furniture_art, glow
from game.ui.screens.shared.stage.furniture_art import Plan
from game.ui.screens.shared.stage.worlds import LOOKS, OWN

_CHANGE_SECONDS = 0.5


class Floor:
    def __init__(self) -> None:
        self._before: Tray | None = None
        self._seconds = 0.0
        self._settled: tuple[Hashable, Surface] | None = None

    @property
    def changing(self) -> bool:
        return self._before is not None

    def change_from(self, before: Tray | None) -> None:
        """Pieces slide and fade from how they stood in that tray. None ends any change at once."""
        self._before, self._seconds = before, 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._seconds >= _CHANGE_SECONDS:
            self._before = None

    def paint(
        self, painter: Painter, plan: Plan, wall: int, pad: Area, world: World, sockets: Sequence[Point] = ()
    ) -> None:
        """`sockets` are marked as places for the player's bumper."""
        well = plan.rect.inflate(wall, wall)
        on_floor = Plan(plan.rect.move(-well.x, -well.y), plan.tray)
        fixed = tuple(piece for piece in plan.tray.furniture if not furniture_art.changes(piece))
        key = "floor", well.size, plan.tray.width, fixed, world, painter.theme.high_contrast
        bare = images.cache.get(key, lambda: _draw_bare(painter, well, on_floor, pad, world))
        if self._before is not None:
            painter.image(bare, well.topleft)
            self._paint_change(painter, plan, world, self._before)
        elif len(fixed) == len(plan.tray.furniture) and not sockets:
            painter.image(bare, well.topleft)
        else:
            look = key, plan.tray, len(sockets)
            if self._settled is None or self._settled[0] != look:
                self._settled = look, _furnished(bare, on_floor, world, sockets)
            painter.image(self._settled[1], well.topleft)

    def _paint_change(self, painter: Painter, plan: Plan, world: World, before: Tray) -> None:
        share = ease_in_out(self._seconds / _CHANGE_SECONDS)
        old, new = dict(before.standing()), dict(plan.tray.standing())
        painter.clip = plan.rect
        for index, piece in furniture_art.in_layers(old | new):
            if not furniture_art.changes(piece) or isinstance(piece, furniture_art.FLEETING):
                continue
            opacity = 1.0 if index in old and index in new else share if index in new else 1 - share
            at = plan.at(self.place(index, piece, old))
            painter.centred(furniture_art.picture(piece, plan.edge, world), at, round(255 * opacity))
        painter.clip = None

    def place(self, index: int, piece: Piece, old: dict[int, Piece] | None = None) -> Point:
        """Where a piece is drawn just now, on its way to where it stands."""
        if self._before is None:
            return piece.at
        start = (old or dict(self._before.standing())).get(index, piece).at
        share = ease_in_out(self._seconds / _CHANGE_SECONDS)
        return lerp(start[0], piece.at[0], share), lerp(start[1], piece.at[1], share)


def _draw_bare(painter: Painter, well: Rect, plan: Plan, pad: Area, world: World) -> Surface:
    """The felt painted so far, with all that never changes."""
    floor, light, tray = Surface(well.size, 0, 32), LOOKS[world].light, plan.tray
    beneath = [sprite._replace(x=sprite.x - well.x, y=sprite.y - well.y) for sprite in painter.sprites]
    paint(floor, beneath, [floor.get_rect()])
    furniture_art.draw_stage(floor, plan, pad, world, plain=painter.theme.high_contrast)
    tube = (-0.4, light, 0), (-0.06, light, 70), (-0.02, mix(light, WHITE, 0.6), 255), (0.03, light, 255)
    rim = glow.box(plan.edge, (tray.width, tray.depth), 0.2, *tube, (0.1, light, 0))
    plan.stamp(floor, rim, (tray.width / 2, tray.depth / 2))
    return floor


def _furnished(bare: Surface, plan: Plan, world: World, sockets: Collection[Point]) -> Surface:
    floor = bare.copy()
    floor.set_clip(plan.rect)
    furniture_art.draw_changing(floor, plan, world)
    for place in sockets:
        plan.stamp(floor, changing_art.dot(plan.edge, OWN), place)
    floor.set_clip(None)
    return floor
