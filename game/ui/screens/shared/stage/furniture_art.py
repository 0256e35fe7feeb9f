"""Draws a stage from above: its floor and fixed furniture as one picture, and the pieces that light up."""

import cmath
import itertools
import math
import random
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.levels.stage import World
from game.tray.cube import Point
from game.tray.furniture import (
    PORTAL_RADIUS,
    WALL_RADIUS,
    Area,
    Bumper,
    Glue,
    Ice,
    Link,
    Magnet,
    Peg,
    Piece,
    Pit,
    Portal,
    Star,
    Target,
    Wall,
    Wind,
    Zone,
    on_throw,
)
from game.tray.launch import Tray
from game.ui.engine import fonts, images
from game.ui.engine.i18n import _
from game.ui.engine.theme import WHITE, Colour, faded, mix
from game.ui.screens.shared.stage import changing_art, glow
from game.ui.screens.shared.stage.worlds import BLACK, GOLD, LINK, LOOKS, OWN, ZONE_COLOURS, Look, scatter_stars, wash

_ICE: Colour = (150, 220, 255)
_SNOW: Colour = (150, 176, 208)  # darker than snow, so that white dice stand out on it
_WELL: Colour = (170, 120, 255)
PORTAL: Colour = (90, 255, 150)
_CORNER = 0.4
_LAYERS = (Ice, Glue, Wind, Magnet, Zone, Pit, Portal, Wall, Peg, Bumper, Link, Target, Star)
_GLOW = 0.6  # edges that a piece's picture reaches beyond it
FLEETING = Star | Link | Target
"""These can change in the middle of a throw."""


@dataclass(frozen=True)
class Plan:
    """A tray's felt on a surface."""

    rect: Rect
    tray: Tray
    shift: Point = (0.0, 0.0)
    """Added to every place."""

    @property
    def edge(self) -> float:
        return self.rect.width / self.tray.width

    def at(self, point: Point) -> Point:
        x, y = point[0] + self.shift[0], point[1] + self.shift[1]
        return self.rect.x + x * self.edge, self.rect.bottom - y * self.rect.height / self.tray.depth

    def stamp(self, surface: Surface, image: Surface, point: Point, opacity: int = 255) -> None:
        if opacity < 255:
            image = image.copy()
            image.set_alpha(opacity)
        x, y = self.at(point)
        surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


def changes(piece: Piece) -> bool:
    """Whether it can look different from one throw to the next. Stars are back for each."""
    special = (isinstance(piece, Zone) and piece.once) or (isinstance(piece, Bumper) and piece.own)
    return special or bool(piece.path) or piece.when != "always" or isinstance(piece, Link | Target)


def in_layers(pieces: Mapping[int, Piece]) -> list[tuple[int, Piece]]:
    return sorted(pieces.items(), key=lambda item: _LAYERS.index(type(item[1])))


def draw_stage(surface: Surface, plan: Plan, pad: Area, world: World, plain: bool = False) -> None:
    """Everything that never changes. `plain` leaves the floor bare."""
    if not plain:
        _floor(surface.subsurface(plan.rect), plan.edge, world)
    _pad(surface, plan, pad, LOOKS[world])
    for _index, piece in in_layers(dict(enumerate(plan.tray.furniture))):
        if not changes(piece):
            _draw(surface, plan, piece, world)


def draw_changing(surface: Surface, plan: Plan, world: World) -> None:
    """What stands for this whole throw and may not for the next, with the signs of what is to come."""
    tray, edge = plan.tray, plan.edge
    now, coming = dict(tray.standing()), dict(tray.after().standing())
    for _index, piece in in_layers(now):
        if changes(piece) and not isinstance(piece, FLEETING):
            plan.stamp(surface, picture(piece, edge, world), piece.at)
    for index, piece in coming.items():
        if now.get(index) != piece and isinstance(piece, changing_art.OUTLINED):
            _draw_ghost(surface, plan, piece, now.get(index))
    links = [now[index].at for index in tray.unlit() if index in now]
    for start, end in itertools.pairwise(links):
        _draw_trail(surface, plan, start, end, LINK, 110)
    for piece in tray.furniture:
        if piece.when == "unlocked" and not tray.unlocked:
            _draw_prize(surface, plan, on_throw(piece, tray.throws), world)


