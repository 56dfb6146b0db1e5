/** Decides where players start, and finds what they can reach from there. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.formats.internal.spawn;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
