/** Turns Tiled's objects, and the collision shapes of its tiles, into a map's objects. */
@NullMarked
package dev.terrace.formats.internal.tiled.objects;

import org.jspecify.annotations.NullMarked;
