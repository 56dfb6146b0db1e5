/** The tick thread's side of the store: loading and saving without ever waiting for it. Not API. */
@Exported(to = {"cli", "cluster", "scenario"})
@NullMarked
package dev.terrace.server.internal.storage;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