def _draw_prize(surface: Surface, plan: Plan, prize: Piece, world: World) -> None:
    """What unlocking the stage will bring."""
    if isinstance(prize, Portal):
        plan.stamp(surface, picture(prize, plan.edge, world), prize.at, 80)
        plan.stamp(surface, changing_art.padlock(plan.edge), prize.at)
    elif isinstance(prize, Zone):
        (x, y), tray = prize.at, plan.tray
        if any(isinstance(other, Zone) and other.holds(x, y) for _index, other in tray.standing()):
            y = min(y + prize.size[1] / 2, tray.depth - 0.4)
        if not any(isinstance(other, Zone) and other.path for other in tray.furniture):  # dots would mean two things
            _draw_ghost(surface, plan, prize, None)
        plate = changing_art.tag(plan.edge, f"×{prize.times}", ZONE_COLOURS[prize.times], "lock-fill")
        plan.stamp(surface, plate, (x, y))


def picture(piece: Piece, edge: float, world: World) -> Surface:
    """One piece, centred on its place."""
    x, y = piece.at
    if isinstance(piece, Wall):
        half = abs(piece.start[0] - x), abs(piece.start[1] - y)
    elif isinstance(piece, Portal):
        half = abs(piece.to[0] - x) + PORTAL_RADIUS, abs(piece.to[1] - y) + PORTAL_RADIUS
    elif isinstance(piece, Area):
        half = piece.size[0] / 2, piece.size[1] / 2
    else:
        half = (0.0, 0.0) if isinstance(piece, Star | Link) else (piece.radius, piece.radius)
    shape = piece if isinstance(piece, Wall | Portal) else replace(piece, at=(0.0, 0.0), path=())

    def draw() -> Surface:
        width, height = (2 * math.ceil((length + _GLOW) * edge) for length in half)
        sheet = images.blank((width, height))
        left, bottom = width / edge / 2 - shape.at[0], height / edge / 2 - shape.at[1]
        _draw(sheet, Plan(sheet.get_rect(), Tray(width / edge, height / edge), (left, bottom)), shape, world)
        return sheet

    return images.cache.get(("piece", shape, edge, world), draw)


def fleeting_picture(tray: Tray, index: int, edge: float, taken: Collection[int] = ()) -> Surface | None:
    """A star, target or link, given what the throw under way has `taken`. None once it is gone."""
    piece, gone = tray.furniture[index], index in taken or index in tray.spent
    if isinstance(piece, Link):
        chain = [each for each in tray.locks() if isinstance(tray.furniture[each], Link)]
        is_next = index == next((each for each in tray.unlit() if each not in taken), None)
        return changing_art.link(edge, chain.index(index) + 1, gone, is_next)
    if gone:
        return None
    return changing_art.target(edge, piece.radius) if isinstance(piece, Target) else star(edge)


def fleeting(tray: Tray) -> dict[int, Piece]:
    """The stars, targets and links to draw. Lit links are out of play, and still shown."""
    lit = {index: tray.furniture[index] for index in tray.locks() if index in tray.spent}
    return {index: piece for index, piece in (lit | dict(tray.standing())).items() if isinstance(piece, FLEETING)}


def _draw_ghost(surface: Surface, plan: Plan, piece: changing_art.OUTLINED, now: Piece | None) -> None:
    colour = changing_art.colour_of(piece)
    for place in changing_art.outline(piece):
        plan.stamp(surface, changing_art.dot(plan.edge, colour), place)
    if now is not None:
        _draw_trail(surface, plan, now.at, piece.at, colour, 170, leaving=now)


def _draw_trail(
    surface: Surface, plan: Plan, start: Point, end: Point, colour: Colour, opacity: int, leaving: Piece | None = None
) -> None:
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    arrow = glow.arrow_head(max(2, round(plan.edge * 0.3)), heading, colour)
    for place in changing_art.along(start, end, 0.5)[2:-1]:
        if not (isinstance(leaving, Area) and leaving.holds(*place)):
            plan.stamp(surface, arrow, place, opacity)


