/** How long a short command takes, from the launcher's start to its end. */
@NullMarked
package dev.terrace.bench.internal.start;

import org.jspecify.annotations.NullMarked;
