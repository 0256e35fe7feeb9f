// Draws a die and its shadow, to match game/ui/tray/die.py and shadow.py. A canvas's own paths take five times as long.
// A box is [left, top, right, bottom].

const RADIUS = 0.135, CORE = 0.5 - RADIUS; // edges
const MIDDLE = 48, COLUMNS = 2 * MIDDLE + 1; // of the table of colours
const TEXELS = 128, PRINT_REACH = 0.385;
const STRIPS_PER_RADIAN = 2.5;
const SLANT = [0.3, 0.26], SHADOW_CORE = 0.44;
export const OPAQUE = 255 << 24;
const SOLID = 0.48; // edges from its centre within which a die hides the felt, however it is turned
const SIDE = 400; // pixels of room for one die

const body = new Int32Array(SIDE * SIDE), spans = new Int32Array(2 * SIDE);
const {abs, ceil, floor, max, min, sqrt} = Math;

/** What `Pixels.shadow` needs, with the box that it will draw in. */
export function shadowOf({footX, footY, height, edge, fromAbove}, felt) {
  const cast = fromAbove.map(([x, y, z]) => [SHADOW_CORE * (x + z * SLANT[0]), SHADOW_CORE * (y + z * SLANT[1])]);
  const lift = max(0, height - 0.5), blur = 0.16 + 0.05 * lift, depth = 170 / (1 + 0.45 * lift);
  const reach = (u, v) => cast.reduce((sum, [x, y]) => sum + abs(u * x + v * y), blur);
  const bands = cast.map(([x, y]) => {
    const length = Math.hypot(x, y) + 1e-9, u = -y / length, v = x / length;
    return [u / edge, v / edge, reach(u, v)].map((each) => each / (2 * blur));
  });
  const x = footX + SLANT[0] * height * edge, y = footY + SLANT[1] * height * edge;
  return {x, y, depth, bands, box: boxAround(x, y, reach(1, 0) * edge, reach(0, 1) * edge, felt)};
}

/** The same for `Pixels.die` and `Pixels.cutOut`. */
export function cubeOf({x, y, size, axes}, whole) {
  size = min(size, SIDE / 1.7);
  const normals = towardEye(axes), radius = RADIUS * size;
  const arms = normals.map(([u, v]) => [CORE * size * u, CORE * size * v]);
  const reach = (side) => arms.reduce((sum, arm) => sum + abs(arm[side]), radius + 1);
  return {x, y, size, axes, normals, arms, radius, box: boxAround(x, y, reach(0), reach(1), whole)};
}

export class Pixels {
  constructor(width, height) {
    this.image = new ImageData(width, height);
    this.words = new Int32Array(this.image.data.buffer);
    this.whole = [0, 0, width, height];
    this.width = width;
  }

  wipe([left, top, right, bottom]) {
    for (let y = top; y < bottom; y++) this.words.fill(0, y * this.width + left, y * this.width + right);
  }

  /**
   * Where three soft bands cross, one along each axis, but not under the middle of `cube`.
   * It is soft enough to be worked out for four pixels at once.
   */
  shadow({x, y, depth, box, bands: [[au, av, ar], [bu, bv, br], [cu, cv, cr]]}, cube) {
    const {words, width} = this, [left, top, right, bottom] = box, solid = (SOLID * cube.size - 3) ** 2;
    for (let row = top; row < bottom - 1; row += 2) {
      const dy = row + 1 - y, half = sqrt(max(0, solid - (row + 1 - cube.y) ** 2));
      const hiddenFrom = ceil(cube.x - half) | 0, hidden = (2 * half) & ~1;
      let hasBegun = false;
      for (let column = left; column < right - 1; column += 2) {
        if (column >>> 1 === hiddenFrom >>> 1) column += hidden;
        const dx = column + 1 - x, a = ar - abs(au * dx + av * dy), b = br - abs(bu * dx + bv * dy), c = cr - abs(cu * dx + cv * dy);
        if (a <= 0 || b <= 0 || c <= 0 || column >= right - 1) {
          if (hasBegun) break;
          continue;
        }
        const at = row * width + column, cover = (a < 1 ? a : 1) * (b < 1 ? b : 1) * (c < 1 ? c : 1);
        const dark = (cover * (2 - cover) * cover * depth) | 0, under = (words[at] >> 24) & 255;
        words[at] = words[at + 1] = words[at + width] = words[at + width + 1] = (under + ((dark * (255 - under)) >> 8)) << 24;
        hasBegun = true;
      }
    }
  }

