/** As much of each engine's protocol as a walking bot needs. */
@NullMarked
package dev.terrace.bench.internal.crowd.protocol;

import org.jspecify.annotations.NullMarked;
