// Until the tutor takes over, links lead between its stills, and a tap on one is kept for it.
(() => {
  const still = document.querySelector("#still");
  const home = still.innerHTML;
  const route = () => location.hash.replace(/^#\/?/, "");
  const TAPPABLE = "button, [data-tap]";
  const nameOf = (control) => control?.dataset.tap ?? control?.textContent;
  let kept;

  // As ui/storage.js reads it.
  function stored(name) {
    const site = new URL(".", location).pathname;
    return localStorage[`rules-tutor ${site} ${name}`] ?? localStorage[`rules-tutor/${name}`];
  }

  // A still is drawn for a visitor with nothing saved.
  function holds([, game, lesson]) {
    try {
      const progress = JSON.parse(stored("progress") || "{}");
      still.className = progress.games ? "rt-returning" : "";
      return !stored("house") && !progress.games?.[game]?.lessons?.[lesson]?.step;
    } catch {
      return true;
    }
  }

  function show() {
    kept = null;
    const lesson = document.querySelector(`#welcome [data-route="${CSS.escape(route())}"]`);
    const isHome = ["", "learn"].includes(route());
    const fits = holds(route().split("/"));
    const html = isHome ? home : lesson && fits ? lesson.innerHTML : "";
    if (html !== still.innerHTML) still.innerHTML = html;
    still.hidden = false;
  }

  function move() {
    show();
    scrollTo(0, 0);
  }

  still.onclick = ({ target }) => {
    const tapped = target.closest(TAPPABLE);
    if (!tapped) return;
    kept?.classList.remove("rt-kept");
    (kept = tapped).classList.add("rt-kept");
  };

  // The real buttons come a little after the tutor's first answer.
  const watcher = new MutationObserver(() => {
    const app = document.querySelector(".rt-app[data-turn]");
    if (!app) return;
    removeEventListener("hashchange", move);
    document.querySelector("#welcome")?.remove();
    const real = [...app.querySelectorAll(TAPPABLE)].find((one) => nameOf(one) === nameOf(kept));
    if (kept && (!real || "busy" in app.dataset)) return;
    watcher.disconnect();
    real?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-turn"] });
  // A tap that has not found its button by the visitor's next one is dropped.
  addEventListener("pointerdown", () => still.isConnected || (kept = null));
  addEventListener("hashchange", move);
  show();
})();
