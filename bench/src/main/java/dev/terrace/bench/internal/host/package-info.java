/** The benchmarks' one way into Terrace's server. */
@NullMarked
package dev.terrace.bench.internal.host;

import org.jspecify.annotations.NullMarked;
