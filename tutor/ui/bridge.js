// What only the browser can do: links, files, the clock, focus, and noticing a dead kernel.

const STORED_HERE = "rules-tutor-stored"; // "storage" events reach other tabs only
const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 1000; // from the answer to the first tap
const DOUBLE_TAP_PX = 30;
const PATIENCE_MS = 5000;
const PING_MS = 10000;
const MAX_SENT_BYTES = 5000001;
const MAX_FILE_BYTES = 25000001;

function element(tag, attributes, ...children) {
  const made = Object.assign(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

// An export of everything can be larger than a message to the kernel may be.
async function upload(file) {
  const deflated = file.size >= MAX_SENT_BYTES;
  let bytes = file.slice(0, MAX_FILE_BYTES);
  if (deflated) {
    bytes = await new Response(bytes.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  }
  return { type: "import", name: file.name, content: await base64(bytes), deflated };
}

// The bytes, not the text: the kernel works out a file's encoding.
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, MAX_SENT_BYTES));
  });
}

// The key that Kit gave to the widget around an element.
function keyOf(inner) {
  const names = [...(inner.closest('[class*="rt-key-"]')?.classList ?? [])];
  return names.find((name) => name.startsWith("rt-key-"))?.slice("rt-key-".length);
}

function isElsewhere(frame, previous) {
  return frame.route !== previous.route || frame.scene !== previous.scene;
}

function download(name, content) {
  const blob = new Blob([content], { type: "application/octet-stream" });
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PING_MS);
}

class Bridge {
  constructor(model, el, root, signal) {
    Object.assign(this, { model, root, signal });
    // On the site the address bar holds the route; JupyterLab's is not ours to change.
    this.published = "voila" in document.body.dataset;
    this.isPart = root.matches(".rt-part"); // one of several in a notebook
    this.ownsPage = this.published && !this.isPart;
    this.saved = new SavedData();
    this.saving = true;
    this.typing = {}; // keystrokes since the last frame, by form and field
    this.lastTap = { time: -Infinity };
    this.frame = {};

    this.live = element("div", { className: "rt-unseen", role: "status" });
    this.alerts = element("div", { className: "rt-alerts" });
    this.picker = element("input", { type: "file", hidden: true });
    el.append(this.live, this.alerts, this.picker);
    this.listen();
    this.open();
  }

  listen() {
    const { model, root, signal } = this;
    const on = (target, type, handler) =>
      target.addEventListener(type, handler, { signal, capture: true });
    on(root, "click", (event) => this.click(event));
    on(root, "keydown", (event) => this.press(event));
    on(root, "change", ({ target }) => {
      if (target.type === "range") this.ask({ type: "submit", key: keyOf(target), value: target.value });
    });
    on(root, "input", ({ target }) => {
      if (!target.matches('textarea, [type="text"]')) return;
      (this.typing[this.frame.form] ??= {})[keyOf(target)] = target.value;
      this.keepInTab("typing", JSON.stringify(this.typing));
    });
    on(root, "cancel", ({ target }) => target.querySelector('[data-tap="no"]')?.click());
    on(root, "focusin", ({ target }) => {
      this.focused = target;
      this.focusedKey = keyOf(target);
    });
    for (const type of ["pointerdown", "focusin"]) {
      on(document, type, ({ target }) => {
        this.inUse = root.contains(target);
        if (!this.inUse) this.focused = null;
      });
    }
    on(this.picker, "change", async () => {
      const [file] = this.picker.files;
      if (file) this.ask(await upload(file));
      this.picker.value = "";
    });
    on(window, "hashchange", () => this.ownsPage && this.ask({ type: "go", route: this.route() }));
    on(window, "storage", (event) => (event.key ?? SITE).startsWith(SITE) && this.catchUp());
    on(window, STORED_HERE, (event) => event.detail !== this && this.catchUp());
    // A page that Back returns to has missed other tabs' saves.
    on(window, "pageshow", (event) => event.persisted && this.catchUp());
    on(document, "visibilitychange", () => {
      this.ping();
      this.scheduleTick();
    });

    const frame = () => this.apply(model.get("frame"));
    const pong = () => this.heard();
    model.on("change:frame", frame);
    model.on("msg:custom", pong);
    const pings = setInterval(() => this.ping(), PING_MS);
    // Widgets reach the page some time after the frame that describes them.
    const watcher = new MutationObserver(() => this.settle());
    watcher.observe(root, { childList: true, subtree: true });
    signal.addEventListener("abort", () => {
      model.off("change:frame", frame);
      model.off("msg:custom", pong);
      [pings, this.tickTimer, this.patience].forEach(clearTimeout);
      watcher.disconnect();
    });
  }

