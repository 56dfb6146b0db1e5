/** Runs Terrace's server for the benchmarks. */
@NullMarked
package dev.terrace.bench.internal.host;

import org.jspecify.annotations.NullMarked;
