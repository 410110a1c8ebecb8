// A static site's progress, as export/loader.mjs tells it.
(() => {
  const status = document.querySelector("#welcome [role=status]");
  const bar = document.querySelector("#welcome progress");
  const say = (text) => status.textContent === text || (status.textContent = text);
  if (location.protocol === "file:") {
    say("The tutor needs a web server, and cannot run from a file. Try: python -m http.server");
    bar.hidden = true;
  }
  new BroadcastChannel("rules-tutor-loading").onmessage = ({ data }) => {
    if (data.failed) bar.hidden = true;
    if (bar.hidden) {
      say("Sorry, Python could not be loaded. Check your connection, and reload the page.");
    } else if (data.bytes < {{ download }}) {
      say("Fetching Python ({{ (download / 1e6) | round | int }} MB). Your browser keeps it for next time.");
      bar.value = data.bytes / {{ download }};
    } else {
      say("Starting Python…");
      bar.removeAttribute("value");
    }
  };
})();
