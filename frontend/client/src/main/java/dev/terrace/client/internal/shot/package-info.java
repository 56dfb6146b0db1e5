/** The projectiles that a client shows. Not API. */
@Exported(to = {"play", "testkit"})
@NullMarked
package dev.terrace.client.internal.shot;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
