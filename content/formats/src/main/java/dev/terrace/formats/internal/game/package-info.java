/** Imports a whole game: finds its maps, names them, and joins their portals and edges. */
@NullMarked
package dev.terrace.formats.internal.game;

import org.jspecify.annotations.NullMarked;
