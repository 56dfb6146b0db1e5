/** Maps, their levels and layers, and the objects on them. */
@NullMarked
package dev.terrace.world.map;

import org.jspecify.annotations.NullMarked;