def _draw(surface: Surface, plan: Plan, piece: Piece, world: World) -> None:
    match piece:
        case Ice() | Glue() | Wind():
            _patch(surface, plan, piece)
        case Zone():
            _zone(surface, plan, piece)
        case Pit():
            plan.stamp(surface, changing_art.pit(plan.edge, piece.size), piece.at)
        case Magnet():
            _well(surface, plan, piece)
        case Portal():
            _portal(surface, plan, piece)
        case Wall() if piece.when != "always":
            plan.stamp(surface, changing_art.gate(plan.edge, piece, WALL_RADIUS), piece.at)
        case Wall():
            _wall(surface, plan, piece, LOOKS[world])
        case Peg() | Bumper():
            shadow = glow.halo(plan.edge * (piece.radius + 0.35), BLACK, 220)
            plan.stamp(surface, shadow, (piece.at[0] + 0.1, piece.at[1] - 0.12))
            plan.stamp(surface, post(piece, plan.edge, LOOKS[world]), piece.at)


def thumbnail(size: tuple[int, int], tray: Tray, pad: Area, world: World) -> Surface:
    def draw() -> Surface:
        sheet = images.blank(size)
        sheet.fill(LOOKS[world].felt.cloth)
        plan = Plan(sheet.get_rect(), tray)
        draw_stage(sheet, plan, pad, world)
        draw_changing(sheet, plan, world)
        for index, piece in fleeting(tray).items():
            if image := fleeting_picture(tray, index, plan.edge * 1.2):
                plan.stamp(sheet, image, piece.at)
        sheet.blit(images.rounded_box(size, WHITE, size[1] // 12, None, 0), special_flags=pygame.BLEND_RGBA_MIN)
        return sheet

    return images.cache.get(("stage", size, tray, world), draw)


def star(edge: float) -> Surface:
    return glow.star(max(2, round(edge * 0.86)), GOLD, (170, 96, 0))


def post(piece: Peg | Bumper, edge: float, look: Look, lit: bool = False) -> Surface:
    radius, soft = piece.radius, 1 / edge
    if isinstance(piece, Peg):
        rim, cap = mix(look.light, BLACK, 0.3), mix(look.light, WHITE, 0.6)
        stops = (0, WHITE, 255), (radius * 0.55, cap, 255), (radius, rim, 255), (radius + soft, look.light, 90)
        return glow.disc(edge, *stops, (radius + soft + 0.22, look.light, 0))
    hue = OWN if piece.own else look.bumper
    colour = mix(hue, WHITE, 0.65) if lit else hue
    dark = mix(colour, BLACK, 0.1 if lit else 0.72)
    dome = glow.disc(
        edge,
        (radius * 0.68, dark, 255),
        (radius * 0.76, mix(colour, WHITE, 0.3), 255),
        (radius, colour, 255),
        (radius + soft, colour, 220 if lit else 120),
        (radius + soft + 0.18, hue, 150 if lit else 40),
        (radius + soft + (0.8 if lit else 0.45), hue, 0),
    )

    def draw() -> Surface:
        """A bolt and no rings, so that nobody takes it for a target."""
        marked, bolt = dome.copy(), fonts.icon("lightning-fill", max(4, round(edge * radius * 1.15)), GOLD)
        marked.blit(bolt, bolt.get_rect(center=marked.get_rect().center))
        return marked

    return images.cache.get(("bumper", edge, radius, hue, lit), draw)


def _floor(floor: Surface, edge: float, world: World) -> None:
    look = LOOKS[world]
    if world == "neon":
        lines, width = images.blank(floor.size), max(1, round(edge / 50))
        for step in range(1, round(max(floor.size) / edge)):
            lines.fill(faded(look.light, 26), (round(step * edge), 0, width, floor.height))
            lines.fill(faded(look.light, 26), (0, round(step * edge), floor.width, width))
        floor.blit(lines)
    elif world == "frost":
        rng = random.Random(1)
        for _each in range(26):
            flake = fonts.icon("snowflake", max(4, round(edge * rng.uniform(0.25, 0.6))), look.light)
            flake.set_alpha(34)
            floor.blit(flake, (rng.random() * floor.width, rng.random() * floor.height))
    else:
        wash(floor, (0.35, 0.3, (56, 10, 80)), (0.8, 0.75, (0, 36, 80)))
        scatter_stars(floor, 90, edge / 26, 200)


def _pad(surface: Surface, plan: Plan, pad: Area, look: Look) -> None:
    size = pad.size[0] - 0.3, pad.size[1] - 0.3
    stops = (-0.6, look.light, 16), (-0.06, look.light, 40), (-0.03, look.light, 150), (0, look.light, 0)
    plan.stamp(surface, glow.box(plan.edge, size, _CORNER, *stops), pad.at)
    upright = pad.size[0] > pad.size[1]
    arrow = glow.arrow_head(round(plan.edge), math.pi / 2 * upright, look.light)
    for step in (-0.55, 0, 0.55):
        place = pad.at[0] + step * (not upright), pad.at[1] + step * upright
        plan.stamp(surface, arrow, place, round(70 + 70 * step))


def _patch(surface: Surface, plan: Plan, patch: Ice | Glue | Wind) -> None:
    edge, rng = plan.edge, random.Random(2)
    if isinstance(patch, Ice):
        stops = (-0.9, _ICE, 80), (-0.08, _ICE, 130), (-0.03, WHITE, 200), (0.01, _ICE, 0)
        sheet = glow.box(edge, patch.size, _CORNER, *stops)
        for _each in range(round(patch.size[0] * patch.size[1] * 0.45)):
            length = rng.uniform(0.15, 0.55)
            glint = glow.capsule(edge, (length, -length), (0, WHITE, 130), (0.035, WHITE, 0))
            place = (
                rng.uniform(0.05, 0.95) * (sheet.width - glint.width),
                rng.uniform(0.05, 0.95) * (sheet.height - glint.height),
            )
            sheet.blit(glint, place)
        plan.stamp(surface, sheet, patch.at)
    elif isinstance(patch, Glue):
        plan.stamp(
            surface, glow.box(edge, patch.size, min(patch.size) / 4, (-0.2, _SNOW, 190), (0.1, _SNOW, 0)), patch.at
        )
        for x, y in _spread(patch, 0.62):
            lump = glow.halo(edge * rng.choice((0.3, 0.4, 0.5)), mix(_SNOW, WHITE, 0.5), 150)
            plan.stamp(surface, lump, (x + rng.uniform(-0.15, 0.15), y + rng.uniform(-0.15, 0.15)))
    else:
        plan.stamp(surface, glow.box(edge, patch.size, _CORNER, (-0.5, _ICE, 44), (0.05, _ICE, 0)), patch.at)
        arrow = glow.arrow_head(max(2, round(edge * 0.7)), math.radians(patch.heading), _ICE)
        for place in _spread(patch, 1.2):
            plan.stamp(surface, arrow, place, 150)


def _spread(area: Area, step: float) -> list[Point]:
    """An even grid of places over the area, about `step` apart."""
    columns, rows = (max(1, round(length / step)) for length in area.size)
    return [
        (
            area.at[0] + area.size[0] * ((column + 0.5) / columns - 0.5),
            area.at[1] + area.size[1] * ((row + 0.5) / rows - 0.5),
        )
        for column in range(columns)
        for row in range(rows)
    ]


def _zone(surface: Surface, plan: Plan, zone: Zone) -> None:
    colour, edge = ZONE_COLOURS[zone.times], plan.edge
    tube = mix(colour, WHITE, 0.65)
    inside = (-1.0, colour, 26), (-0.35, colour, 60), (-0.11, colour, 130), (-0.08, tube, 255), (-0.03, tube, 255)
    light = glow.box(
        edge, zone.size, min(_CORNER, *zone.size) / 2, *inside, (0, colour, 130), (0.12, colour, 40), (0.4, colour, 0)
    )
    plan.stamp(surface, light, zone.at)
    size = max(6, round(edge * min(1.5, min(zone.size) / 2)))
    space = size * 3, size * 2
    shade, label = (
        fonts.fit_text(f"×{zone.times}", space, (size, size), ink, "center", "black", False).image
        for ink in (mix(colour, BLACK, 0.85), colour)
    )
    for step in range(8):  # an outline, so that the label reads on snow
        nudge = cmath.rect(0.07, step * math.tau / 8)
        plan.stamp(surface, shade, (zone.at[0] + nudge.real, zone.at[1] + nudge.imag))
    plan.stamp(surface, label, zone.at)
    if zone.once:
        plate = changing_art.tag(edge, _("Once a go"), colour, "ticket-fill")
        plan.stamp(surface, plate, (zone.at[0], zone.at[1] - zone.size[1] / 2 + 0.3))


def _well(surface: Surface, plan: Plan, magnet: Magnet) -> None:
    radius = magnet.radius
    plan.stamp(
        surface,
        glow.disc(
            plan.edge, (0, BLACK, 255), (radius * 0.3, BLACK, 220), (radius * 0.5, _WELL, 70), (radius, _WELL, 0)
        ),
        magnet.at,
    )
    for share, opacity in ((0.36, 230), (0.52, 160), (0.73, 110), (1, 80)):
        ring = radius * share
        plan.stamp(
            surface,
            glow.disc(plan.edge, (ring - 0.05, _WELL, 0), (ring, _WELL, opacity), (ring + 0.04, _WELL, 0)),
            magnet.at,
        )
    for turn in range(8):
        angle = (turn + 0.5) * math.tau / 8
        place = magnet.at[0] + radius * 0.86 * math.cos(angle), magnet.at[1] + radius * 0.86 * math.sin(angle)
        plan.stamp(surface, glow.arrow_head(max(2, round(plan.edge * 0.42)), angle + math.pi, _WELL), place, 200)


def _portal(surface: Surface, plan: Plan, portal: Portal) -> None:
    edge, radius = plan.edge, PORTAL_RADIUS
    span = portal.to[0] - portal.at[0], portal.to[1] - portal.at[1]
    arrow = glow.arrow_head(max(2, round(edge * 0.34)), math.atan2(span[1], span[0]), PORTAL)
    steps = round(math.hypot(*span) / 0.55)
    for step in range(2, steps):
        plan.stamp(surface, arrow, (portal.at[0] + span[0] * step / steps, portal.at[1] + span[1] * step / steps), 130)
    deep = mix(PORTAL, BLACK, 0.7)
    rings = (
        (0, BLACK),
        (0.3, deep),
        (0.36, PORTAL),
        (0.42, deep),
        (0.6, deep),
        (0.66, PORTAL),
        (0.72, deep),
        (0.93, WHITE),
    )
    stops = ((radius * share, colour, 255) for share, colour in rings)
    plan.stamp(surface, glow.disc(edge, *stops, (radius, PORTAL, 200), (radius + 0.5, PORTAL, 0)), portal.at)
    plan.stamp(
        surface, glow.disc(edge, (0, PORTAL, 10), (0.42, PORTAL, 70), (0.5, PORTAL, 230), (0.6, PORTAL, 0)), portal.to
    )


def _wall(surface: Surface, plan: Plan, wall: Wall, look: Look) -> None:
    span = wall.end[0] - wall.start[0], wall.start[1] - wall.end[1]
    middle = (wall.start[0] + wall.end[0]) / 2, (wall.start[1] + wall.end[1]) / 2
    light, radius = look.light, WALL_RADIUS
    stops = (0, WHITE, 255), (radius * 0.4, light, 255), (radius, mix(light, BLACK, 0.45), 255)
    clip = surface.get_clip()
    surface.set_clip(plan.rect)
    plan.stamp(
        surface, glow.capsule(plan.edge, span, *stops, (radius + 0.025, light, 90), (radius + 0.35, light, 0)), middle
    )
    surface.set_clip(clip)
