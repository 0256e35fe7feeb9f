// Keeps the site for offline use, and learns of new versions. The host decides when to take one.

import {SITE} from "./downloads.js";

const VERSION = new URL(".", import.meta.url).pathname.split("/").slice(-2)[0];
const LULL_MS = 5000; // the rest is fetched once nothing has been touched for this long,
const LONGEST_DELAY_MS = 60_000; // or after this long at the latest
const LOOK_EVERY_MS = 3600_000;
const ANSWER_MS = 15_000;

export class Updates {
  #registration = null;
  #newest = VERSION;

  /** Whether a whole new version is ready. */
  get waiting() {
    return this.#newest !== VERSION;
  }

  /** Reloads the page, into the new version if one is waiting. */
  take() {
    const next = this.#registration?.waiting;
    if (next) ask(next, "take over").then(() => location.reload());
    else location.reload();
  }

  /** Call after the first frame. */
  async begin() {
    const workers = navigator.serviceWorker;
    const tidy = () => (this.#registration?.waiting ?? workers?.controller)?.postMessage(`tidy for ${VERSION}`);
    // The first version that is kept may be newer than this page.
    workers?.addEventListener("controllerchange", () => this.#learnFrom(workers.controller).then(tidy));
    await lull();
    await this.look();
    tidy();
    setInterval(() => this.look(), LOOK_EVERY_MS);
    addEventListener("online", () => this.look());
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
  }

  /** Starts the download of whatever the host has that is not yet kept. Being offline is no fault. */
  async look() {
    try {
      // Each time, since a browser forgets a worker whose first download failed.
      this.#registration = this.#watch(await navigator.serviceWorker.register(new URL("service-worker.js", SITE)));
      await this.#registration.update();
    } catch {
      if (!this.#registration?.active) await this.#lookWithoutWorker().catch(() => {});
    }
  }

  #watch(registration) {
    const check = () => {
      if (registration.installing) registration.installing.onstatechange = check;
      return this.#learnFrom(registration.waiting);
    };
    registration.onupdatefound = check;
    check();
    return registration;
  }

  async #learnFrom(worker) {
    const version = worker && (await ask(worker, "which version"));
    if (version) this.#newest = version;
  }

  async #lookWithoutWorker() {
    const index = await (await fetch(SITE, {cache: "no-cache"})).text();
    this.#newest = index.match(/page-[0-9a-f]{12}/)?.[0] ?? this.#newest;
  }
}

/** Resolves to the worker's version once it has done as asked, or to nothing if it does not answer. */
function ask(worker, request) {
  return new Promise((resolve) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = ({data}) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
    worker.postMessage(request, [port2]);
  });
}

function lull() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, LULL_MS);
    const postpone = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, LULL_MS);
    };
    const signal = AbortSignal.timeout(LONGEST_DELAY_MS);
    signal.onabort = resolve;
    for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, postpone, {capture: true, signal});
  });
}
