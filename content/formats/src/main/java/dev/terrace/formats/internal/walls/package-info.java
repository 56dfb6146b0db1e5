/** Exports a level's wall cells as JSON. */
@NullMarked
package dev.terrace.formats.internal.walls;

import org.jspecify.annotations.NullMarked;
