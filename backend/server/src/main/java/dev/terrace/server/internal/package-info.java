/** The server: one tick of everything, and the threads that run it. Not API. */
@NullMarked
package dev.terrace.server.internal;

import org.jspecify.annotations.NullMarked;
