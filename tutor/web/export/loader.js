// Pyodide's own loader, which here unpacks its WebAssembly and tells the page how much has come.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

const page = new BroadcastChannel("rules-tutor-loading");
const plainFetch = self.fetch;
let bytes = 0;

async function count(response) {
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done; ) {
    bytes += part.value.length;
    page.postMessage({ bytes });
  }
}

export async function loadPyodide(options) {
  self.fetch = async (url, init) => {
    // The browser would hold a response back until it had checked it whole.
    const packed = String(url).endsWith(".wasm");
    const response = await plainFetch(packed ? `${url}.packed` : url, { ...init, integrity: undefined });
    if (!response.ok) page.postMessage({ failed: true });
    else if (/\.(packed|zip)$/.test(response.url)) count(response.clone()).catch(() => {});
    if (!packed || !response.ok) return response;
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  };
  try {
    return await load({ ...options, createPyodideModule });
  } catch (error) {
    page.postMessage({ failed: true });
    throw error;
  } finally {
    self.fetch = plainFetch;
  }
}
