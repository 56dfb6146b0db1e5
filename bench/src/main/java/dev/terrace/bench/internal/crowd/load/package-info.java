/** The load driver, which runs many light bots on one thread. They walk the same way on any engine. */
@NullMarked
package dev.terrace.bench.internal.crowd.load;

import org.jspecify.annotations.NullMarked;
