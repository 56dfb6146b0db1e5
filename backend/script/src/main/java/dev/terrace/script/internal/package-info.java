/** Finds a world's scripts, and keeps the running ones in step with their files. */
@NullMarked
package dev.terrace.script.internal;

import org.jspecify.annotations.NullMarked;