  /** Takes the shadows off a die that lies in a layer beneath. */
  cutOut({x, y, size, normals}) {
    const arms = normals.map(([u, v]) => [0.46 * size * u, 0.46 * size * v]);
    arms.forEach(([u, v], axis) => fill(this.words, this.width, this.whole, x + u, y + v, ...arms[(axis + 1) % 3], ...arms[(axis + 2) % 3], 0));
  }

  /** Draws it apart, a little too large, and then lays it on with a smooth outline. */
  die({x, y, size, axes, normals, arms, radius, box}, look) {
    const room = [0, 0, box[2] - box[0], box[3] - box[1]];
    [x, y] = [x - box[0], y - box[1]];
    const corners = drawBody(look.colours, room, x, y, normals, arms, radius);
    for (let axis = 0; axis < 3; axis++) printFace(look, room, x, y, size, axes, axis);
    this.#lay(box, sidesOf(corners, radius + 1), radius);
  }

  /** Only the outline is laid pixel by pixel: a loop takes several times as long as the engine's own copying. */
  #lay([left, top, right, bottom], sides, radius) {
    const {words, width} = this;
    for (let row = 0; row < bottom - top; row++) {
      const from = row * SIDE, to = (top + row) * width + left;
      let first = 0, last = right - left - 1;
      while (first <= last && !body[from + first]) first++;
      while (first <= last && !body[from + last]) last--;
      for (let cover = 0; first <= last && (cover = radius + 0.5 - distance(sides, first + 0.5, row + 0.5)) < 1; first++) {
        if (cover > 0) layOver(words, to + first, body[from + first], (255 * cover) | 0);
      }
      for (let cover = 0; first <= last && (cover = radius + 0.5 - distance(sides, last + 0.5, row + 0.5)) < 1; last--) {
        if (cover > 0) layOver(words, to + last, body[from + last], (255 * cover) | 0);
      }
      if (first <= last) words.set(body.subarray(from + first, from + last + 1), to + first);
      body.fill(0, from, from + right - left);
    }
  }
}

const towardEye = (axes) => axes.map((axis) => (axis[2] >= 0 ? axis : axis.map((each) => -each)));
const shade = (colours, u, v) => colours[((u * MIDDLE + MIDDLE + 0.5) | 0) * COLUMNS + ((v * MIDDLE + MIDDLE + 0.5) | 0)];

function boxAround(x, y, across, down, [left, top, right, bottom]) {
  const within = (at, least, most) => max(least, min(most, at)) | 0;
  return [within(floor(x - across), left, right), within(floor(y - down), top, bottom),
    within(ceil(x + across), left, right), within(ceil(y + down), top, bottom)];
}

