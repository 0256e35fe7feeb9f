"""One die in motion. pymunk owns its place, its spin about the vertical and its collisions; this adds the rest.

The step is most of a throw's cost, so it is written in plain floats, and a die lying flat takes a short cut.
"""

import math

import pymunk

from game.tray.cube import CORE, CORNER_RADIUS, REACH, REST_HEIGHT, Point, Quaternion, about, levelled, multiply
from game.tray.kinds import PLAIN, TRAITS
from game.tray.launch import GRAVITY, DieStart

STEP = 1 / 240  # seconds
BOUNCE_SPEED = 4.0  # edges/s; slower landings do not bounce
AGILITY = 6.0  # 1 / the moment of inertia of a unit cube
TOUCH = 0.01  # a corner this near the felt is in contact
LEAN_STEPS = 20  # after creeping this long against something, a die loses its grip and slides flat
NUDGE_AFTER = 1.1  # seconds; from then a slow, tilted die is tipped toward its nearest side
OUTLINE_EVERY = 3  # steps between updates of the shape that pymunk collides

_CORNERS = [(a, b, c) for a in (CORE, -CORE) for b in (CORE, -CORE) for c in (CORE, -CORE)]


class Die:
    def __init__(self, start: DieStart) -> None:
        self.id = start.id
        self.kind = start.kind
        self.traits = traits = TRAITS[start.kind]
        self.gravity = GRAVITY * traits.weight
        self.x, self.y, self.z = start.position
        self.turn: Quaternion = start.orientation  # while flat, the body's own angle comes on top of this
        self.vz = start.velocity[2]
        self.wx, self.wy = start.spin[:2]
        self.friction = traits.friction
        self.fell = False
        self.flat = False
        self.still = False
        self.lean = 0
        self.corners = 6  # of the outline, at most
        self.body = pymunk.Body(traits.mass, traits.mass / AGILITY)
        self.body.position = self.x, self.y
        self.body.velocity = start.velocity[:2]
        self.body.angular_velocity = start.spin[2]
        self.shape = pymunk.Poly(self.body, outline(self.turn), radius=CORNER_RADIUS)
        self.shape.elasticity = traits.elasticity
        self.shape.friction = 0.25

    @property
    def orientation(self) -> Quaternion:
        return multiply(about((0, 0, 1), self.body.angle), self.turn) if self.flat else self.turn

    def hop(self, rise: float, wx: float, wy: float) -> None:
        """Sends the die tumbling again."""
        self.turn = self.orientation
        self.flat = self.still = False
        self.vz, self.wx, self.wy = max(self.vz, rise), wx, wy
        self._reshape()

    def calm(self) -> None:
        """From now it grips and lands as a plain die does, so that the throw ends."""
        self.traits, self.gravity = PLAIN._replace(reach=self.traits.reach), GRAVITY
        self.shape.elasticity = min(self.shape.elasticity, PLAIN.elasticity)

    def fall(self) -> None:
        """Leaves play where it is, with the side that was most nearly up."""
        if space := self.shape.space:
            space.remove(self.shape)
        self.turn = self.orientation
        self._lie_flat()
        self.body.velocity, self.body.angular_velocity = (0, 0), 0.0
        self.fell = True

    def slide(self) -> None:
        """One step of a die that lies flat."""
        body = self.body
        x, y = body.position
        moved = abs(x - self.x) + abs(y - self.y)
        self.x, self.y = x, y
        vx, vy = body.velocity
        wz = body.angular_velocity
        speed = math.hypot(vx, vy, 0.4 * wz)
        self.still = speed < 0.01 and moved < 1e-4  # pymunk parts overlapping dice without giving them speed
        if speed:
            left = max(0.0, 1 - self.friction * GRAVITY * STEP / speed)
            body.velocity = vx * left, vy * left
            body.angular_velocity = wz * left

    def tumble(self, steps: int) -> float:
        """One step of a die that is not yet flat. Returns the speed of any bounce on the felt."""
        body = self.body
        self.x, self.y = body.position
        wz = body.angular_velocity
        self.vz -= self.gravity * STEP
        landing = 0.0
        if self.z + self.vz * STEP < REACH + TOUCH:
            landing, wz = self._meet_felt(wz, steps)
            if self.flat:
                return landing
        self.z += self.vz * STEP
        w, x, y, z = self.turn
        a, b, c = self.wx * (STEP / 2), self.wy * (STEP / 2), wz * (STEP / 2)
        scale = 1 / math.sqrt(1 + a * a + b * b + c * c)
        self.turn = (
            (w - a * x - b * y - c * z) * scale,
            (x + a * w + b * z - c * y) * scale,
            (y + b * w + c * x - a * z) * scale,
            (z + c * w + a * y - b * x) * scale,
        )
        if steps % OUTLINE_EVERY == 0:
            self._reshape()
        return landing

    def _reshape(self) -> None:
        points = outline(self.turn)
        self.shape.unsafe_set_vertices(points)
        self.body.angle = 0.0
        if len(points) < self.corners and (space := self.shape.space):
            # pymunk remembers each near pair's closest corners by index, and stays blind to the pair if those are gone.
            space.remove(self.shape)
            space.add(self.shape)
        self.corners = len(points)

    def _meet_felt(self, wz: float, steps: int) -> tuple[float, float]:
        """Applies bounce and friction at the corners that touch. Returns the landing speed and the new spin."""
        w, x, y, z = self.turn
        wx, wy, vz = self.wx, self.wy, self.vz
        # The heights of the die's three axes decide which corners are low.
        az, bz, cz = 2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)
        floor = self.z - CORNER_RADIUS
        limit = TOUCH - floor + (0.66 * (abs(wx) + abs(wy)) - min(vz, 0.0)) * STEP
        if -CORE * (abs(az) + abs(bz) + abs(cz)) > limit:
            return 0.0, wz
        ax, bx, cx = 1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)
        ay, by, cy = 2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)
        contacts = []
        landing = 0.0
        for a, b, c in _CORNERS:
            height = a * az + b * bz + c * cz
            if height > limit:
                continue
            rx, ry = a * ax + b * bx + c * cx, a * ay + b * by + c * cy
            gap = floor + height
            rising = vz + wx * ry - wy * rx
            if gap + rising * STEP < 0 and rising < -BOUNCE_SPEED:
                wanted = -self.traits.bounce * rising
                landing = max(landing, -rising)
            elif gap < TOUCH or gap + rising * STEP < TOUCH:
                wanted = -gap / STEP if gap > 0 else -0.2 * gap / STEP
            else:
                continue
            contacts.append([rx, ry, height - CORNER_RADIUS, wanted, 0.0, 0.0, 0.0])
        if not contacts:
            return 0.0, wz

        vx, vy = self.body.velocity
        upright = max(abs(az), abs(bz), abs(cz))
        if upright > 0.99998 and floor < CORE + 0.004 and wx * wx + wy * wy + vz * vz < 1.5:
            self._lie_flat()
            return 0.0, wz
        motion = vx * vx + vy * vy + wx * wx + wy * wy
        self.lean = self.lean + 1 if motion < 4 else 0 if motion > 25 else self.lean
        friction = self.friction if self.lean < LEAN_STEPS else 0.02
        if motion < 9 and steps * STEP > NUDGE_AFTER and upright < 0.999:
            axes = ((ax, ay, az), (bx, by, bz), (cx, cy, cz))
            nx, ny, nz = next(axis for axis in axes if abs(axis[2]) == upright)
            push = math.copysign(70 * STEP / math.hypot(nx, ny), nz)
            wx, wy = wx + push * ny, wy - push * nx

        for _ in range(2 if len(contacts) == 1 else 3):
            for contact in contacts:
                rx, ry, rz, wanted, pressed, gripped_x, gripped_y = contact
                arm = 1 + AGILITY * (rx * rx + ry * ry)
                press = pressed + (wanted - vz - wx * ry + wy * rx) / arm
                if press <= 0.0:
                    if not pressed:
                        continue
                    press = 0.0
                dz = press - pressed
                vz += dz
                wx += AGILITY * ry * dz
                wy -= AGILITY * rx * dz
                arm += AGILITY * rz * rz
                grip_x = gripped_x - (vx + wy * rz - wz * ry) / arm
                grip_y = gripped_y - (vy + wz * rx - wx * rz) / arm
                grip, most = math.hypot(grip_x, grip_y), friction * press
                if grip > most:
                    grip_x *= most / grip
                    grip_y *= most / grip
                dx, dy = grip_x - gripped_x, grip_y - gripped_y
                contact[4], contact[5], contact[6] = press, grip_x, grip_y
                vx += dx
                vy += dy
                wx -= AGILITY * rz * dy
                wy += AGILITY * rz * dx
                wz += AGILITY * (rx * dy - ry * dx)
        # The felt's nap resists rolling and spinning a little.
        self.wx, self.wy, self.vz = wx * 0.997, wy * 0.997, vz
        wz *= 0.985
        self.body.velocity = vx, vy
        self.body.angular_velocity = wz
        return landing, wz

    def _lie_flat(self) -> None:
        self.turn = levelled(self.turn)
        self.z = REST_HEIGHT
        self.vz = self.wx = self.wy = 0.0
        self.flat = True
        self.lean = 0
        self._reshape()


def outline(orientation: Quaternion) -> list[Point]:
    """The die's core seen from above, anticlockwise.

    Its edges are the three axes in order of direction, then the same reversed, so no hull need be searched for.
    """
    w, x, y, z = orientation
    edge = 2 * CORE
    edges = []
    for dx, dy in (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z)),
        (2 * (x * z + w * y), 2 * (y * z - w * x)),
    ):
        length = abs(dx) + abs(dy)
        if length > 1e-3:  # an upright axis adds no edge
            scale = -edge if dy < 0 else edge
            edges.append((-dx * scale / length, dx * scale, dy * scale))
    edges.sort()
    px = py = 0.0
    for _, dx, dy in edges:
        px -= dx / 2
        py -= dy / 2
    near, far = [], []
    for _, dx, dy in edges:
        near.append((px, py))
        far.append((-px, -py))
        px += dx
        py += dy
    return near + far
