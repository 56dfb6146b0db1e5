/** Headless players on the real client. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.bots.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
