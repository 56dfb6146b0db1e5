/** Storage for the keys by which servers know this client again. */
@Exported(to = {"bots", "cli", "desktop", "scenario", "web"})
@NullMarked
package dev.terrace.client.internal.keys;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