/** Balls at the corners, strips along the edges, and flat faces. Returns the six corners of the core's outline. */
function drawBody(colours, room, x, y, normals, arms, radius) {
  const corner = (...signs) => [0, 1].map((side) => arms.reduce((sum, arm, axis) => sum + signs[axis] * arm[side], side ? y : x));
  const outline = [corner(1, -1, -1), corner(1, 1, -1), corner(-1, 1, -1), corner(-1, 1, 1), corner(-1, -1, 1), corner(1, -1, 1)];
  const [a, b, c] = normals.map((normal) => normal[2]), nearness = [a - b - c, a + b - c, b - a - c, b + c - a, c - a - b, a + c - b];
  for (const at of [0, 1, 2, 3, 4, 5].sort((one, other) => nearness[one] - nearness[other])) ball(colours, room, ...outline[at], radius);
  ball(colours, room, ...corner(1, 1, 1), radius);

  // From a face, an edge curves round to the next face in view, or else out of sight.
  const edge = (axis, other, sign) => {
    const from = normals[axis], to = normals[other], along = arms[3 - axis - other];
    const sweep = sign > 0 ? Math.PI / 2 : Math.atan2(from[2], to[2]), strips = ceil(sweep * STRIPS_PER_RADIAN) || 1;
    const spineX = x + arms[axis][0] + sign * arms[other][0], spineY = y + arms[axis][1] + sign * arms[other][1];
    const step = sweep / strips, inward = radius * Math.cos(step / 2), wide = radius * Math.sin(step / 2);
    for (let strip = 0; strip < strips; strip++) {
      const cos = Math.cos((strip + 0.5) * step), sin = Math.sin((strip + 0.5) * step);
      const u = cos * from[0] + sin * sign * to[0], v = cos * from[1] + sin * sign * to[1];
      const acrossX = wide * (cos * sign * to[0] - sin * from[0]), acrossY = wide * (cos * sign * to[1] - sin * from[1]);
      const fat = sign < 0 && strip === strips - 1 ? 0.8 : 0; // room for the smooth outline
      const length = Math.hypot(along[0], along[1]) + 1e-9, out = (u * along[1] - v * along[0] < 0 ? -fat : fat) / (2 * length);
      const fatX = out * along[1], fatY = -out * along[0];
      fill(body, SIDE, room, spineX + inward * u + fatX, spineY + inward * v + fatY, along[0], along[1], acrossX + fatX, acrossY + fatY, shade(colours, u, v));
    }
  };
  for (let axis = 0; axis < 3; axis++) edge(axis, (axis + 1) % 3, -1), edge(axis, (axis + 2) % 3, -1);
  for (let axis = 0; axis < 3; axis++) edge(axis, (axis + 1) % 3, 1);
  normals.forEach(([u, v], axis) => {
    fill(body, SIDE, room, x + arms[axis][0] + radius * u, y + arms[axis][1] + radius * v, ...arms[(axis + 1) % 3], ...arms[(axis + 2) % 3], shade(colours, u, v));
  });
  return outline;
}

function ball(colours, room, x, y, radius) {
  const reach = radius + 0.6, bottom = min(room[3], y + reach), scale = 1 / reach;
  for (let row = max(0, floor(y - reach)) | 0; row < bottom; row++) {
    const dy = row + 0.5 - y, half = sqrt(max(0, reach * reach - dy * dy)), end = min(room[2], x + half - 0.5);
    for (let column = max(0, ceil(x - half - 0.5)) | 0; column < end; column++) {
      body[row * SIDE + column] = shade(colours, (column + 0.5 - x) * scale, dy * scale);
    }
  }
}

/** Puts in `spans` where each row of a parallelogram starts and ends, as indices. Returns how many it put. */
function scan(width, room, x, y, ux, uy, vx, vy) {
  const area = abs(ux * vy - uy * vx) + 1e-7, reach = abs(uy) + abs(vy), edge = room[2];
  const top = max(0, ceil(y - reach - 0.5)) | 0, bottom = min(room[3], top + SIDE, ceil(y + reach - 0.5)) | 0;
  uy ||= 1e-9, vy ||= 1e-9;
  const uSlope = ux / uy, uHalf = area / abs(uy), vSlope = vx / vy, vHalf = area / abs(vy);
  let count = 0;
  for (let row = top; row < bottom; row++) {
    const dy = row + 0.5 - y, u = x + 0.5 + uSlope * dy, v = x + 0.5 + vSlope * dy;
    const left = u - uHalf > v - vHalf ? u - uHalf : v - vHalf, right = u + uHalf < v + vHalf ? u + uHalf : v + vHalf;
    if (left > edge || right < 0) continue;
    spans[count++] = row * width + (left < 0 ? 0 : left | 0);
    spans[count++] = row * width + (right > edge ? edge : right | 0);
  }
  return count;
}

