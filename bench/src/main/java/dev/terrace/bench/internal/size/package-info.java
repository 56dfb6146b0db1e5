/** How time and memory grow with the size of a source or a game. */
@NullMarked
package dev.terrace.bench.internal.size;

import org.jspecify.annotations.NullMarked;
