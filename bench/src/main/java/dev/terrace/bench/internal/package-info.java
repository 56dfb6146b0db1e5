/** The command that bench/run starts. */
@NullMarked
package dev.terrace.bench.internal;

import org.jspecify.annotations.NullMarked;
