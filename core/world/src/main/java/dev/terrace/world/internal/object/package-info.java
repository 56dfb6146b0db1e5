/** What editors and servers share about editing objects. */
@NullMarked
@Exported(to = {"cli", "client", "editor", "formats", "protocol", "server", "store"})
package dev.terrace.world.internal.object;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
