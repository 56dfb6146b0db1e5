/** Writes an export's files so that a failure loses nothing. */
@NullMarked
package dev.terrace.formats.internal.output;

import org.jspecify.annotations.NullMarked;
