/**
 * What the generated messages need at run time. It takes the place of protobuf-java, whose reflection and use of
 * {@code Unsafe} do not compile for the browser.
 */
@Exported(to = {"client", "cluster", "editor", "scenario", "server", "web"})
@NullMarked
package dev.terrace.protocol.internal.proto;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
