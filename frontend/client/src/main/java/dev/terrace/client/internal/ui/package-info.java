/** The game's interface as a client holds it: plain data, which each platform draws in its own way. Not API. */
@Exported(to = {"desktop", "play", "scenario", "testkit", "web"})
@NullMarked
package dev.terrace.client.internal.ui;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
