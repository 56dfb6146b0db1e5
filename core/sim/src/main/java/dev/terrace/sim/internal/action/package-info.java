/** What actors do: commands, interactions, the walks of NPCs, and the changes to the map that follow. */
@NullMarked
package dev.terrace.sim.internal.action;

import org.jspecify.annotations.NullMarked;
