// Starts the game: as WebAssembly where the browser can run it, and otherwise as JavaScript.

import { installBindings } from "./bindings.js";
import { openSocketEarly, worldContext } from "./browser.js";

/** @typedef {(args: string[]) => void} Main */

/** @param {string} name */
function fileUrl(name) {
  return new URL(name, import.meta.url).href;
}

/** @returns {Promise<Main>} */
async function loadWebAssembly() {
  installBindings();
  const runtime = await import(fileUrl("terrace.wasm-runtime.js"));
  const program = await runtime.load(fileUrl("terrace.wasm"));
  document.body.dataset.build = "webassembly";
  return program.exports.main;
}

/** @returns {Promise<Main>} */
async function loadJavaScript() {
  const program = await import(fileUrl("terrace.js"));
  document.body.dataset.build = "javascript";
  return program.main;
}

/** The game's socket is at the page's own address, whatever proxy or path that lies behind. */
function socketAddress() {
  return new URL(".", location.href).href.replace(/^http/, "ws");
}

/** @param {unknown} cause */
function showFailure(cause) {
  const text = document.getElementById("failure");
  if (text) {
    text.textContent = `The game cannot run here: its program did not load (${cause}).`;
  }
  document.body.dataset.state = "failed";
}

const linkedName = new URLSearchParams(location.search).get("name") ?? "";
if (linkedName) {
  openSocketEarly(socketAddress());
}
setTimeout(worldContext);

// Some browsers that claim WasmGC fail only on loading it, so any failure leads to the fallback.
loadWebAssembly()
  .catch((cause) => {
    console.warn(`WebAssembly did not load, so the slower JavaScript build runs: ${cause}`);
    return loadJavaScript();
  })
  .then((main) => main([socketAddress(), linkedName]))
  .catch(showFailure);
