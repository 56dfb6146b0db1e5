/** The store on SQLite. docs/world-format.md describes what it writes. Not API. */
@NullMarked
@Exported(to = "cli")
package dev.terrace.store.internal.sqlite;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
