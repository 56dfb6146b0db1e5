/** How NPCs carry out their orders: finding and sharing paths, moving along them, and getting past each other. */
@NullMarked
package dev.terrace.sim.internal.navigation;

import org.jspecify.annotations.NullMarked;
