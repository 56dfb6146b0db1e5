/** Generated maps, and the generators that a map can name. */
@NullMarked
package dev.terrace.generate.internal;

import org.jspecify.annotations.NullMarked;