  route() {
    return location.hash.replace(/^#\/?/, "");
  }

  // The page has opened, or what is stored has changed.
  hello(more) {
    const { turn } = this.frame;
    const address = this.ownsPage ? location.href.split("#")[0] : "";
    this.ask({ type: "hello", route: null, address, ...(turn && { turn }), ...this.saved.held(), ...more });
  }

  open() {
    const route = this.ownsPage && location.hash ? this.route() : null;
    const tab = this.isPart ? {} : { drafts: recall("drafts"), typing: JSON.parse(recall("typing") || "{}") };
    this.hello({ route, disowned: disownSharedHouse(), ...tab });
  }

  keepInTab(name, text) {
    if (!this.isPart) remember(name, text);
  }

  // Talking to the kernel.

  ask(message) {
    this.root.dataset.busy = "";
    this.send(message);
  }

  send(message) {
    this.expectAnswer();
    try {
      this.model.send(message);
    } catch {
      this.lost();
    }
  }

  ping() {
    if (!document.hidden) this.send({ type: "ping" });
  }

  expectAnswer() {
    this.patience ??= setTimeout(() => this.lost(), PATIENCE_MS);
  }

  heard() {
    clearTimeout(this.patience);
    this.patience = null;
    this.alerts.querySelector(".rt-lost")?.remove();
  }

  lost() {
    if (!this.published) {
      this.alert("rt-lost", "The kernel is not answering. Run this cell again to carry on.");
      return;
    }
    const resume = element("button", { onclick: () => location.reload() }, "Resume");
    if (this.saving) {
      this.alert("rt-lost", "The connection was lost. Your place is saved.", resume);
      return;
    }
    // Export needs the kernel, so the same file is put together here.
    const { stored } = this.saved.held();
    const parts = Object.keys(stored);
    const onclick = () => download("rules-tutor.json", bundle(stored));
    const keep = parts.length ? [element("button", { onclick }, "Export")] : [];
    const advice = parts.length ? " Export now, and import that file after you resume." : "";
    this.alert("rt-lost", `The connection was lost, and this browser is not saving.${advice}`, ...keep, resume);
  }

  alert(name, text, ...more) {
    if (this.alerts.querySelector(`.${name}`)) return;
    this.alerts.append(element("div", { className: name, role: "alert" }, text, ...more));
    more[0]?.focus({ preventScroll: true });
  }

  // Taps.

  click(event) {
    const link = event.target.closest('a[href^="#/"]');
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      event.stopPropagation();
      if (this.isSecondTap(event)) return;
      if (this.ownsPage) location.hash = link.hash;
      else this.ask({ type: "go", route: link.hash.slice(2) });
    }
    const button = event.target.closest(".rt-button, [data-tap]");
    if (!button) return;
    const busy = "busy" in this.root.dataset && !button.closest(".rt-stepper");
    if (this.isSecondTap(event) || busy) {
      event.stopPropagation();
      return;
    }
    if (!button.closest("dialog")) this.root.dataset.tapped = event.clientY > innerHeight / 2 ? "low" : "high";
    if (button.matches(".rt-import")) this.picker.click();
    if (button.matches(".rt-print")) window.print();
    if (button.matches(".rt-copy")) {
      // navigator.clipboard is missing on a club's plain http address.
      this.root.querySelector(".rt-copied").select();
      if (document.execCommand("copy")) button.textContent = "Copied";
    }
    this.root.dataset.busy = "";
    this.expectAnswer();
    this.tap(button);
  }

  // A widget's own button tells the kernel itself.
  tap(button, name = button.dataset.tap) {
    if (name) this.send({ type: "tap", key: keyOf(button), name });
  }

