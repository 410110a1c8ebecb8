// Pyodide's own loader, with our packed files. It starts as soon as the worker does, which is
// while the page still loads its own scripts, and tells the page how much has come.
import { loadPyodide as load } from "./pyodide.js";

const here = new URL(".", import.meta.url).href;
const page = new BroadcastChannel(self.name); // the page chose it: see pages/loading.js
const plainFetch = self.fetch;
let bytes = 0;

// A plain file server compresses nothing. Named .gz, some hosts would unpack these too soon.
async function fetched(name, ...unpacking) {
  const response = await plainFetch(`${here}${name}.packed`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(part, onward) {
      page.postMessage({ bytes: (bytes += part.length) });
      onward.enqueue(part);
    },
  });
  const body = [counting, ...unpacking].reduce((from, to) => from.pipeThrough(to), response.body);
  const type = name.endsWith(".js") ? "text/javascript" : "application/wasm";
  return new Response(body, { headers: { "Content-Type": type } });
}

async function start() {
  const gzipped = (name) => fetched(name, new DecompressionStream("gzip"));
  const early = Object.fromEntries(["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => [here + name, gzipped(name)]));
  const script = gzipped("pyodide.asm.js").then((response) => response.blob());
  const packages = fetched("tutor").then((response) => response.arrayBuffer());
  // Pyodide would wait for ever for a file that has failed.
  Promise.all([...Object.values(early), packages]).catch(() => page.postMessage({ failed: true }));
  self.fetch = (url, init) => early[url] ?? plainFetch(url, init);
  try {
    const createPyodideModule = (await import(URL.createObjectURL(await script))).default;
    const pyodide = await load({ indexURL: here, createPyodideModule });
    pyodide.FS.writeFile("/tutor", new Uint8Array(await packages));
    pyodide.runPython(UNPACK, { globals: pyodide.toPy({}) });
    return pyodide;
  } finally {
    self.fetch = plainFetch;
  }
}

// See compile_in_pyodide.py.
const UNPACK = `
import gc, importlib, marshal, os, site
gc.disable()
from compression import zstd
with open("/tutor", "rb") as packed:
    files = marshal.loads(zstd.decompress(packed.read()))
os.remove("/tutor")
folder = site.getsitepackages()[0]
for inner in {os.path.dirname(name) for name in files}:
    os.makedirs(f"{folder}/{inner}", exist_ok=True)
while files:
    name, content = files.popitem()
    with open(f"{folder}/{name}", "wb", 0) as file:
        file.write(content)
importlib.invalidate_caches()
import pyodide_kernel, tutor.ui.published
gc.freeze()
gc.enable()
`;

const started = start();
started.then(
  () => page.postMessage({ ready: true }),
  () => page.postMessage({ failed: true }),
);
export const loadPyodide = () => started;
