// What the page's Java asks of the browser beyond TeaVM's declarations. PageScripts declares these functions for it.

/** The server waits twice as long for a hello. */
const EARLY_SOCKET_MS = 5000;

/** @type {WebSocket | undefined} */
let earlySocket;

/**
 * Opens a socket while the program is still loading, which spares it the round trips of the handshake.
 *
 * @param {string} address
 */
export function openSocketEarly(address) {
  earlySocket = new WebSocket(address);
  setTimeout(() => earlySocket?.close(), EARLY_SOCKET_MS);
}

/**
 * The first address that the page dials is its own, which is the early socket's.
 *
 * @param {string} address
 */
export function openSocket(address) {
  const socket = earlySocket && earlySocket.readyState <= WebSocket.OPEN ? earlySocket : new WebSocket(address);
  earlySocket = undefined;
  return socket;
}

/** A canvas makes its context once, so the loader can have that done while the program downloads. */
export function worldContext() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("world"));
  return canvas.getContext("webgl", { alpha: false, depth: false, antialias: false });
}

/** @param {() => void} draw */
export function onEachFrame(draw) {
  const frame = () => {
    requestAnimationFrame(frame);
    draw();
  };
  frame();
}

/**
 * The desktop ignores a file's gamma and colour profile too.
 *
 * @param {Int8Array<ArrayBuffer>} png
 */
export function decodeImage(png) {
  return createImageBitmap(new Blob([png]), { colorSpaceConversion: "none" });
}

/** @param {HTMLCanvasElement} canvas */
export function readableContextOf(canvas) {
  return canvas.getContext("2d", { willReadFrequently: true });
}

export function hasAudio() {
  return "AudioContext" in globalThis;
}

/**
 * Decoding empties the buffer that it is given, and in the JavaScript build the file's is the Java array's own.
 *
 * @param {AudioContext} audio
 * @param {Int8Array} file
 */
export function decodeSound(audio, file) {
  return audio.decodeAudioData(file.slice().buffer);
}

/** The CSS shows the stick and hides the keys by the same query. */
export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {Element} element */
export function isConnected(element) {
  return element.isConnected;
}

/** Some browsers have no gamepads on a page that came over plain HTTP. */
export function firstGamepad() {
  return document.hidden ? null : (Array.from(navigator.getGamepads?.() ?? []).find(Boolean) ?? null);
}