  press(event) {
    const { key, target } = event;
    if (key === "Enter" && event.repeat) {
      event.preventDefault();
    } else if (key === "Enter" && !event.isComposing && target.matches(".rt-submits input")) {
      this.ask({ type: "submit", key: keyOf(target), value: target.value });
    } else if ((key === "Enter" || key === " ") && target.matches("[data-tap]:not(button)")) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  isSecondTap({ target, detail, pointerType, timeStamp: time, clientX: x, clientY: y }) {
    const last = this.lastTap;
    const soon = time - last.time < DOUBLE_TAP_MS;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    // Browsers count a mouse's clicks in `detail`, but not always a finger's.
    const again = soon && (detail > 1 || (near && pointerType === "touch"));
    // Counting up is meant to be done quickly, and makes no move.
    if (again && !target.closest(".rt-stepper")) return true;
    // Between the halves of a slow double tap, another control can come under the finger.
    const grave = Boolean(target.closest(".rt-grave"));
    const label = target.closest("a, button, [data-tap]").textContent;
    const slow = detail > 0 && near && time - last.answered < SLOW_DOUBLE_TAP_MS;
    if (slow && (grave || last.grave) && label !== last.label) return true;
    this.lastTap = { time, x, y, grave, label };
    return false;
  }

  // A new frame.

  apply(frame) {
    const previous = this.frame;
    this.frame = frame;
    this.heard();
    delete this.root.dataset.busy;
    this.root.dataset.turn = frame.turn;
    this.lastTap.answered ??= performance.now();
    if (frame.drafts) this.keepInTab("drafts", frame.drafts);
    this.keepInTab("typing", JSON.stringify((this.typing = {})));
    this.save(frame);
    if (frame.download) {
      const { name, text, base64, aside } = frame.download;
      const bytes = base64 && Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      download(name, bytes ?? text ?? this.saved.copy(aside));
    }
    if (frame.post) this.post(...frame.post);
    if (frame.restore) this.ask({ type: "restore", text: this.saved.copy(frame.restore) });
    if (frame.announce !== previous.announce) this.live.textContent = frame.announce;
    if (this.ownsPage) this.showPlace(frame, previous);
    else if (this.inUse && isElsewhere(frame, previous) && this.root.getBoundingClientRect().top < 0) {
      this.root.scrollIntoView();
    }
    // What another widget or Python has caused must not move the page.
    this.revealUntil = this.ownsPage || this.inUse ? performance.now() + DOUBLE_TAP_MS : 0;
    this.settle();
    this.scheduleTick();
  }

  async post(path, body) {
    this.root.dataset.busy = "";
    const answer = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(() => {});
    if (answer?.ok) location.assign(path);
    else this.refused((await answer?.json().catch(() => {}))?.refused ?? "The server did not take that. Try again.");
    delete this.root.dataset.busy;
  }

  refused(text) {
    this.alert("rt-not-taken", text);
    setTimeout(() => this.alerts.querySelector(".rt-not-taken")?.remove(), PATIENCE_MS);
  }

  showPlace(frame, previous) {
    document.title = frame.title;
    if (frame.moved) {
      const change = frame.moved === "push" ? "pushState" : "replaceState";
      history[change](null, "", `#/${frame.route}`);
    }
    // The first frame takes over from a still, which may have been scrolled.
    if (!previous.turn || !isElsewhere(frame, previous)) return;
    // Voila's own page scrolls a box inside the window.
    for (let box = this.root; box; box = box.parentElement) box.scrollTop = 0;
  }

  save(frame) {
    const { written, refused } = this.saved.save(frame);
    this.report(this.saved.works);
    if (refused.length) this.hello({ refused });
    if (!written) return;
    window.dispatchEvent(new CustomEvent(STORED_HERE, { detail: this }));
    // Browsers clear storage that is seldom used, unless they agree to this.
    this.persisting ??= navigator.storage?.persist?.().catch(() => false);
  }

  catchUp() {
    this.save({});
    this.hello();
  }

  // Whatever the page says about saving follows from this.
  report(works) {
    if (works === this.saving) return;
    this.saving = works;
    if (works) this.alerts.querySelector(".rt-unsaved")?.remove();
    else this.alert("rt-unsaved", "This browser is not saving. Use Export, under Saved data.");
    this.ask({ type: "saving", works });
  }

  scheduleTick() {
    clearTimeout(this.tickTimer);
    const { tick, turn } = this.frame;
    if (tick == null || document.hidden) return;
    // A tick does not make the page busy, or it would swallow a tap now and then.
    this.tickTimer = setTimeout(() => {
      if (!("busy" in this.root.dataset)) this.send({ type: "tick", turn });
    }, tick * 1000);
  }

  // Once a paint: an answer is several messages, and each would have the page laid out again.
  settle() {
    this.settling ??= requestAnimationFrame(() => {
      this.settling = null;
      this.arrange();
    });
  }

  arrange() {
    const question = this.root.querySelector("dialog:not([open], [data-asked])");
    question?.showModal();
    question?.toggleAttribute("data-asked");
    this.keepFocus();
    if (performance.now() > this.revealUntil) return;
    this.root.querySelector(".rt-reveal")?.scrollIntoView({ block: "nearest" });
  }

  keepFocus() {
    const { root, focused } = this;
    const active = document.activeElement;
    const standIn = active === focused && active.matches("h1");
    if (!focused || (active !== document.body && !active.disabled && !standIn)) return;
    if (focused.isConnected && !focused.disabled && !standIn) return;
    const key = `.rt-key-${CSS.escape(this.focusedKey ?? "")}`;
    const inner = focused.dataset.tap
      ? `[data-tap="${CSS.escape(focused.dataset.tap)}"]:not(:disabled)`
      : ":is(select, input, textarea)";
    const same =
      root.querySelector(`button${key}:enabled, ${key} ${inner}`) ||
      root.querySelector(`${key} .rt-stepper :enabled`);
    const next = same || root.querySelector(".rt-focus:not(:disabled)") || root.querySelector("h1");
    if (!next || next === active) return;
    if (next.matches("h1")) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  }
}

export default {
  render({ model, el }) {
    const stop = new AbortController();
    const start = () => {
      const root = el.isConnected && el.closest(".rt-app");
      if (root) new Bridge(model, el, root, stop.signal);
      else if (!stop.signal.aborted) setTimeout(start, 20);
    };
    start();
    return () => stop.abort();
  },
};
