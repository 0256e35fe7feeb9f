// The canvas, and the copying of changed rectangles to it from Python's memory.

const MOST_PIXELS = 5e6; // a larger screen gets a slightly softer picture, not a slower one

export class Picture {
  width = 0;
  height = 0;
  density = 1;
  #py; #canvas; #context;

  constructor(py, stage, report) {
    this.#py = py;
    this.#canvas = stage.appendChild(document.createElement("canvas"));
    this.#canvas.setAttribute("aria-hidden", "true");
    this.#context = this.#canvas.getContext("2d", {alpha: false});
    this.#canvas.addEventListener("contextrestored", () => report("exposed"));
    this.#measure(stage);
    const follow = () => this.#measure(stage) && report("resized");
    new ResizeObserver(follow).observe(stage);
    addEventListener("resize", follow); // for a change of density alone
  }

  /** Copies a rectangle of BGRX pixels. The canvas is resized only now, since that clears it. */
  show(address, pitch, fullWidth, fullHeight, x, y, width, height) {
    const canvas = this.#canvas;
    if (canvas.width !== fullWidth || canvas.height !== fullHeight) [canvas.width, canvas.height] = [fullWidth, fullHeight];
    const heap = this.#py._module.HEAPU32;
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0, to = 0; row < height; row++) {
      for (let from = ((address + (y + row) * pitch) >>> 2) + x, end = from + width; from < end; from++) {
        const pixel = heap[from];
        pixels[to++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
      }
    }
    this.#context.putImageData(image, x, y);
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
