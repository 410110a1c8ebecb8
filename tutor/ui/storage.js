// The browser's storage, as one site sees it. The Bridge widget puts this before bridge.js.

// Browsers keep one store for a whole host, so each key starts with the site's path.
const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const SITE = `rules-tutor ${baseUrl ? new URL(baseUrl, location).pathname : "/"} `;
// Format 1's keys name no site. Each site reads them until it has a value of its own.
const SHARED = "rules-tutor/";
const SHARED_HOUSE_OWNER = "rules-tutor-house-owner";
const ASIDE = "set-aside/";
const SHARED_COPY = "shared-";

function namesUnder(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

function readStored(name) {
  return localStorage.getItem(SITE + name) ?? localStorage.getItem(SHARED + name) ?? "";
}

function writeStored(name, text) {
  if (text || localStorage.getItem(SHARED + name)) localStorage.setItem(SITE + name, text);
  else localStorage.removeItem(SITE + name);
}

// Shared house rules are one club's, and go to the first site that is opened. True if that was another.
function disownSharedHouse() {
  try {
    if (!localStorage.getItem(SHARED + "house") || localStorage.getItem(SITE + "house") !== null) return false;
    if ((localStorage[SHARED_HOUSE_OWNER] ??= SITE) === SITE) return false;
    writeStored("house", "");
    return true;
  } catch {
    return false;
  }
}

// CRC-32 of UTF-16, as the kernel works it out.
function checksum(text) {
  let crc = -1;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 16; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}

// An export, as the kernel writes one.
function bundle(parts) {
  const entries = Object.entries(parts).map(([name, text]) => `, "${name}": ${text || null}`);
  return `{"format": 1${entries.join("")}}`;
}

// Drafts belong to the tab. Where the browser refuses them, the kernel still has its own.
function recall(name) {
  try {
    return sessionStorage.getItem(SITE + name) ?? "";
  } catch {
    return "";
  }
}

function remember(name, text) {
  try {
    sessionStorage.setItem(SITE + name, text);
  } catch {
    // See recall.
  }
}

// What is stored, under whatever could not be yet.
class SavedData {
  works = true;
  #parts = {};
  #replaces = {}; // by part, the checksum of the stored text that the kernel has seen
  #copies = {};

  held() {
    const stored = {};
    const copies = new Set(Object.keys(this.#copies));
    try {
      const [own, shared] = [namesUnder(SITE), namesUnder(SHARED)];
      for (const name of [...own, ...shared].sort()) {
        if (name.startsWith(ASIDE)) copies.add(name.slice(ASIDE.length));
        else stored[name] = readStored(name);
      }
      for (const name of shared) if (name in stored && own.includes(name)) copies.add(SHARED_COPY + name);
    } catch {
      this.works = false;
    }
    const parts = Object.entries({ ...stored, ...this.#parts }).filter(([, text]) => text);
    return { stored: Object.fromEntries(parts), set_aside: [...copies] };
  }

  copy(name) {
    if (!name.startsWith(SHARED_COPY)) return this.#copies[name] ?? readStored(ASIDE + name);
    const part = name.slice(SHARED_COPY.length);
    return bundle({ [part]: localStorage.getItem(SHARED + part) });
  }

  // Obeys a frame, and tries again whatever has failed. Returns what other tabs and the kernel must hear.
  save({ store = {}, replaces, set_aside, delete: unwanted }) {
    Object.assign(this.#copies, set_aside);
    Object.assign(this.#parts, store);
    this.#replaces = { ...replaces, ...this.#replaces };
    const outcome = { written: false, refused: [] };
    if (!unwanted && !Object.keys({ ...this.#copies, ...this.#parts }).length) return outcome;
    try {
      if (unwanted) this.#delete(unwanted);
      outcome.refused = this.#refuseIfOvertaken();
      // In this order: nothing is overwritten until its copy is safe.
      for (const [name, text] of Object.entries(this.#copies)) {
        localStorage.setItem(SITE + ASIDE + name, text);
        delete this.#copies[name];
      }
      for (const [name, text] of Object.entries(this.#parts)) {
        writeStored(name, text);
        delete this.#parts[name];
        delete this.#replaces[name];
      }
      this.works = outcome.written = true;
    } catch {
      this.works = false;
    }
    return outcome;
  }

  // No save replaces a value that its tab has not seen. Parts saved together are refused together.
  #refuseIfOvertaken() {
    const parts = this.#parts;
    const isOvertaken = (name) => {
      const stored = readStored(name);
      return stored !== parts[name] && checksum(stored) !== this.#replaces[name];
    };
    if (!Object.keys(parts).some(isOvertaken)) return [];
    const text = bundle(parts);
    this.#copies[`late-${checksum(text).toString(16)}`] = text;
    [this.#parts, this.#replaces] = [{}, {}];
    return Object.keys(parts);
  }

  #delete(name) {
    delete this.#copies[name];
    for (const prefix of [SITE, SHARED]) localStorage.removeItem(prefix + ASIDE + name);
    if (name.startsWith(SHARED_COPY)) localStorage.removeItem(SHARED + name.slice(SHARED_COPY.length));
  }
}
