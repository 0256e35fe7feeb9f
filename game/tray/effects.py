"""What furniture does to the dice, beyond standing in their way, and the tally of it."""

import math
from collections import Counter, defaultdict

from game.tray.die import STEP, Die
from game.tray.furniture import (
    PORTAL_RADIUS,
    Bumper,
    Glue,
    Ice,
    Link,
    Magnet,
    Peg,
    Pit,
    Portal,
    Star,
    Target,
    Wind,
    Zone,
)
from game.tray.impacts import Impact, Surface
from game.tray.launch import AIR_SECONDS, Tray
from game.tray.outcome import Landing, Outcome

LIVELY_SECONDS = 1.5  # after this, nothing adds speed and ice grips, so that every throw ends
KICK_SPEED = 17.0  # edges/s away from a bumper, at least
ICE_FRICTION = 0.04
GLUE_DRAG = 16.0  # per second
WIND_PUSH = 55.0  # edges/s²
MAGNET_PULL = 75.0  # edges/s²
MAGNET_DRAG = 4.0  # per second; without it dice swing past
STICKY_DRAG = 40.0  # per second
HOMING_RANGE = 2.0  # edges beyond a zone's rim
HOMING_PULL = 45.0  # edges/s²
LOW = 0.9  # a die whose centre is lower is on the felt, or nearly
SMASH_REACH = 0.7  # a heavy die breaks a target this near its centre, and is not turned by it
BANK_SPEED = 4.0  # edges/s; a gentler touch is no bounce
EVERY = 2  # steps between looks at the patches


