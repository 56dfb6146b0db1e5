/** What actors do: commands, interactions, and the changes to the map that follow. */
@NullMarked
package dev.terrace.sim.internal.action;

import org.jspecify.annotations.NullMarked;
