// The second Python, in which computers, hints and reviews do their sums.

export class Thinker {
  #runtime; #answer; #worker = null; #broken = false;
  #waiting = new Set();

  constructor(runtime, answer) {
    [this.#runtime, this.#answer] = [runtime, answer];
  }

  wake() {
    if (this.#worker || this.#broken) return;
    try {
      this.#worker = new Worker(new URL("./thinker-worker.js", import.meta.url), {type: "module"});
    } catch {
      return this.#giveUp();
    }
    this.#worker.onerror = () => this.#giveUp();
    this.#worker.onmessage = ({data: {number, answer}}) => {
      if (!answer) return this.#giveUp();
      this.#waiting.delete(number);
      this.#answer(number, answer);
    };
  }

  /** Replies with the packed answer, or with "" if the page's own Python must work it out. */
  ask(question, number) {
    this.#waiting.add(number);
    this.wake();
    if (this.#broken) this.#giveUp();
    else this.#worker.postMessage({number, question});
  }

  async #giveUp() {
    this.#broken = true;
    this.#worker?.terminate();
    await this.#runtime.addPack("tables").catch(() => {}); // the game says so if a table is missing
    for (const number of this.#waiting) {
      this.#waiting.delete(number);
      this.#answer(number, "");
    }
  }
}
