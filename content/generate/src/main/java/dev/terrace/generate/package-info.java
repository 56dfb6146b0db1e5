/** The generators of islands and of endless land that ship with Terrace. */
@NullMarked
package dev.terrace.generate;

import org.jspecify.annotations.NullMarked;
