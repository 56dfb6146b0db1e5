/** The load driver: many light bots on one thread, which walk the same way on any engine. */
@NullMarked
package dev.terrace.bench.internal.crowd.load;

import org.jspecify.annotations.NullMarked;
