/** Crowds on real sockets, against a server in another process. */
@NullMarked
package dev.terrace.bench.internal.crowd;

import org.jspecify.annotations.NullMarked;
