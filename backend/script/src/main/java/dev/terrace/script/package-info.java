/** Lua scripts as a game. docs/lua.md is the guide. */
@NullMarked
package dev.terrace.script;

import org.jspecify.annotations.NullMarked;
