/** One Lua state with its limits, and the values that cross between it and Java. */
@NullMarked
package dev.terrace.script.internal.lua;

import org.jspecify.annotations.NullMarked;
