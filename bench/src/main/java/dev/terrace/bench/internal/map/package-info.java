/** The map that the client's benchmarks share. */
@NullMarked
package dev.terrace.bench.internal.map;

import org.jspecify.annotations.NullMarked;
