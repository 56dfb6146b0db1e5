/** A world in SQL tables. Only what both SQLite and PostgreSQL understand is here. */
@Exported(to = {"cluster", "server"})
@NullMarked
package dev.terrace.store.internal.sql;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
