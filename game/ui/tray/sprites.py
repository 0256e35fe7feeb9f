"""Keeps each die's images from frame to frame, and draws again only what has visibly changed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

import pygame
from pygame import Rect, Surface

from game.tray.cube import STANDARD_FACES, FaceSet
from game.ui.engine.painter import Painter
from game.ui.engine.theme import WHITE, Colour, faded
from game.ui.tray.camera import Placement
from game.ui.tray.die import Detail, Look, Sprite, axes_of, draw_die, face_in_view
from game.ui.tray.markings import Face
from game.ui.tray.shadow import draw_shadow, plain_shadow, shadow_centre
from game.ui.tray.sketch import DieSketch

_FAST = 0.045  # edges moved in a frame, beyond which a smooth outline cannot be seen
_SHADOW_TURN = math.cos(math.radians(4) / 2)  # a soft shadow need not follow a smaller turn
_FEW = 2  # moving dice that leave a frame time for a fine image
_CLEAR = 0.86  # edges from a badge to the middle of any other die
_DIMMED = (140, 146, 150)  # what a dimmed die's colours are multiplied by


class Mark(Enum):
    """Each has its own badge as well as its colour."""

    SCORING = ((255, 204, 64), "star-fill")
    COUNTED = ((255, 204, 64), "check-fat-fill")
    HINTED = ((120, 220, 255), "lightbulb-fill")
    DIMMED = (WHITE, "")

    def __init__(self, colour: Colour, icon: str) -> None:
        self.colour, self.icon = colour, icon


def top_face(faces: FaceSet, placement: Placement) -> Face:
    axes = placement.axes
    top = max(range(3), key=lambda axis: abs(axes[axis][2]))
    return face_in_view(faces, axes, top, placement.centre, placement.size)


@dataclass
class _Drawn:
    look: Look
    placement: Placement
    detail: Detail
    body: Sprite
    shadow: Surface
    shadow_of: Placement
    halos: dict[Colour, Surface] = field(default_factory=dict)

    @property
    def rect(self) -> Rect:
        return Rect(self.body.position, self.body.surface.size)

    @cached_property
    def corners(self) -> list[tuple[int, int]]:
        face = top_face(STANDARD_FACES, self.placement)
        corners = (face.centre + face.across * u + face.down * v for u in (-0.5, 0.5) for v in (-0.5, 0.5))
        return [(round(x), round(y)) for x, y in corners]

    @cached_property
    def dimmed(self) -> Surface:
        dimmed = self.body.surface.copy()
        dimmed.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return dimmed


def _halo(body: Surface, colour: Colour, edge: float) -> Surface:
    """A band of colour around the die's outline, and a glow beyond it."""
    outline = body.copy()
    outline.fill(faded(WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
    band, glow = round(edge * 0.07) + 1, round(edge * 0.3)
    size = body.width + 2 * glow, body.height + 2 * glow
    halo = Surface(size, pygame.SRCALPHA)
    halo.fill(faded(WHITE, 0))
    for step in range(12):
        shift = pygame.Vector2(band, 0).rotate(30 * step)
        halo.blit(outline, (glow + round(shift.x), glow + round(shift.y)), None, pygame.BLEND_RGBA_MAX)
    soft = pygame.transform.box_blur(pygame.transform.smoothscale(halo, (32, 32)), 2)
    halo.blit(pygame.transform.smoothscale(soft, size), (0, 0), None, pygame.BLEND_RGBA_MAX)
    halo.fill(faded(colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return halo


class DiceSprites:
    def __init__(self) -> None:
        self._drawn: dict[int, _Drawn] = {}
        self._sketched: dict[int, tuple[Look, Placement]] = {}
        self._still_paints = math.inf

    @property
    def refined(self) -> bool:
        return not self._sketched and all(drawn.detail is Detail.STILL for drawn in self._drawn.values())

    def show(
        self,
        looks: Mapping[int, Look],
        placements: Mapping[int, Placement],
        moving: set[int],
        late: bool,
        all_at_once: bool,
        may_sketch: bool,
    ) -> None:
        """A fine image takes ten times as long as a rough one, so a quiet frame makes one unless `all_at_once`.

        A browser, which `may_sketch`, has time for one only when nothing moves, and never for more.
        """
        all_at_once, spares_motion = all_at_once and not may_sketch, bool(moving) and (late or may_sketch)
        before = {die: drawn for die, drawn in self._drawn.items() if drawn.look == looks.get(die)}
        was_at = {die: placement for die, (_, placement) in self._sketched.items()}
        was_at |= {die: drawn.placement for die, drawn in before.items()}
        self._drawn, self._sketched = {}, {}
        changed = sum(was_at.get(die, placement) != placement for die, placement in placements.items())
        # The frame in which a throw ends has its result to show as well. A browser paints that one ahead, and again.
        may_refine = changed <= _FEW and bool(moving or self._still_paints > may_sketch)
        self._still_paints = 0 if moving else self._still_paints + 1
        for die, placement in sorted(placements.items(), key=lambda item: (item[1].z, item[1].y)):
            old, has_stopped = before.get(die), was_at.get(die) == placement
            refines = has_stopped and (may_refine or all_at_once) and not spares_motion
            if old and has_stopped and (old.detail is Detail.STILL or not refines):
                self._drawn[die] = old
                continue
            if refines:
                detail, may_refine = Detail.STILL, False
            elif may_sketch:
                self._sketched[die] = looks[die], placement
                continue
            elif die not in moving and (all_at_once or old is None):
                detail = Detail.STILL
            elif late and (old or die in moving):
                detail = Detail.LOW
            else:
                fast = old and math.dist(old.placement.centre, placement.centre) > _FAST * placement.edge
                detail = Detail.FAST if fast else Detail.SLOW
            body = draw_die(looks[die], placement.axes, placement.centre, placement.size, detail)
            self._drawn[die] = _Drawn(looks[die], placement, detail, body, *_shadow(placement, detail, old))

    def paint(self, painter: Painter, marks: Mapping[int, Mark], pressed: set[int], tray: Rect) -> None:
        """Lowest first, with every shadow beneath every die. No shadow falls outside the tray."""
        painter.floating, painter.clip = True, tray
        for drawn in self._drawn.values():
            painter.centred(drawn.shadow, shadow_centre(drawn.placement))
        for die, drawn in self._drawn.items():
            mark = marks.get(die)
            colour = WHITE if die in pressed else mark.colour if mark and mark.icon else None
            if colour and drawn.detail is Detail.STILL:
                if colour not in drawn.halos:
                    drawn.halos[colour] = _halo(drawn.body.surface, colour, drawn.placement.edge)
                halo = drawn.halos[colour]
                painter.image(halo, halo.get_rect(center=drawn.rect.center).topleft)
        painter.clip = None
        for die, drawn in self._drawn.items():
            painter.image(drawn.dimmed if marks.get(die) is Mark.DIMMED else drawn.body.surface, drawn.body.position)
        painter.floating = False
        if self._sketched:
            resting = tuple(drawn.placement for drawn in self._drawn.values())
            painter.sprites += [DieSketch(*each, tray, resting).as_sprite() for each in self._sketched.values()]

    def paint_badges(self, painter: Painter, marks: Mapping[int, Mark], labels: Mapping[int, str]) -> None:
        for die in self._drawn.keys() & (marks.keys() | labels.keys()):
            badge = Rect(0, 0, painter.px(28), painter.px(28))
            spots = sorted(self._badge_spots(die), key=lambda spot: spot[0] - spot[1])  # from the lower left
            if (mark := marks.get(die)) and mark.icon:
                badge.center = spots[-1]
                painter.disc(badge, mark.colour, painter.colours.ink, 1.5)
                painter.icon(mark.icon, badge.inflate(-painter.px(10), -painter.px(10)), painter.colours.ink)
            if label := labels.get(die):
                badge.center = spots[0]
                painter.box(badge, painter.colours.ink, 7, WHITE, 1.5)
                painter.text(label, badge, 19, WHITE, enlarge=False, passing=True)

    def _badge_spots(self, die: int) -> list[tuple[int, int]]:
        """At least two corners of its top face, without those that could pass for a neighbour's."""
        corners, edge = self._drawn[die].corners, self._drawn[die].placement.edge
        others = [drawn.placement.centre for other, drawn in self._drawn.items() if other != die]
        room = {corner: min((math.dist(corner, other) for other in others), default=edge) for corner in corners}
        enough = min(_CLEAR * edge, sorted(room.values())[-2])
        return [corner for corner in corners if room[corner] >= enough]


def _shadow(placement: Placement, detail: Detail, old: _Drawn | None) -> tuple[Surface, Placement]:
    """The shadow, and the placement that it was cast from."""
    if detail is Detail.LOW:
        return plain_shadow(math.ceil(placement.z), round(placement.edge)), placement._replace(z=-1)
    if detail is not Detail.STILL and old and old.shadow_of.edge == placement.edge:
        cast = old.shadow_of
        alike = abs(sum(a * b for a, b in zip(cast.orientation, placement.orientation, strict=True)))
        # A tumbling die's shadow keeps its place every frame, but its shape only every other.
        if (alike > _SHADOW_TURN and abs(cast.z - placement.z) < 0.1) or (
            detail is Detail.FAST and cast == old.placement
        ):
            return old.shadow, cast
    return draw_shadow(axes_of(placement.orientation), placement.z, placement.edge), placement
