/** A world in SQL tables. Only what both SQLite and PostgreSQL understand is here. */
@NullMarked
package dev.terrace.store.internal.sql;

import org.jspecify.annotations.NullMarked;
