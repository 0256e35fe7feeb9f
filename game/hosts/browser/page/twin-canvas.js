// One picture on two canvases, of which one is shown at a time.
// An offscreen canvas is the quicker, but may reach the screen a frame before or after the other layers, so that a die
// which passes between them would blink or be seen twice. An ordinary one keeps in step, and stands in at such moments.

import {restyle} from "./layers.js";
import {drawable} from "./pixels.js";

const WARM_FROM = 2, SHOWN_FROM = 5; // frames after the last such moment, for the offscreen one

export class TwinCanvas {
  #inStep; #quick; #calm = 0;

  constructor(parent) {
    const [one, other] = [0, 1].map(() => parent.appendChild(document.createElement("canvas")));
    [this.#inStep, this.#quick] = [sheet(one, one), sheet(other, drawable(other))];
  }

  /** The next frame must show together with the other layers. */
  fallInStep() {
    this.#calm = 0;
  }

  /** `boxes` are where `image` has changed since the last call. */
  show(image, boxes) {
    const calm = this.#calm++, isQuick = calm >= SHOWN_FROM;
    for (const [each, isNeeded, isShown] of [[this.#inStep, !isQuick, !isQuick], [this.#quick, calm >= WARM_FROM, isQuick]]) {
      if (isNeeded) copy(image, each.holds === image ? boxes : null, each);
      each.holds = isNeeded ? image : null;
      restyle(each.element, "visibility", isShown ? "" : "hidden");
    }
  }

  forget() {
    this.#inStep.holds = this.#quick.holds = null;
    this.fallInStep();
  }
}

const sheet = (element, canvas) => ({element, canvas, context: canvas.getContext("2d"), holds: null});

function copy(image, boxes, {canvas, context}) {
  if (canvas.width !== image.width || canvas.height !== image.height) [canvas.width, canvas.height] = [image.width, image.height];
  if (!boxes) context.putImageData(image, 0, 0);
  for (const [x0, y0, x1, y1] of boxes ?? []) context.putImageData(image, 0, 0, x0, y0, x1 - x0, y1 - y0);
}
