// A shared table's page. It follows bridge.js, and has a websocket in place of a kernel.

const RETRY_MS = 1000;
const SETTLING_MS = 400; // a button that has just taken another's place was not aimed at
const FIELDS = 'textarea, [type="text"]';
const { home: HOME, routes: ROUTES } = document.body.dataset;

class TablePage extends Bridge {
  open() {
    this.elements = new Map();
    this.queue = [];
    const on = (type, handler) => this.root.addEventListener(type, handler);
    on("change", ({ target }) => {
      if (target.matches("select")) this.ask({ type: "tap", key: keyOf(target), name: `${target.selectedIndex}` });
    });
    // Nothing changes under a finger.
    on("pointerdown", () => (this.pressed = setTimeout(() => this.release(), RETRY_MS)));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(() => this.release()));
    addEventListener("online", () => this.ping());
    this.connect();
  }

  connect() {
    clearTimeout(this.retry);
    if (this.ended) return;
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    const socket = (this.socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`));
    this.heardAnything = false;
    socket.onopen = () => {
      [this.unanswered, this.queue] = [0, []];
      this.ask({ type: "go", route: this.route() });
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.waitForLine();
      this.retry = setTimeout(() => this.connect(), RETRY_MS);
    };
  }

  // A tap is never sent twice: after a break, the table itself shows whether it counted.
  send(message) {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    const fields = [...this.root.querySelectorAll(FIELDS)].filter((field) => field.value !== field.defaultValue);
    const typed = Object.fromEntries(fields.map((field) => [keyOf(field), field.value]));
    if (message.type !== "ping") this.unanswered++;
    this.expectAnswer();
    this.socket.send(JSON.stringify({ ...message, turn: this.frame.turn, typed }));
  }

  ping() {
    if (document.hidden) return;
    if (this.socket.readyState > WebSocket.OPEN) this.connect();
    else super.ping();
  }

  lost() {
    this.patience = null;
    this.waitForLine();
    this.connect();
  }

  waitForLine() {
    this.root.dataset.busy = "";
    if (!this.ended) this.alert("rt-lost", "Reconnecting. Your seat is kept.");
  }

  receive(message) {
    this.heard();
    if (message.closed) {
      this.ended = true;
      this.root.querySelector(".rt-key-app")?.remove();
      this.root.querySelector(".rt-connecting").hidden = true;
      this.alert("rt-ended", message.closed, element("button", { onclick: () => location.assign(HOME) }, "Home"));
    } else if (message.refused) {
      this.refused(message.refused);
      if (--this.unanswered <= 0) delete this.root.dataset.busy;
    } else if (message.turn) {
      this.queue.push(message);
      if (!this.pressed) this.release();
    }
  }

  release() {
    clearTimeout(this.pressed);
    this.pressed = null;
    for (const frame of this.queue.splice(0)) this.show(frame);
  }

  show(frame) {
    const before = frame.answers ? [] : this.buttons();
    for (const [name, change] of Object.entries(frame.changes)) this.change(name, change);
    const app = this.elements.get("VBox app");
    if (!app.isConnected) this.root.append(app);
    this.apply(frame);
    if (frame.answers) this.unanswered--;
    else this.revealUntil = 0;
    if (this.unanswered > 0) {
      this.root.dataset.busy = "";
      this.expectAnswer();
    }
    if (before.length) this.guard(before);
  }

  change(name, change) {
    const old = this.elements.get(name);
    if (Array.isArray(change)) {
      const [classes, names] = change;
      const box = old ?? element("div", {});
      const children = names.map((child) => this.elements.get(child));
      box.className = `widget-box ${classes}`;
      for (const child of [...box.children]) if (!children.includes(child)) child.remove();
      children.forEach((child, at) => box.children[at] === child || box.insertBefore(child, box.children[at]));
      this.elements.set(name, box);
      return;
    }
    const made = element("template", { innerHTML: change }).content.firstElementChild;
    const [field, fresh] = [old, made].map((one) => one?.querySelector(FIELDS));
    if (old?.matches("label") && field && old.textContent === made.textContent) {
      // The keyboard stays open, and what was typed outlasts a break in the line.
      if (this.heardAnything) field.value = field.defaultValue = fresh.value;
      return;
    }
    old?.replaceWith(made);
    this.elements.set(name, made);
  }

  apply(frame) {
    super.apply(frame);
    this.heardAnything = true;
  }

  buttons() {
    const found = this.root.querySelectorAll(".rt-dock button");
    return [...found].map((button) => ({ button, label: button.textContent, box: button.getBoundingClientRect() }));
  }

  guard(before) {
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (const { button, label, box } of this.buttons()) {
      if (!before.some((old) => old.label !== label && overlap(old.box, box))) continue;
      button.classList.add("rt-moved");
      setTimeout(() => button.classList.remove("rt-moved"), SETTLING_MS);
    }
  }

  // The rest of the tutor is another page.
  click(event) {
    const link = event.target.closest('a[href^="#/"]');
    if (link && !ROUTES.split(" ").includes(link.hash.split("/")[1])) link.href = HOME + link.hash;
    else super.click(event);
  }

  tap(button) {
    super.tap(button, button.dataset.tap ?? "click");
  }

  // The server keeps all that there is to keep.
  save() {}
  catchUp() {}
  keepInTab() {}
}

const root = document.querySelector(".rt-app");
new TablePage({ on() {} }, root.querySelector(".rt-line"), root, new AbortController().signal);
