// Real controls over the picture, for screen readers and the Tab key, and the live region.
// They are invisible, and fingers on them go to the game as on any other part of it. Only a text box shows.

const SAME_TOUCH_MS = 700;
const LIVE_LINES = 6;

function element(tag, attributes = {}) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const MAKERS = {
  text: () => element("p"),
  heading: () => element("h1"),
  button: () => element("button"),
  toggle: () => element("button"),
  switch: () => element("button", {role: "switch"}),
  slider: () => element("input", {type: "range", min: 0, max: 10}),
  textbox: () => element("input", {type: "text", dir: "auto", autocomplete: "off", autocapitalize: "words", spellcheck: false, enterkeyhint: "done"}),
};

const isText = (role) => role === "text" || role === "heading";

function set(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

export class Mirror {
  #list; #live; #report;
  #nodes = new Map();
  #touchedAt = -Infinity;
  #composing = false;
  #waitingRoom = null;

  constructor(stage, report) {
    this.#report = report;
    this.#list = stage.appendChild(element("div", {id: "controls"}));
    this.#live = stage.appendChild(element("div", {id: "live", role: "log", "aria-live": "polite"}));
    stage.addEventListener("pointerup", () => (this.#touchedAt = performance.now()), true);
    // Not at once, since Python may be what moved the focus.
    this.#list.addEventListener("focusin", ({target}) => {
      if (target.matches("button:focus-visible")) queueMicrotask(() => report("ringed"));
    });
  }

  announce(text) {
    this.#live.appendChild(element("div")).textContent = text;
    while (this.#live.childElementCount > LIVE_LINES) this.#live.firstChild.remove();
  }

  /** Until the next `show`. A text field is left alone, since the typing in it goes on. */
  suspend() {
    for (const node of this.#list.querySelectorAll("button")) set(node, "aria-disabled", true);
  }

  show(json) {
    const hadFocus = this.#list.contains(document.activeElement) && document.activeElement;
    const before = this.#nodes;
    const rows = JSON.parse(json);
    this.#nodes = new Map(rows.map((row) => [row[0], this.#updated(before.get(row[0]), ...row)]));
    for (const [id, node] of before) if (!this.#nodes.has(id)) node.remove();
    this.#order(hadFocus);
    this.#refocus(rows, before, hadFocus);
  }

  /** A new screen is met at its first text. On the same one, a focus that has lost its control waits for the main one. */
  #refocus(rows, before, hadFocus) {
    const first = (test) => this.#nodes.get(rows.find(test)?.[0]);
    const field = first(([id, role]) => role === "textbox" && !before.has(id));
    if (field) return field.focus();
    if (!hadFocus || hadFocus.type === "text" || (hadFocus.isConnected && hadFocus !== this.#waitingRoom)) return;
    const isSameScreen = rows.some(([id]) => before.has(id));
    const main = isSameScreen && first(([, , , , , , isMain]) => isMain);
    if (main) main.focus();
    else if (!hadFocus.isConnected) (first(([, role]) => isText(role)) ?? this.#list.firstChild)?.focus();
    this.#waitingRoom = isSameScreen && !main ? document.activeElement : null;
  }

  /** Moving the focused control would lose the reader's place, so the others move round it. */
  #order(focused) {
    let previous = null;
    for (const node of this.#nodes.values()) {
      const there = previous ? previous.nextSibling : this.#list.firstChild;
      if (node !== there && node !== focused) this.#list.insertBefore(node, there);
      previous = node;
    }
  }

  #updated(known, id, role, name, inUse, on, value, isMain, [left, top, width, height]) {
    const node = known ?? this.#made(id, role);
    node.style.cssText = `left:${100 * left}%;top:${100 * top}%;width:${100 * width}%;height:${100 * height}%`;
    if (node.tagName === "INPUT") {
      set(node, "aria-label", name);
      if (node.value !== value && !this.#composing) node.value = value;
    } else if (node.textContent !== name) {
      node.textContent = name;
    }
    if (!isText(role)) set(node, "aria-disabled", !inUse); // unlike `disabled`, it keeps the focus
    if (role === "toggle") set(node, "aria-pressed", on);
    if (role === "switch") set(node, "aria-checked", on);
    return node;
  }

  #made(id, role) {
    const node = MAKERS[role]();
    const use = () => this.#report("use", id, node.value ?? "");
    if (isText(role)) {
      node.tabIndex = -1;
    } else if (node.tagName === "INPUT") {
      node.addEventListener("compositionstart", () => (this.#composing = true));
      node.addEventListener("compositionend", () => ((this.#composing = false), use()));
      node.oninput = use;
    } else {
      // A click that follows a touch has reached the game already, as that touch.
      node.onclick = (event) => {
        if (event.detail === 0 || performance.now() - this.#touchedAt > SAME_TOUCH_MS) use();
      };
    }
    return node;
  }
}
