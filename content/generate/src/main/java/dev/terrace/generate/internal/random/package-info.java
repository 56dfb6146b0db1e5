/** Seeded randomness that is the same on every platform. */
@NullMarked
package dev.terrace.generate.internal.random;

import org.jspecify.annotations.NullMarked;
