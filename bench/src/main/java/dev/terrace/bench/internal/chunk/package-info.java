/** What one chunk costs on its way from the store to the screen. */
@NullMarked
package dev.terrace.bench.internal.chunk;

import org.jspecify.annotations.NullMarked;
