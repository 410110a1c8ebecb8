// Until the tutor appears: how far it has come, or why it will not. And starting it again.
(() => {
  const DOWNLOAD = {{ download }}; // a static site's Python, in bytes
  const OWN_NOTEBOOK = {{ (not stills) | tojson }}; // whose cells may take any time
  const STALLED_MS = 30000;
  const CONNECT_MS = 10000;
  const CHECK_MS = 2000;
  const MOST_RESTARTS = 2;
  const status = document.querySelector("#welcome [role=status]");
  const bar = document.querySelector("#welcome progress");
  const retry = document.querySelector("#welcome button");
  const say = (text) => status.textContent === text || (status.textContent = text);
  const started = () => document.querySelector(".rt-app[data-turn]");
  let failed = false;
  let stall;
  let restartAt = Infinity; // if nothing more has been heard by then

  function fail(text = "Sorry, the tutor could not start. Check your connection, and try again.") {
    if (failed || started()) return;
    failed = bar.hidden = true;
    retry.hidden = false;
    say(text);
  }

  // Some failures make no sound, and look just like a slow phone.
  function progress(text) {
    if (failed) return;
    if (text) say(text);
    clearTimeout(stall);
    stall = setTimeout(() => {
      if (failed || started()) return;
      say("Sorry, the tutor has not started yet. It may have failed: wait a little, or try again.");
      retry.hidden = false;
    }, STALLED_MS);
  }

  // Until the tutor has started, the page holds nothing that a reload could lose.
  // The count is kept in the tab's history, which works where storage does not.
  function restart() {
    const restarts = history.state?.restarts ?? 0;
    if (started()) return;
    if (restarts >= MOST_RESTARTS) return fail();
    clearInterval(checks);
    history.replaceState({ restarts: restarts + 1 }, "");
    location.reload();
  }

  // From export/reader_on_first_use.py, at the first typed question.
  function watchReader(news) {
    document.querySelector("#fetching-reader")?.remove();
    const [state, value, max, megabytes] = news.split(" ");
    if (state === "fetched") {
      navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ loaded: ["reader-0.piece"] }));
    } else if (state === "fetching") {
      const note = Object.assign(document.createElement("label"), { id: "fetching-reader", role: "status" });
      note.style.cssText = "position:fixed;inset:auto 0 0;z-index:99;display:grid;gap:8px;padding:16px;font:16px system-ui;color:#1d2433;background:#fff3cf";
      const bar = Object.assign(document.createElement("progress"), { max, value, style: "width:100%" });
      note.append(`Fetching the reader of questions (${megabytes} MB). Your browser keeps it for next time.`, bar);
      document.body.append(note);
    }
  }

  function watchPython() {
    if (location.protocol === "file:") {
      fail("The tutor needs a web server, and cannot run from a file. Try: python -m http.server");
    }
    // Every tab of every site on this host can hear a channel, so this page has its own.
    const channel = `rules-tutor-loading ${crypto.getRandomValues(new Uint32Array(4))}`;
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, { name: channel, ...options });
        this.addEventListener("error", () => fail());
      }
    };
    // Python starts now, and the kernel is handed this worker when it asks for one.
    if (!failed && !crossOriginIsolated) {
      const address = new URL({{ worker | tojson }}, location);
      const folderOf = (url) => new URL(".", new URL(url, location)).href;
      let early = new Worker(address, { type: "module" });
      window.Worker = new Proxy(Worker, {
        construct(Plain, [url, ...more]) {
          if (!early || folderOf(url) !== folderOf(address)) return new Plain(url, ...more);
          const worker = early;
          early = null;
          return worker;
        },
      });
    }
    // From export/loader.js.
    new BroadcastChannel(channel).onmessage = ({ data }) => {
      if (typeof data === "string") {
        watchReader(data);
      } else if (data.failed) {
        fail("Sorry, Python could not be loaded. Check your connection, and try again.");
      } else if (data.ready) {
        if (!OWN_NOTEBOOK) restartAt = performance.now() + 2 * STALLED_MS;
      } else if (data.bytes < DOWNLOAD) {
        progress(`Fetching Python (${Math.round(DOWNLOAD / 1e6)} MB). Your browser keeps it for next time.`);
        bar.value = data.bytes / DOWNLOAD;
      } else {
        progress("Starting Python…");
        bar.removeAttribute("value");
      }
    };
  }

  // Voila retries a websocket that is refused, and says nothing. Nor does it ask again for an
  // answer that was lost.
  function watchSocket() {
    window.WebSocket = class extends WebSocket {
      constructor(url, ...more) {
        super(url, ...more);
        const refused = () => {
          if (failed || started()) return;
          fail("Sorry, this page cannot connect to the tutor. If trying again does not help, tell your host.");
          navigator.sendBeacon(this.url.replace(/^ws/, "http").replace(/channels(\?.*)?$/, "unreachable"));
        };
        const waiting = setTimeout(refused, CONNECT_MS);
        // Once the widgets are drawn, their pings are no sign that the tutor is coming.
        const heard = () => document.querySelector(".rt-app") || (restartAt = performance.now() + STALLED_MS);
        this.addEventListener("open", () => clearTimeout(waiting));
        this.addEventListener("open", heard);
        this.addEventListener("message", heard);
        this.addEventListener("close", refused);
      }
    };
  }

  // It may have died, or its seat been given away while a slow page loaded.
  async function kernelIsGone() {
    const config = document.querySelector("#jupyter-config-data");
    if (DOWNLOAD || !config || document.readyState === "loading") return false;
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    const response = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
    return response?.status === 404;
  }

  async function check() {
    if (started()) {
      clearInterval(checks);
      if (history.state?.restarts) history.replaceState(null, "");
    } else if (!document.hidden && (performance.now() > restartAt || (await kernelIsGone()))) {
      restart();
    }
  }

  // Voila ends the kernel when the visitor leaves, but Back may bring the page out of the
  // browser's memory. If it holds what could not be saved, the tutor offers an export instead.
  function resume({ persisted }) {
    if (persisted && !document.querySelector(".rt-unsaved")) location.reload();
  }

  const checks = setInterval(check, CHECK_MS);
  retry.onclick = () => location.reload();
  addEventListener("error", () => fail(), { capture: true });
  addEventListener("unhandledrejection", () => fail());
  progress();
  if (DOWNLOAD) {
    watchPython();
  } else {
    watchSocket();
    addEventListener("pageshow", resume);
  }
})();
