// One layer for all the dice that are moving. ../sketches.py says where they are.

import {OPAQUE, Pixels, cubeOf, shadowOf} from "./die-pixels.js";
import {restyle} from "./layers.js";
import {TwinCanvas} from "./twin-canvas.js";

const TABLE = 97 * 97, PRINTS = 6 * 128 * 128; // entries: see `_number` in ../sketches.py
const STRIDE = 12;
const SPARE = 40; // pixels
const LINGER_MS = 40;

export class MovingDice {
  #py; #element; #canvas; #pixels; #tray; #area; #looks = []; #drawn = []; #lingering = 0;

  constructor(py, parent) {
    this.#py = py;
    this.#element = parent.appendChild(Object.assign(document.createElement("div"), {id: "moving-dice"}));
    this.#canvas = new TwinCanvas(this.#element);
    restyle(this.#element, "display", "none");
  }

  /** Copies a look's colours by normal, and the ink on each of its six sides, out of Python's memory. */
  learn(number, about, colours, prints) {
    const memory = this.#py._module.HEAPU8;
    const table = new Int32Array(memory.slice(colours, colours + 4 * TABLE).buffer);
    const {light, ...rest} = JSON.parse(about), lit = (channel) => (channel & 255) * light;
    const toRgba = (bgra) => OPAQUE | lit(bgra >> 16) | (lit(bgra >> 8) << 8) | (lit(bgra) << 16);
    this.#looks[number] = {...rest, colours: table.map(toRgba), prints: memory.slice(prints, prints + PRINTS)};
  }

  /** At `address` are `count` dice, each its look's number, or -1 if it rests in a layer beneath, and then a row. */
  draw(address, count, depth, zoom, ...tray) {
    const numbers = new Float64Array(this.#py._module.HEAPU8.buffer, address, count * STRIDE);
    const all = Array.from({length: count}, (_, at) => [this.#looks[numbers[at * STRIDE]], rowAt(numbers, at)]);
    const [left, top] = this.#cover(tray, all.filter(([look]) => look).map(([, row]) => reachOf(row)), zoom);
    if (this.#lingering) this.#lingering = clearTimeout(this.#lingering);
    restyle(this.#element, "zIndex", 2 * depth);
    restyle(this.#element, "display", "");

    const pixels = this.#pixels, before = this.#drawn;
    const felt = [tray[0] - left, tray[1] - top, tray[0] + tray[2] - left, tray[1] + tray[3] - top].map((at) => Math.round(at / zoom));
    const placed = ([look, row]) => {
      const same = before.find((die) => die.look === look && die.row.every((each, at) => each === row[at]));
      if (same) return same;
      const seen = view(row, left, top, zoom), cube = cubeOf(seen, pixels.whole), shadow = look && shadowOf(seen, felt);
      return {row, look, cube, shadow, box: shadow ? union(cube.box, shadow.box) : cube.box};
    };
    this.#drawn = all.map(placed);
    const {dice, boxes} = changed(before, this.#drawn);
    for (const box of boxes) pixels.wipe(box);
    for (const {shadow, cube} of dice) if (shadow) pixels.shadow(shadow, cube);
    for (const {cube, look} of dice) look ? pixels.die(cube, look) : pixels.cutOut(cube);
    if (countMoving(before) !== countMoving(this.#drawn)) this.#canvas.fallInStep();
    this.#canvas.show(pixels.image, boxes);
  }

  /** Unless layers take the dice's place, the picture does, and that may reach the screen a frame later than this. */
  clear(areLayersShown) {
    const hide = () => {
      for (const {box} of this.#drawn.splice(0)) this.#pixels.wipe(box);
      this.#canvas.forget();
      restyle(this.#element, "display", "none");
    };
    if (areLayersShown) hide();
    else this.#lingering = setTimeout(hide, LINGER_MS);
  }

  /** The layer is copied whole each frame, so it grows beyond the tray only as far as a die has leant. */
  #cover([x, y, across, down], dice, zoom) {
    const tray = `${[x, y, across, down, zoom]}`;
    const had = tray === this.#tray ? this.#area : [x, y, x + across, y + down];
    const needed = dice.reduce(union, had);
    if (tray === this.#tray && size(needed) === size(had)) return had;
    const area = needed.map((at, side) => zoom * Math.round((at + (at === had[side] ? 0 : side < 2 ? -SPARE : SPARE)) / zoom));
    const [left, top, right, bottom] = area, [width, height] = [(right - left) / zoom, (bottom - top) / zoom];
    [this.#tray, this.#area, this.#drawn, this.#pixels] = [tray, area, [], new Pixels(width, height)];
    this.#canvas.fallInStep(); // or the last frame would show in the new place
    Object.assign(this.#element.style, {left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px`});
    return area;
  }
}

/** The boxes to draw afresh, and the dice in them. Most of a throw's dice have stopped while the last still rolls. */
function changed(before, now) {
  const moved = [...before.filter((die) => !now.includes(die)), ...now.filter((die) => !before.includes(die))];
  let boxes = [], standing = now.filter((die) => before.includes(die));
  for (let reached = moved; reached.length; ) {
    boxes = merged([...boxes, ...reached.map(({box}) => box)]);
    reached = standing.filter(({box}) => boxes.some((other) => overlap(box, other)));
    standing = standing.filter((die) => !reached.includes(die));
  }
  return {dice: now.filter((die) => !standing.includes(die)), boxes};
}

function rowAt(numbers, die) {
  const row = [];
  for (let at = 1; at < STRIDE; at++) row.push(numbers[die * STRIDE + at]);
  return row;
}

function reachOf([footX, footY, height, edge, leanX, leanY, size]) {
  const x = footX + leanX * height * edge, y = footY - leanY * height * edge, reach = 0.8 * size;
  return [x - reach, y - reach, x + reach, y + reach];
}

/** A camera.Placement, in the layer's own pixels. */
function view([footX, footY, height, edge, leanX, leanY, size, w, x, y, z], left, top, zoom) {
  [footX, footY, edge, size] = [(footX - left) / zoom, (footY - top) / zoom, edge / zoom, size / zoom];
  const lean = Math.hypot(leanX, leanY), half = Math.atan(lean) / 2, scale = lean && Math.sin(half) / lean;
  const [a, b, c] = [Math.cos(half), -leanY * scale, leanX * scale];
  const axes = axesOf(a * w - b * x - c * y, a * x + b * w + c * z, a * y + c * w - b * z, a * z + b * y - c * x);
  const centre = {x: footX + leanX * height * edge, y: footY - leanY * height * edge};
  return {...centre, size, axes, footX, footY, height, edge, fromAbove: axesOf(w, x, y, z)};
}

const axesOf = (w, x, y, z) => [
  [1 - 2 * (y * y + z * z), -2 * (x * y + w * z), 2 * (x * z - w * y)],
  [2 * (x * y - w * z), 2 * (x * x + z * z) - 1, 2 * (y * z + w * x)],
  [2 * (x * z + w * y), -2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
];

const countMoving = (dice) => dice.filter(({look}) => look).length;
const size = ([x0, y0, x1, y1]) => Math.max(0, x1 - x0) * Math.max(0, y1 - y0);
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const union = (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];

/** Joins boxes wherever their union is no larger than they are. */
function merged(boxes) {
  const joined = [];
  for (const box of boxes.filter(size)) {
    const at = joined.findIndex((other) => size(union(box, other)) <= size(box) + size(other));
    if (at < 0) joined.push(box);
    else joined[at] = union(box, joined[at]);
  }
  return joined;
}
