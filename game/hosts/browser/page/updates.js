// Keeps the site for offline use, and learns of new versions. The host decides when to take one.

import {SITE} from "./downloads.js";

const VERSION = new URL(".", import.meta.url).pathname.split("/").slice(-2)[0];
const LULL_MS = 5000; // the rest is fetched once nothing has been touched for this long,
const LONGEST_DELAY_MS = 60_000; // or after this long at the latest
const LOOK_EVERY_MS = 3600_000;

export class Updates {
  #registration = null;
  #isStale = false; // a reload alone would bring another version

  /** Whether a whole new version is ready. */
  get waiting() {
    return this.#isStale || Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Reloads the page, into the new version if one is waiting. */
  take() {
    const next = this.#registration?.waiting;
    if (!next) return location.reload();
    next.addEventListener("statechange", () => next.state === "activating" || location.reload());
    next.postMessage("take over");
  }

  /** Call after the first frame. */
  async begin() {
    const workers = navigator.serviceWorker;
    workers?.addEventListener("message", ({data}) => (this.#isStale = data.version !== VERSION));
    // Another tab may take a version, or the first one that is kept may be newer than this page.
    workers?.addEventListener("controllerchange", () => workers.controller?.postMessage("which version"));
    this.#registration = await workers?.getRegistration(SITE).then(isOurs, () => null);
    await lull();
    await this.look();
    workers?.controller?.postMessage("tidy");
    setInterval(() => this.look(), LOOK_EVERY_MS);
    addEventListener("online", () => this.look());
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
  }

  /** Starts the download of whatever the host has that is not yet kept. Being offline is no fault. */
  async look() {
    try {
      this.#registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
      await this.#registration.update();
    } catch {
      if (!this.#registration?.active) await this.#lookWithoutWorker().catch(() => {});
    }
  }

  async #lookWithoutWorker() {
    const index = await (await fetch(SITE, {cache: "no-cache"})).text();
    const version = index.match(/page-[0-9a-f]{12}/)?.[0];
    if (version) this.#isStale = version !== VERSION;
  }
}

/** Another app higher up on the same host may have a worker too. */
function isOurs(registration) {
  return registration?.scope === SITE.href ? registration : null;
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
