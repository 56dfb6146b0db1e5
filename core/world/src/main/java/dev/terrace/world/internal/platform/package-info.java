/** What the JVM and the browser each do in a way of their own. */
@Exported(to = {"client", "play", "protocol", "server", "web"})
@NullMarked
package dev.terrace.world.internal.platform;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
