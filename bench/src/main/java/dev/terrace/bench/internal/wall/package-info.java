/** What polygon walls cost as a level grows. */
@NullMarked
package dev.terrace.bench.internal.wall;

import org.jspecify.annotations.NullMarked;
