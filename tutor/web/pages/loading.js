// Until the tutor appears: how far it has come, or why it will not.
(() => {
  const DOWNLOAD = {{ download }}; // a static site's Python, in bytes
  const STALLED_MS = 30000;
  const CONNECT_MS = 10000;
  const status = document.querySelector("#welcome [role=status]");
  const bar = document.querySelector("#welcome progress");
  const retry = document.querySelector("#welcome button");
  const say = (text) => status.textContent === text || (status.textContent = text);
  const started = () => document.querySelector(".rt-app[data-turn]");
  let failed = false;
  let stall;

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

  function watchPython() {
    if (location.protocol === "file:") {
      fail("The tutor needs a web server, and cannot run from a file. Try: python -m http.server");
    }
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("error", () => fail());
      }
    };
    // Python starts now, and the kernel is handed this worker when it asks for one.
    if (!failed && !crossOriginIsolated) {
      const address = new URL({{ worker | tojson }}, location);
      let early = new Worker(address, { type: "module" });
      window.Worker = new Proxy(Worker, {
        construct(Plain, [url, ...more]) {
          if (!early || new URL(url, location).pathname !== address.pathname) return new Plain(url, ...more);
          const worker = early;
          early = null;
          return worker;
        },
      });
    }
    // From export/loader.js.
    new BroadcastChannel("rules-tutor-loading").onmessage = ({ data }) => {
      if (data.failed) {
        fail("Sorry, Python could not be loaded. Check your connection, and try again.");
      } else if (data.bytes < DOWNLOAD) {
        progress(`Fetching Python (${Math.round(DOWNLOAD / 1e6)} MB). Your browser keeps it for next time.`);
        bar.value = data.bytes / DOWNLOAD;
      } else {
        progress("Starting Python…");
        bar.removeAttribute("value");
      }
    };
  }

  // Voila retries a websocket that is refused, and says nothing.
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
        this.addEventListener("open", () => clearTimeout(waiting));
        this.addEventListener("close", refused);
      }
    };
  }

  retry.onclick = () => location.reload();
  addEventListener("error", () => fail(), { capture: true });
  addEventListener("unhandledrejection", () => fail());
  progress();
  if (DOWNLOAD) watchPython();
  else watchSocket();
})();
