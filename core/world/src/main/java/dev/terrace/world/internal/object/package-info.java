/** What editors and servers share about editing objects. */
@NullMarked
@Exported(to = {"client", "editor", "protocol", "server", "store"})
package dev.terrace.world.internal.object;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
