/** The game in a browser. TeaVM compiles it, with the shared client, to WasmGC and to JavaScript. It has one thread. */
@NullMarked
package dev.terrace.web.internal;

import org.jspecify.annotations.NullMarked;