class Effects:
    def __init__(self, tray: Tray, dice: list[Die]) -> None:
        self._tray, self._dice = tray, dice
        self._pieces = dict(tray.standing())
        self._zones = {index: piece for index, piece in self._pieces.items() if isinstance(piece, Zone)}
        self._unlit = tray.unlit()
        acting = Star | Ice | Glue | Wind | Magnet | Portal | Pit | Link | Target
        self._active = [(index, piece) for index, piece in self._pieces.items() if isinstance(piece, acting)]
        self._idle = not self._active and all(die.kind == "plain" for die in dice)
        self._travelled: set[tuple[int, int]] = set()
        self._tally: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.stars: list[int] = []
        self.spent: list[int] = []
        """The targets broken and the links lit so far."""

    def touch(self, die: Die, index: int | None, speed: float, steps: int) -> bool:
        """Answers a die's touch on a solid piece, or with no index on the rim. Returns whether it scores."""
        piece = None if index is None else self._pieces[index]
        if isinstance(piece, Bumper):
            return steps * STEP <= LIVELY_SECONDS and self._kick(die, piece)
        if index is not None and isinstance(piece, Target):
            return self._spend(die, index, "broken")
        if speed > BANK_SPEED:
            self._tally[die.id]["pegs" if isinstance(piece, Peg) else "banks"] += 1
        return False

    def apply(self, steps: int, impacts: list[Impact]) -> None:
        if steps % EVERY or self._idle:
            return
        for die in self._dice:
            if not (die.still or die.fell):
                self._act_on(die, steps * STEP, impacts)

    def outcome(self) -> Outcome:
        landings, used = {}, set()
        for die in self._dice:
            under = {index: zone for index, zone in self._zones.items() if zone.holds(die.x, die.y) and not die.fell}
            used |= {index for index, zone in under.items() if zone.once}
            times = max((zone.times for zone in under.values()), default=1)
            landings[die.id] = Landing(times, fell=die.fell, **self._tally[die.id])
        spent = tuple(sorted({*self.spent, *used}))
        return Outcome(landings, spent, self._tray.after(spent).unlocked and not self._tray.unlocked)

    def _kick(self, die: Die, bumper: Bumper) -> bool:
        dx, dy = die.x - bumper.at[0], die.y - bumper.at[1]
        distance = math.hypot(dx, dy) or 1.0
        dx, dy = dx / distance, dy / distance
        vx, vy = die.body.velocity
        gain = max(0.0, KICK_SPEED - vx * dx - vy * dy)
        die.body.velocity = vx + gain * dx, vy + gain * dy
        if die.z < 1:
            die.hop(6.0, -12 * dy, 12 * dx)
        self._tally[die.id]["hits"] += 1
        return True

    def _spend(self, die: Die, index: int, how: str) -> bool:
        if index in self.spent:
            return False
        self.spent.append(index)
        self._tally[die.id][how] += 1
        return True

    def _act_on(self, die: Die, seconds: float, impacts: list[Impact]) -> None:
        lively = seconds <= LIVELY_SECONDS
        if die.kind != "plain":
            self._follow_nature(die, lively)
        die.friction = die.traits.friction
        for index, piece in self._active:
            dx, dy = piece.at[0] - die.x, piece.at[1] - die.y
            counted = False
            if type(piece) is Star:
                if counted := dx * dx + dy * dy < die.traits.reach**2 and index not in self.stars:
                    self.stars.append(index)
                    self._tally[die.id]["stars"] += 1
            elif type(piece) is Link:
                if self._unlit and self._unlit[0] == index and math.hypot(dx, dy) < die.traits.reach:
                    counted = self._spend(die, self._unlit.pop(0), "lit")
            elif type(piece) is Target:
                if die.kind == "heavy" and math.hypot(dx, dy) < piece.radius + SMASH_REACH:
                    counted = self._spend(die, index, "broken")
            elif type(piece) is Pit:
                if die.z < LOW and piece.holds(die.x, die.y) and die.kind != "feather" and seconds > AIR_SECONDS:
                    die.fall()
                    impacts.append(Impact(Surface.FURNITURE, 1.0, die.x, die.y, die.id, index))
                    return
            elif type(piece) is Glue:
                if die.z < 1.1 and piece.holds(die.x, die.y):
                    _bog(die, GLUE_DRAG)
            elif lively and type(piece) is Portal:
                if dx * dx + dy * dy < PORTAL_RADIUS**2 and self._carry(die, index, piece):
                    impacts.append(Impact(Surface.FURNITURE, 0.6, *piece.at, die.id, index))
            elif lively and type(piece) is Ice:
                if piece.holds(die.x, die.y):
                    die.friction = ICE_FRICTION
            elif not lively or die.kind == "heavy":
                continue
            elif type(piece) is Wind:
                if piece.holds(die.x, die.y):
                    heading = math.radians(piece.heading)
                    _push(die, WIND_PUSH * math.cos(heading), WIND_PUSH * math.sin(heading), 1.0)
            elif type(piece) is Magnet and math.hypot(dx, dy) < piece.radius:
                _draw_in(die, dx, dy, MAGNET_PULL)
            if counted:
                impacts.append(Impact(Surface.FURNITURE, 1.0, *piece.at, die.id, index, counted=True))

    def _follow_nature(self, die: Die, lively: bool) -> None:
        if not lively:
            die.calm()
        elif die.kind == "sticky":
            if die.z < LOW and any(zone.holds(die.x, die.y, margin=-0.3) for zone in self._zones.values()):
                _bog(die, STICKY_DRAG)
        elif die.kind == "homing":
            near = [zone for zone in self._zones.values() if zone.holds(die.x, die.y, margin=HOMING_RANGE)]
            if near:
                x, y = max(near, key=lambda zone: (zone.times, -math.dist(zone.at, (die.x, die.y)))).at
                _draw_in(die, x - die.x, y - die.y, HOMING_PULL, drag=2.0)

    def _carry(self, die: Die, index: int, portal: Portal) -> bool:
        others = (other for other in self._dice if other is not die and not other.fell)
        if (die.id, index) in self._travelled or any(math.dist((each.x, each.y), portal.to) <= 1.1 for each in others):
            return False
        self._travelled.add((die.id, index))
        self._tally[die.id]["portals"] += 1
        die.body.position = die.x, die.y = portal.to
        return True


def _bog(die: Die, drag: float) -> None:
    _push(die, 0.0, 0.0, drag)
    die.wx *= 0.93
    die.wy *= 0.93


def _draw_in(die: Die, dx: float, dy: float, strength: float, drag: float = MAGNET_DRAG) -> None:
    distance = math.hypot(dx, dy)
    pull = strength / distance if distance > 1 and not die.flat else 0.0
    _push(die, dx * pull, dy * pull, drag)


def _push(die: Die, ax: float, ay: float, drag: float) -> None:
    seconds = STEP * EVERY
    vx, vy = die.body.velocity
    die.body.velocity = vx + (ax - drag * vx) * seconds, vy + (ay - drag * vy) * seconds
