// The canvas, and the copying of changed rectangles to it from Python's memory.

import {Layers} from "./layers.js";
import {MovingDice} from "./moving-dice.js";
import {drawable, imageAt} from "./pixels.js";

const MOST_PIXELS = 5e6; // a larger screen gets a slightly softer picture, not a slower one

export class Picture {
  width = 0;
  height = 0;
  density = 1;
  dice;
  /** The browser has taken the canvas's memory, and not yet given it back. */
  isLost = false;
  #py; #canvas; #context; #layers;

  constructor(py, stage, report) {
    this.#py = py;
    const element = stage.appendChild(Object.assign(document.createElement("canvas"), {id: "picture"}));
    element.setAttribute("aria-hidden", "true");
    this.#canvas = drawable(element);
    this.#layers = new Layers(py, stage);
    this.dice = new MovingDice(py, this.#layers.frame);
    this.#context = this.#canvas.getContext("2d", {alpha: false});
    this.#canvas.addEventListener("contextlost", () => (this.isLost = true));
    this.#canvas.addEventListener("contextrestored", () => ((this.isLost = false), report("exposed")));
    this.#layers.frame.addEventListener("contextrestored", () => report("exposed"), {capture: true});
    this.#measure(stage);
    const follow = () => this.#measure(stage) && report("resized");
    new ResizeObserver(follow).observe(stage);
    addEventListener("resize", follow); // for a change of density alone
  }

  /** Copies a rectangle of BGRX pixels. The canvas is resized only now, since that clears it. */
  show(address, pitch, fullWidth, fullHeight, x, y, width, height) {
    const canvas = this.#canvas;
    if (canvas.width !== fullWidth || canvas.height !== fullHeight) [canvas.width, canvas.height] = [fullWidth, fullHeight];
    this.#context.putImageData(imageAt(this.#py, address + y * pitch + 4 * x, pitch, width, height, true), x, y);
  }

  /** Lays sprites over the picture. `rows` is JSON, for `Layers.show`. */
  lay(rows, fullWidth, fullHeight, rotation, areDiceMoving) {
    this.#layers.fit(fullWidth, fullHeight, rotation, this.width, this.height);
    this.#layers.show(JSON.parse(rows), areDiceMoving);
  }

  /** Returns whether anything changed. */
  #measure(stage) {
    const width = Math.max(1, stage.clientWidth), height = Math.max(1, stage.clientHeight);
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    if (width === this.width && height === this.height && density === this.density) return false;
    Object.assign(this, {width, height, density});
    return true;
  }
}
