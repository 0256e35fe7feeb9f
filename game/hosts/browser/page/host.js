// Joins the game's Python to the page, and runs the frame loop.
import {scrypt} from "./vendor/scrypt.js";
import {Device} from "./device.js";
import {Gamepads} from "./gamepads.js";
import {listen} from "./input.js";
import {Lettering} from "./lettering.js";
import {Mirror} from "./mirror.js";
import {showNotice} from "./notice.js";
import {Picture} from "./picture.js";
import {Speakers} from "./speakers.js";
import {Storage} from "./storage.js";
import {Thinker} from "./thinker.js";
import {becomeOnlyTab} from "./tabs.js";
import {Watchdog} from "./watchdog.js";

const {_} = pageWords;

const IDLE_AFTER_MS = 600;
const IDLE_FRAME_MS = 30; // the longest that a still screen goes without a step
const LAST_FLUSH_MS = 5000; // a database that hangs must not hold up a restart

const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export async function start({runtime, updates}) {
  const {py} = runtime;
  const python = py.pyimport("game.hosts.browser.host");
  const stage = document.body.appendChild(Object.assign(document.createElement("main"), {id: "stage"}));
  let browser, frame, reply, watchdog, stopped = false, reports = [], activeAt = 0, steppedAt = 0;

  function guarded(call) {
    if (stopped) return false;
    try {
      return call();
    } catch (error) {
      fail();
      throw error;
    }
  }

  function fail() {
    if (stopped) return;
    stop();
    updates.look(); // the remedy may be a newer version
    showNotice(_("Something went wrong. Your games are saved."), _("Start again"), {waits: true}).then(reload);
    unattended.retry(reload);
  }

  async function reload() {
    await Promise.race([storage.flush().catch(() => {}), new Promise((done) => setTimeout(done, LAST_FLUSH_MS))]);
    updates.take();
  }

  function restart() {
    stop();
    page.device.forgetGame();
    if (unattended.isKiosk()) unattended.retry(reload, true);
    else storage.flush().then(() => updates.take());
  }

  function stop() {
    stopped = true;
    watchdog?.stop();
    page.speakers.cutShort();
    page.speakers.loop("");
    stage.inert = true;
  }

  function step(now) {
    const heard = reports.length ? JSON.stringify(reports) : "";
    reports = [];
    steppedAt = now;
    const drew = guarded(() => frame(now / 1000, heard));
    if (drew || heard) activeAt = now;
    return drew;
  }

  const report = (...news) => reports.push(news);
  // Pickers and sharing open only while the browser is still handling the touch.
  const reportNow = (...news) => (report(...news), frame && step(performance.now()));
  const answer = (number, ...values) => guarded(() => (activeAt = performance.now(), reply(number, ...values)));

  const storage = new Storage(py.FS, "/data", answer, (failure) => guarded(() => browser.storage_failed(failure)));
  const page = {
    storage,
    speakers: new Speakers(),
    thinker: new Thinker(runtime, answer),
    device: new Device(py.FS, report, answer),
    gamepads: new Gamepads(report, () => page.speakers.unlock()),
    showPointer: (shown) => stage.classList.toggle("no-pointer", !shown),
    picture: new Picture(py, stage, report),
    mirror: new Mirror(stage, reportNow),
    restart,
    useLanguage: pageWords.use,
    lettering: new Lettering(answer),
    later: (number) => setTimeout(answer, 0, number),
    scrypt: (password, salt, N, r, p, dkLen) => toHex(scrypt(fromHex(password), fromHex(salt), {N, r, p, dkLen})),
  };

  await becomeOnlyTab(() => (stop(), storage.flush()));
  while (!(await storage.open())) {
    await showNotice(_("The browser would not hand over your saved games. Nothing is lost."), _("Start again"));
  }
  browser = python.Browser(page, location.href);
  [frame, reply] = [browser.frame, browser.reply];
  page.device.forgetLink();
  listen(stage, page, report, reportNow);
  window.diceTray = {py, browser, page}; // for the browser's console, and for tests
  if (!stopped) watchdog = new Watchdog(py, unattended.isKiosk, fail);

  await new Promise((firstFrame) => {
    let isShown = false;
    requestAnimationFrame(function tick(now) {
      if (stopped) return firstFrame();
      requestAnimationFrame(tick);
      page.gamepads.poll();
      if (!page.picture.isLost) watchdog.feed();
      const isIdle = now - activeAt > IDLE_AFTER_MS && !reports.length;
      if (isIdle && now - steppedAt < IDLE_FRAME_MS) return;
      // The loading screen hides the ordinary game until a kiosk has taken over.
      if (step(now) && !isShown && (isShown = page.device.locked || !unattended.isKiosk())) firstFrame();
      if (updates.waiting && page.device.quiet) restart();
    });
  });
}
