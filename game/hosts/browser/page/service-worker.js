// Serves one whole version of the site, with or without a network. tools/web.py fills in VERSION and FILES.
// A worker serves later versions too, until the last tab closes. None is hurried out with skipWaiting(), since a reload
// that meets a change of workers can stall. So keep what "fetch" does free of VERSION and FILES.

const VERSION = "__PAGE__";
const FILES = __FILES__; // the checksum of each, by its path

const SITE = new URL(".", location);
const CACHE = `dice-tray ${SITE.pathname}`; // shared by all versions, so an update fetches only what changed
const address = (path) => new URL(path, SITE).href;
// The names that versions share are kept in each one's folder, and copied to their places for the version that is chosen.
const SHARED = ["index.html", "manifest.webmanifest"];
const ownCopy = (name) => address(`${VERSION}/${name}`);
const KEPT = new Set([...SHARED.map(ownCopy), ...[...SHARED, ...Object.keys(FILES)].map(address)]);

// If any file fails, the browser drops this version and stays with the last. The next try resumes.
addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(choose().finally(() => clients.claim())));

addEventListener("message", (event) => {
  const answer = () => event.ports[0].postMessage(VERSION);
  if (event.data === "which version") answer();
  if (event.data === "take over") event.waitUntil(choose().then(answer));
  if (event.data === `tidy for ${VERSION}`) event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  // The page's own look at index.html, for a new version, must reach the host.
  if (url === SITE.href && event.request.mode !== "navigate") return;
  if (event.request.method !== "GET" || !url.startsWith(SITE)) return;
  const kept = caches.match(url === SITE.href ? address("index.html") : url, {cacheName: CACHE, ignoreVary: true}).catch(() => null);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.entries(FILES).filter(([path]) => !have.has(address(path)));
  // Three at a time: hundreds of small files arrive in good time, and the game's own requests still get through.
  const keepNext = async () => {
    for (let file; (file = missing.shift()); ) await cache.put(address(file[0]), await fetchWhole(...file));
  };
  await Promise.all([keepNext(), keepNext(), keepNext()]);
  await cache.put(ownCopy("manifest.webmanifest"), await fetchWhole("manifest.webmanifest"));
  // Hosts add to pages, so this one has no checksum.
  const index = await fetchWhole("./");
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("index.html is of another version");
  await cache.put(ownCopy("index.html"), index);
}

/** Makes this the version that the next visit gets. */
async function choose() {
  const cache = await caches.open(CACHE);
  for (const name of SHARED) await cache.put(address(name), await cache.match(ownCopy(name)));
}

async function fetchWhole(path, integrity) {
  const response = await fetch(address(path), {integrity, cache: "no-cache", priority: "low"});
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  // A copy forgets any redirect, which a browser would refuse for a page.
  return new Response(await response.blob(), {headers: {"Content-Type": response.headers.get("Content-Type") ?? ""}});
}

/** Drops other versions' files, unless a tab or a coming version may need them. */
async function tidy() {
  const cache = await caches.open(CACHE);
  const others = (await cache.keys()).filter((request) => !KEPT.has(request.url));
  const tabs = await clients.matchAll({includeUncontrolled: true});
  const newest = registration.installing ?? registration.waiting;
  if ((newest && newest !== self.serviceWorker) || tabs.filter(({url}) => url.startsWith(SITE)).length > 1) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}
