/** A real server and real clients on one thread, where time passes only when a test says so. */
@Exported(to = "testkit")
@NullMarked
package dev.terrace.scenario.internal.stepped;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
