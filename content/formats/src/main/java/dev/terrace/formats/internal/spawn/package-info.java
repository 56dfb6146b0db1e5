/** Decides where players start. */
@NullMarked
package dev.terrace.formats.internal.spawn;

import org.jspecify.annotations.NullMarked;
