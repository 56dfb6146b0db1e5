/**
 * Records as JSON, on Jackson's streaming parser and generator. Jackson's object mapper does the same work, but starting
 * it takes longer than all the rest of opening a world.
 */
@NullMarked
package dev.terrace.store.internal.json;

import org.jspecify.annotations.NullMarked;