function fill(words, width, room, x, y, ux, uy, vx, vy, colour) {
  const count = scan(width, room, x, y, ux, uy, vx, vy);
  for (let span = 0; span < count; span += 2) {
    for (let at = spans[span], end = spans[span + 1]; at < end; at++) words[at] = colour;
  }
}

function printFace({prints, ink, numerals}, room, x, y, size, axes, axis) {
  const sign = axes[axis][2] >= 0 ? 1 : -1, side = sign > 0 ? axis : 5 - axis;
  const [nx, ny, facing] = axes[axis].map((each) => sign * each), level = Math.hypot(nx, facing);
  if (facing < 0.12) return;
  const across = axes[(axis + 1) % 3], down = axes[(axis + 2) % 3];
  const turned = numerals[side] ? [facing / level, 0, (-nx * ny) / level, level] : [across[0], across[1], -sign * down[0], -sign * down[1]];
  const [ux, uy, vx, vy] = turned.map((each) => each * PRINT_REACH * size), scale = (TEXELS / 2 - 0.01) / (ux * vy - uy * vx);
  const strength = (256 * min(1, 0.35 + 1.1 * facing)) | 0, colour = ink[0] | (ink[1] << 8) | (ink[2] << 16);
  const faceX = x + (nx * size) / 2, faceY = y + (ny * size) / 2, print = side * TEXELS * TEXELS;
  const uStep = (65536 * vy * scale) | 0, vStep = (-65536 * uy * scale) | 0;
  for (let span = 0, count = scan(SIDE, room, faceX, faceY, ux, uy, vx, vy); span < count; span += 2) {
    const first = spans[span], dx = (first % SIDE) + 0.5 - faceX, dy = ((first / SIDE) | 0) + 0.5 - faceY;
    let u = (65536 * (TEXELS / 2 + (dx * vy - dy * vx) * scale)) | 0, v = (65536 * (TEXELS / 2 + (dy * ux - dx * uy) * scale)) | 0;
    for (let at = first, end = spans[span + 1]; at < end; at++, u = (u + uStep) | 0, v = (v + vStep) | 0) {
      const alpha = (prints[print + ((v >> 9) & 0x3f80) + ((u >> 16) & 127)] * strength) >> 8;
      if (alpha) body[at] = (body[at] & OPAQUE) | mixed(body[at], colour, alpha);
    }
  }
}

/** Each with the box of the pixels that lie within `reach` of it. */
const sidesOf = (corners, reach) => corners.map(([x, y], at) => {
  const [toX, toY] = corners[(at + 1) % 6], alongX = toX - x, alongY = toY - y;
  const [left, top, right, bottom] = [min(x, toX) - reach, min(y, toY) - reach, max(x, toX) + reach, max(y, toY) + reach];
  return {x, y, alongX, alongY, scale: 1 / (alongX * alongX + alongY * alongY + 1e-9), left, top, right, bottom};
});

function distance(sides, x, y) {
  let least = 1e9;
  for (let at = 0; at < 6; at++) {
    const side = sides[at];
    if (y < side.top || y > side.bottom || x < side.left || x > side.right) continue;
    const dx = x - side.x, dy = y - side.y, along = (dx * side.alongX + dy * side.alongY) * side.scale;
    const share = along < 0 ? 0 : along > 1 ? 1 : along, offX = dx - share * side.alongX, offY = dy - share * side.alongY;
    if (offX * offX + offY * offY < least) least = offX * offX + offY * offY;
  }
  return sqrt(least);
}

/** `share` is in 256ths. */
function mixed(one, other, share) {
  const redBlue = Math.imul(one & 0xff00ff, 256 - share) + Math.imul(other & 0xff00ff, share);
  return ((redBlue >> 8) & 0xff00ff) | ((((one & 0xff00) * (256 - share) + (other & 0xff00) * share) >> 8) & 0xff00);
}

/** `cover` is in 255ths. */
function layOver(words, at, colour, cover) {
  const under = words[at], alpha = cover + ((((under >> 24) & 255) * (255 - cover)) >> 8);
  words[at] = (alpha << 24) | mixed(under, colour, ((cover << 8) / alpha) | 0);
}
