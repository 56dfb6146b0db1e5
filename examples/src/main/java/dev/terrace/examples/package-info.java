/** Games and maps that use only the public API. The {@code terrace} command runs them. */
@NullMarked
package dev.terrace.examples;

import org.jspecify.annotations.NullMarked;
