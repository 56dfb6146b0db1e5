/** The tick thread's side of the store: loading and saving without ever waiting for it. Not API. */
@NullMarked
package dev.terrace.server.internal.storage;

import org.jspecify.annotations.NullMarked;
