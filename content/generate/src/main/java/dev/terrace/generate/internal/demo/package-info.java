/** The map of the demo: a walled town on a generated island, in the endless archipelago. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.generate.internal.demo;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
