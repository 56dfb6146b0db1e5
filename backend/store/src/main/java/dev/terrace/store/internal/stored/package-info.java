/**
 * The records whose JSON is in the database. Their components are the stored format, so they change only with it, and the
 * API's records can change without it. A component that is added must read as the old behaviour where it is missing.
 */
@NullMarked
package dev.terrace.store.internal.stored;

import org.jspecify.annotations.NullMarked;
