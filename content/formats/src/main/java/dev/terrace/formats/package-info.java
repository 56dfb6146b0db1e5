/** Brings maps from other tools into a world, writes them out again, and counts what they hold. */
@NullMarked
package dev.terrace.formats;

import org.jspecify.annotations.NullMarked;
