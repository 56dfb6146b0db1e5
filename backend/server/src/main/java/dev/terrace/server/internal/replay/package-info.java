/** Records what each map's simulation is given, and plays that again. */
@NullMarked
package dev.terrace.server.internal.replay;

import org.jspecify.annotations.NullMarked;
