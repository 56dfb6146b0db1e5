/** Turns the shape of an island into built-in tiles: shores, woods, streets and houses. */
@NullMarked
package dev.terrace.generate.internal.scenery;

import org.jspecify.annotations.NullMarked;
