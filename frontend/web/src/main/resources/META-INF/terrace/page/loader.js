// Starts the game: as WebAssembly where the browser can run it, and otherwise as JavaScript.

/** @typedef {(args: string[]) => void} Main */

/** @param {string} name */
function fileUrl(name) {
  return new URL(name, import.meta.url).href;
}

/** @returns {Promise<Main>} */
async function loadWebAssembly() {
  const runtime = await import(fileUrl("wasm-gc-module-runtime.min.js"));
  const program = await runtime.load(fileUrl("terrace.wasm"));
  return program.exports.main;
}

/** @returns {Promise<Main>} */
async function loadJavaScript() {
  return (await import(fileUrl("terrace.js"))).main;
}

// Some browsers that claim WasmGC fail only on loading it, so any failure leads to the fallback.
const main = await loadWebAssembly().catch(loadJavaScript);
const query = new URLSearchParams(location.search);
main([query.get("server") ?? "", query.get("name") ?? ""]);
