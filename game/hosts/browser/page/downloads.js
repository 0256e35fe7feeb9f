// Fetches the site's packs. They are kept in the service worker's cache, so that nothing is downloaded twice.

export const SITE = new URL("..", import.meta.url);
const CACHE = `dice-tray ${SITE.pathname}`; // as in service-worker.js
const STALLED_MS = 30_000;

export class DownloadError extends Error {
  constructor(path, cause) {
    super(`${path}: ${cause.message}`, {cause});
  }
}

/** The unzipped bytes of a pack. `onBytes` is told the size of each piece that arrives. */
export async function download({path, size}, onBytes = () => {}) {
  const url = new URL(path, SITE);
  // There is none over plain HTTP, and some private windows refuse it.
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  try {
    const kept = await cache?.match(url).catch(() => null);
    const zipped = kept ? await kept.blob() : await receive(url, onBytes);
    if (kept) onBytes(size);
    if (zipped.size !== size) throw new Error("incomplete");
    // Unzipping checks the checksum too.
    const bytes = await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) cache?.put(url, new Response(zipped)).catch(() => {}); // a full disk does not stop the game
    return new Uint8Array(bytes);
  } catch (error) {
    // So that the next try is not handed the same bad copy.
    await cache?.delete(url).catch(() => {});
    throw new DownloadError(path, error);
  }
}

async function receive(url, onBytes) {
  const stop = new AbortController();
  let timer;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(new Error("no answer")), STALLED_MS);
  };
  try {
    keepWaiting();
    // Asking the host whether its file has changed is cheap, and gets past an error page in the browser's cache.
    const response = await fetch(url, {signal: stop.signal, cache: "no-cache"});
    if (!response.ok) throw new Error(`status ${response.status}`);
    const pieces = [];
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      keepWaiting();
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    return new Blob(pieces);
  } finally {
    clearTimeout(timer);
  }
}
