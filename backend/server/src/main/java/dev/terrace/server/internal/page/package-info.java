/** The page that plays a world in a browser: its files, and the answers to requests for them. Not API. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.server.internal.page;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
