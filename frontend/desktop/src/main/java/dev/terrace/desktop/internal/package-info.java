/** The window's limits and the user's folders. The window's parts are in the packages below. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.desktop.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
