// Pyodide's own loader, telling the page how many bytes have arrived.
import { loadPyodide as load } from "./pyodide.mjs";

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
    const response = await plainFetch(url, { ...init, integrity: undefined });
    if (!response.ok) page.postMessage({ failed: true });
    else if (/\.(wasm|zip)$/.test(response.url)) count(response.clone()).catch(() => {});
    return response;
  };
  try {
    return await load(options);
  } catch (error) {
    page.postMessage({ failed: true });
    throw error;
  } finally {
    self.fetch = plainFetch;
  }
}
