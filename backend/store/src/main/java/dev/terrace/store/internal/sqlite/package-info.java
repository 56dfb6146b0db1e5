/** The store on SQLite. docs/world-format.md describes what it writes. Not API. */
@NullMarked
package dev.terrace.store.internal.sqlite;

import org.jspecify.annotations.NullMarked;
