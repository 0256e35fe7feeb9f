// Small canvases over the picture, one for each sprite that ../layers.py lifts.

import {imageAt} from "./pixels.js";

const GRAIN = 16; // sizes are rounded up to this, so that a canvas can be used again
const MOST_SPARE = 12;
const LINGER_MS = 40;

export class Layers {
  frame;
  #py; #shown = []; #spare = []; #lingering = 0;

  constructor(py, stage) {
    this.#py = py;
    this.frame = stage.appendChild(Object.assign(document.createElement("div"), {id: "layers"}));
    this.frame.setAttribute("aria-hidden", "true");
  }

  /** Takes `width` by `height` pixels to the stage's size, after turning them clockwise by `rotation`. */
  fit(width, height, rotation, stageWidth, stageHeight) {
    const [x, y] = {0: [0, 0], 90: [width, 0], 180: [width, height], 270: [0, height]}[rotation];
    const scale = `scale(${stageWidth / width}, ${stageHeight / height})`;
    restyle(this.frame, "transform", `${scale} translate(${x}px, ${y}px) rotate(${rotation}deg)`);
  }

  /** From back to front. A number that was shown last time stands for the same pixels. */
  show(rows, areDiceMoving) {
    const kept = rows.map(([number]) => {
      const at = this.#shown.findIndex((canvas) => canvas.number === number);
      return at < 0 ? null : this.#shown.splice(at, 1)[0];
    });
    this.#spare.unshift(...this.#shown);
    this.#shown = rows.map(([number, address, pitch, x, y, width, height, alpha, isOpaque], depth) => {
      const canvas = kept[depth] ?? this.#filled(number, imageAt(this.#py, address, pitch, width, height, isOpaque));
      restyle(canvas, "transform", `translate(${x}px, ${y}px)`);
      restyle(canvas, "opacity", alpha / 255);
      restyle(canvas, "zIndex", 2 * depth + 1); // the moving dice go between two of these;
      restyle(canvas, "display", "");
      return canvas;
    });
    // When all go back into the picture, that may reach the screen a frame later than this does.
    clearTimeout(this.#lingering);
    const hideSpare = () => this.#spare.forEach((canvas) => restyle(canvas, "display", "none"));
    if (rows.length || areDiceMoving) hideSpare();
    else this.#lingering = setTimeout(hideSpare, LINGER_MS);
  }

  #filled(number, image) {
    const suits = (side, needed) => needed <= side && side < needed + 4 * GRAIN;
    const at = this.#spare.findIndex(({width, height}) => suits(width, image.width) && suits(height, image.height));
    // With none to suit, the longest unused is resized once there are enough.
    const isNew = at < 0 && this.#spare.length < MOST_SPARE;
    const canvas = isNew ? this.frame.appendChild(document.createElement("canvas")) : this.#spare.splice(at, 1)[0];
    if (at < 0) [canvas.width, canvas.height] = [image.width, image.height].map((side) => GRAIN * Math.ceil(side / GRAIN));
    const context = canvas.getContext("2d");
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.putImageData(image, 0, 0);
    return Object.assign(canvas, {number});
  }
}

/** Even setting a style to the value that it has costs parsing. */
export function restyle(element, name, value) {
  if ((element.styled ??= {})[name] !== value) element.styled[name] = element.style[name] = value;
}
