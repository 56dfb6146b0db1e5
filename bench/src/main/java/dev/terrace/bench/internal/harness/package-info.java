/** What all benchmarks share: child processes, meters and the report. */
@NullMarked
package dev.terrace.bench.internal.harness;

import org.jspecify.annotations.NullMarked;
